package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.Cursor;
import dev.coffer.Handle;
import dev.coffer.table.PlainTable.Spec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Asks a table and its model the same questions. */
record TableComparison(
        Table table, ModelColumns columns, SequenceIndex sequence, PlainTable model) {
    void compareAll(List<List<Object>> probes, Random random) {
        table.validate();
        assertEquals(model.rows, IntStream.range(0, table.size()).mapToObj(table::row).toList());
        model.rows.forEach(row -> assertEquals(model.values.get(row), columns.get(row)));
        compareSequence();
        for (Spec spec : model.arrivals.keySet()) {
            List<Long> sorted = model.sorted(spec);
            if (spec.index() instanceof OrderedIndex ordered) {
                assertWalks(sorted, ordered, ordered.first(), ordered.last());
                for (int position = 0; position < sorted.size(); position += 7) {
                    assertEquals(sorted.get(position), ordered.row(position));
                    assertEquals(position, ordered.position(sorted.get(position)));
                }
            }
            probes.forEach(probe -> compareLookUps(spec, sorted, probe, random));
        }
    }

    private void compareSequence() {
        List<Long> order = model.sequence();
        assertWalks(order, sequence, sequence.first(), sequence.last());
        assertEquals(model.segments.size(), sequence.segmentCount());
        int position = 0;
        for (int segment = 0; segment < model.segments.size(); segment++) {
            List<Long> rows = model.segments.get(segment);
            assertEquals(
                    rows,
                    walk(
                            sequence,
                            sequence.cursorOf(sequence.firstRowOf(segment)),
                            sequence::nextInSegment));
            assertEquals(model.lastOf(segment), sequence.lastRowOf(segment));
            assertEquals(rows.size(), sequence.sizeOf(segment));
            for (long row : rows) {
                assertEquals(
                        List.of(segment, position),
                        List.of(sequence.segmentOf(row), sequence.position(row)));
                assertEquals(row, sequence.row(position++));
            }
        }
    }

    private void compareLookUps(Spec spec, List<Long> sorted, List<Object> probe, Random random) {
        KeyedIndex index = spec.index();
        int parts =
                index instanceof OrderedIndex
                        ? 1 + random.nextInt(spec.columns().size())
                        : spec.columns().size();
        Object key =
                parts == 1 && random.nextInt(4) > 0
                        ? probe.get(spec.columns().get(0))
                        : columns.fill(index.newKey(), probe, spec.columns().subList(0, parts));
        ToIntFunction<Long> order =
                row -> PlainTable.compare(spec, model.values.get(row), probe, parts);
        List<Long> equal = sorted.stream().filter(row -> order.applyAsInt(row) == 0).toList();
        assertEquals(equal.size(), index.count(key));
        assertEquals(at(equal, 0), index.rowOf(key));
        assertEquals(at(equal, equal.size() - 1), rowAt(index, index.last(key)));
        if (index instanceof OrderedIndex ordered) {
            int below = (int) sorted.stream().filter(row -> order.applyAsInt(row) < 0).count();
            assertEquals(at(sorted, below - 1), rowAt(index, ordered.lower(key)));
            assertEquals(at(sorted, below), rowAt(index, ordered.ceiling(key)));
            assertEquals(at(sorted, below + equal.size() - 1), rowAt(index, ordered.floor(key)));
            assertEquals(at(sorted, below + equal.size()), rowAt(index, ordered.higher(key)));
            if (parts == spec.columns().size()) {
                assertEquals(equal, walk(index, index.first(key), ordered::nextOfKey));
            }
            return;
        }
        assertWalks(equal, index, index.first(key), index.last(key));
        if (index instanceof GroupedIndex grouped && !sorted.isEmpty()) {
            compareNeighbours(grouped, key, equal, sorted.get(random.nextInt(sorted.size())));
            compareNeighbours(
                    grouped,
                    key,
                    equal,
                    equal.isEmpty() ? sorted.get(0) : equal.get(equal.size() / 2));
        }
    }

    private void compareNeighbours(GroupedIndex grouped, Object key, List<Long> equal, long pivot) {
        List<Long> order = model.sequence();
        Set<Long> earlier = Set.copyOf(order.subList(0, order.indexOf(pivot)));
        int before = (int) equal.stream().filter(earlier::contains).count();
        assertEquals(at(equal, before - 1), rowAt(grouped, grouped.lastBefore(key, pivot)));
        assertEquals(
                at(equal, before + (equal.contains(pivot) ? 1 : 0)),
                rowAt(grouped, grouped.firstAfter(key, pivot)));
    }

    private static void assertWalks(List<Long> expected, Index index, long first, long last) {
        assertEquals(expected, walk(index, first, index::next));
        long[] rows = new long[expected.size() + 2];
        assertEquals(expected.size() / 2, index.copyRows(first, rows, 1, 1 + expected.size() / 2));
        assertEquals(Handle.NONE, rows[1 + expected.size() / 2]);
        int count = index.copyRows(first, rows, 1, rows.length);
        assertEquals(expected, Arrays.stream(rows, 1, 1 + count).boxed().toList());
        List<Long> backward = walk(index, last, index::previous);
        Collections.reverse(backward);
        assertEquals(expected, backward);
    }

    static List<Long> walk(Index index, long start, LongUnaryOperator step) {
        List<Long> rows = new ArrayList<>();
        for (long c = start; c != Cursor.END; c = step.applyAsLong(c)) {
            rows.add(index.rowAt(c));
        }
        return rows;
    }

    private static long rowAt(Index index, long cursor) {
        return cursor == Cursor.END ? Handle.NONE : index.rowAt(cursor);
    }

    private static long at(List<Long> rows, int index) {
        return index < 0 || index >= rows.size() ? Handle.NONE : rows.get(index);
    }
}
