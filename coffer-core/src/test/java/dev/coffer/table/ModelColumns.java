package dev.coffer.table;

import dev.coffer.hash.Hashing;
import dev.coffer.testing.Samples;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/**
 * One column of each type, reached by number, with a comparator and a hashing that can be made to
 * throw.
 */
final class ModelColumns implements Comparator<String>, Hashing<String> {
    static final int COUNT = 5;

    private final IntColumn ints;
    private final LongColumn longs;
    private final FloatColumn floats;
    private final DoubleColumn doubles;
    private final ObjectColumn<String> strings;

    /** The call of the comparator or the hashing that throws, counting from 1. Zero is none. */
    int untilFailure;

    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    ModelColumns(Table table) {
        ints = table.intColumn("int");
        longs = table.longColumn("long");
        floats = table.floatColumn("float");
        doubles = table.doubleColumn("double");
        strings = table.objectColumn("string");
    }

    /** The first samples are the awkward ones: extremes, both zeros and NaN. */
    static Object sample(int column, int id) {
        return switch (column) {
            case 0 -> Samples.ofInt(id);
            case 1 -> Samples.ofLong(id);
            case 2 -> Samples.ofFloat(id);
            case 3 -> Samples.ofDouble(id);
            default -> "s" + id;
        };
    }

    Column column(int number) {
        return ints.table().columns().get(number);
    }

    KeyPart part(int number, boolean hashed) {
        return number < 4
                ? column(number)
                : hashed ? strings.hashedBy(this) : strings.orderedBy(this);
    }

    List<Object> get(long row) {
        return List.of(
                ints.get(row), longs.get(row), floats.get(row), doubles.get(row), strings.get(row));
    }

    void set(long row, int column, Object value) {
        switch (column) {
            case 0 -> ints.set(row, (Integer) value);
            case 1 -> longs.set(row, (Long) value);
            case 2 -> floats.set(row, (Float) value);
            case 3 -> doubles.setAt(doubles.table().position(row), (Double) value);
            default -> strings.set(row, (String) value);
        }
    }

    <S extends RowValues<S>> S fill(S into, List<Object> cells, Collection<Integer> columns) {
        for (int column : columns) {
            Object value = cells.get(column);
            switch (column) {
                case 0 -> into.set(ints, (Integer) value);
                case 1 -> into.set(longs, (Long) value);
                case 2 -> into.set(floats, (Float) value);
                case 3 -> into.set(doubles, (Double) value);
                default -> into.set(strings, (String) value);
            }
        }
        return into;
    }

    @Override
    public int compare(String a, String b) {
        tick();
        return a.compareTo(b);
    }

    /** A poor hash, so that different keys share buckets and codes. */
    @Override
    public int hash(String key) {
        tick();
        return key.hashCode() % 61;
    }

    @Override
    public boolean equal(String a, String b) {
        tick();
        return a.equals(b);
    }

    private void tick() {
        if (untilFailure > 0 && --untilFailure == 0) {
            throw new Failure();
        }
    }
}
