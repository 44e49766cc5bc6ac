package dev.coffer.table;

import dev.coffer.Handle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The model of a table: plain lists, searched from end to end. */
final class PlainTable {
    /** By position. */
    final List<Long> rows = new ArrayList<>();

    final Map<Long, List<Object>> values = new HashMap<>();

    /** For each index on columns, the rows in the order in which they got their key. */
    final Map<Spec, List<Long>> arrivals = new LinkedHashMap<>();

    /** The sequence, a list for each segment. */
    final List<List<Long>> segments = new ArrayList<>();

    /** An index on the columns with these numbers. */
    record Spec(KeyedIndex index, List<Integer> columns, boolean firstDescends) {}

    PlainTable copy() {
        PlainTable copy = new PlainTable();
        copy.rows.addAll(rows);
        copy.values.putAll(values);
        arrivals.forEach((spec, order) -> copy.arrivals.put(spec, new ArrayList<>(order)));
        segments.forEach(segment -> copy.segments.add(new ArrayList<>(segment)));
        return copy;
    }

    /** The caller places the row in the sequence. */
    void insert(long row, List<Object> cells) {
        rows.add(row);
        values.put(row, cells);
        arrivals.values().forEach(order -> order.add(row));
    }

    void remove(long row) {
        Collections.swap(rows, rows.indexOf(row), rows.size() - 1);
        rows.remove(rows.size() - 1);
        values.remove(row);
        arrivals.values().forEach(order -> order.remove(row));
        segments.forEach(segment -> segment.remove(row));
        segments.removeIf(List::isEmpty);
    }

    void update(long row, List<Object> cells, Collection<Integer> given) {
        List<Object> old = values.put(row, cells);
        arrivals.forEach(
                (spec, order) -> {
                    if (spec.columns.stream()
                            .filter(given::contains)
                            .anyMatch(
                                    column ->
                                            cells.get(column) instanceof String
                                                    || !cells.get(column)
                                                            .equals(old.get(column)))) {
                        order.remove(row);
                        order.add(row);
                    }
                });
    }

    /**
     * Puts a row, new or not, beside another; or with {@code Handle.NONE} in a new last segment.
     */
    void place(long row, long neighbour, boolean before) {
        if (row == neighbour) {
            return;
        }
        segments.forEach(segment -> segment.remove(row));
        if (neighbour == Handle.NONE) {
            segments.add(new ArrayList<>(List.of(row)));
        } else {
            List<Long> segment = segments.get(segmentOf(neighbour));
            segment.add(segment.indexOf(neighbour) + (before ? 0 : 1), row);
        }
        segments.removeIf(List::isEmpty);
    }

    int segmentOf(long row) {
        return IntStream.range(0, segments.size())
                .filter(at -> segments.get(at).contains(row))
                .findFirst()
                .orElseThrow();
    }

    /** Returns a segment's last row, or {@code Handle.NONE} if there is no such segment. */
    long lastOf(int segment) {
        return segment < 0 || segment == segments.size()
                ? Handle.NONE
                : segments.get(segment).get(segments.get(segment).size() - 1);
    }

    List<Long> sequence() {
        return segments.stream().flatMap(List::stream).toList();
    }

    /** Returns whether a unique index would have a key twice once these rows have these values. */
    boolean clashes(Map<Long, List<Object>> changed) {
        for (Spec spec : arrivals.keySet()) {
            if (spec.index.isUnique()) {
                List<List<Object>> keys =
                        changed.values().stream().map(cells -> key(spec, cells)).toList();
                if (Set.copyOf(keys).size() < keys.size()
                        || rows.stream()
                                .anyMatch(
                                        row ->
                                                !changed.containsKey(row)
                                                        && keys.contains(
                                                                key(spec, values.get(row))))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the rows by key, and within a key as the index must have them. */
    List<Long> sorted(Spec spec) {
        List<Long> order =
                new ArrayList<>(
                        spec.index instanceof GroupedIndex ? sequence() : arrivals.get(spec));
        order.sort((a, b) -> compare(spec, values.get(a), values.get(b), spec.columns.size()));
        return order;
    }

    @SuppressWarnings("unchecked")
    static int compare(Spec spec, List<Object> a, List<Object> b, int parts) {
        for (int part = 0; part < parts; part++) {
            int column = spec.columns.get(part);
            int order = ((Comparable<Object>) a.get(column)).compareTo(b.get(column));
            if (order != 0) {
                return part == 0 && spec.firstDescends ? -order : order;
            }
        }
        return 0;
    }

    private static List<Object> key(Spec spec, List<Object> cells) {
        return spec.columns.stream().map(cells::get).toList();
    }
}
