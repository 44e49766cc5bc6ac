package dev.coffer.benchmarks.order;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Many tables of one contender, and the work on them. Each operation picks a table and a key at
 * random, so that no processor learns the branches. Every method does {@link #OPERATIONS}, or
 * visits {@link #entries} entries.
 */
final class Crowd<T> {
    static final int OPERATIONS = 1 << 16;

    /** The size that stands for tables of 2 to 8 entries. */
    static final String TINY = "2-8";

    private static final int TINY_TABLES = 1024;

    /** A table's keys are a window on a ring of so many times its size. */
    private static final int WINDOWS = 4;

    private final Contender<T> contender;
    private final T[] tables;
    private final int[] sizes;
    private final int[] firstKeys;
    private final int[] oldest;
    private final int[] pickedTables = new int[OPERATIONS];

    /** The picked keys follow all others, in a row, so that fetching one costs next to nothing. */
    private final int firstPick;

    @SuppressWarnings("unchecked") // Only the contender makes and reads the tables.
    private Crowd(String type, String library, int[] sizes) {
        this.sizes = sizes;
        tables = (T[]) new Object[sizes.length];
        firstKeys = new int[sizes.length];
        oldest = new int[sizes.length];
        for (int table = 1; table < sizes.length; table++) {
            firstKeys[table] = firstKeys[table - 1] + WINDOWS * sizes[table - 1];
        }
        firstPick = WINDOWS * entries();
        int[] numbers = IntStream.range(0, firstPick + 2 * OPERATIONS).toArray();
        SplittableRandom random = new SplittableRandom(3);
        for (int pick = 0; pick < OPERATIONS; pick++) {
            int table = random.nextInt(sizes.length);
            pickedTables[pick] = table;
            int present = firstKeys[table] + random.nextInt(sizes[table]);
            numbers[firstPick + pick] = present;
            numbers[firstPick + OPERATIONS + pick] = present + sizes[table];
        }
        contender =
                (Contender<T>) Contender.of(type, library, Keys.random(firstPick).picked(numbers));
        build();
    }

    /** Makes many tiny tables, or one of the given size. */
    static Crowd<?> of(String type, String library, String size) {
        int[] sizes =
                size.equals(TINY)
                        ? new SplittableRandom(4).ints(TINY_TABLES, 2, 9).toArray()
                        : new int[] {Integer.parseInt(size)};
        return new Crowd<>(type, library, sizes);
    }

    int entries() {
        return Arrays.stream(sizes).sum();
    }

    /** Makes every table anew, from nothing. */
    void build() {
        for (int table = 0; table < tables.length; table++) {
            tables[table] = filled(firstKeys[table], sizes[table]);
            oldest[table] = 0;
        }
    }

    /** Looks up keys that are present, or as many that are absent. */
    long lookUp(boolean present) {
        int first = firstPick + (present ? 0 : OPERATIONS);
        long found = 0;
        for (int pick = 0; pick < OPERATIONS; pick++) {
            found += contender.lookUp(tables[pickedTables[pick]], first + pick);
        }
        return found;
    }

    void move() {
        for (int pick = 0; pick < OPERATIONS; pick++) {
            contender.moveToLast(tables[pickedTables[pick]], firstPick + pick);
        }
    }

    /** Removes the first key and adds a new one, as a queue or a cache does. */
    void cycle() {
        for (int pick = 0; pick < OPERATIONS; pick++) {
            int table = pickedTables[pick];
            int ring = WINDOWS * sizes[table];
            int fresh = oldest[table] + sizes[table];
            contender.removeFirst(tables[table]);
            contender.add(tables[table], firstKeys[table] + (fresh < ring ? fresh : fresh - ring));
            oldest[table] = oldest[table] + 1 < ring ? oldest[table] + 1 : 0;
        }
    }

    long walk() {
        long sum = 0;
        for (T table : tables) {
            sum += contender.walk(table);
        }
        return sum;
    }

    private T filled(int firstKey, int size) {
        T table = contender.create();
        for (int key = firstKey; key < firstKey + size; key++) {
            contender.add(table, key);
        }
        return table;
    }
}
