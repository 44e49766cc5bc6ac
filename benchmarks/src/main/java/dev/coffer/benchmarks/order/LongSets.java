package dev.coffer.benchmarks.order;

import dev.coffer.hash.LongLinkedSet;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.LinkedHashSet;

/** The linked sets of {@code long}. */
final class LongSets {
    private LongSets() {}

    static Contender<?> of(String library, Keys keys) {
        return switch (library) {
            case "Coffer" -> new Coffer(keys.longs());
            case "fastutil" -> new Fastutil(keys.longs());
            case "JDK" -> new Jdk(keys.longs());
            default -> throw new IllegalArgumentException(library);
        };
    }

    private static final class Coffer implements Contender<LongLinkedSet> {
        private final long[] keys;

        Coffer(long[] keys) {
            this.keys = keys;
        }

        @Override
        public LongLinkedSet create() {
            return new LongLinkedSet();
        }

        @Override
        public LongLinkedSet createFor(int size) {
            LongLinkedSet table = create();
            table.setCapacity(size);
            return table;
        }

        @Override
        public void add(LongLinkedSet table, int key) {
            table.add(keys[key]);
        }

        @Override
        public int lookUp(LongLinkedSet table, int key) {
            return table.contains(keys[key]) ? 1 : 0;
        }

        @Override
        public void moveToLast(LongLinkedSet table, int key) {
            table.addLast(keys[key]);
        }

        @Override
        public void removeFirst(LongLinkedSet table) {
            table.removeFirst();
        }

        @Override
        public long walk(LongLinkedSet table) {
            long[] sum = {0};
            table.forEach(key -> sum[0] = 3 * sum[0] + key);
            return sum[0];
        }
    }

    private static final class Fastutil implements Contender<LongLinkedOpenHashSet> {
        private final long[] keys;

        Fastutil(long[] keys) {
            this.keys = keys;
        }

        @Override
        public LongLinkedOpenHashSet create() {
            return new LongLinkedOpenHashSet();
        }

        @Override
        public LongLinkedOpenHashSet createFor(int size) {
            return new LongLinkedOpenHashSet(size);
        }

        @Override
        public void add(LongLinkedOpenHashSet table, int key) {
            table.add(keys[key]);
        }

        @Override
        public int lookUp(LongLinkedOpenHashSet table, int key) {
            return table.contains(keys[key]) ? 1 : 0;
        }

        @Override
        public void moveToLast(LongLinkedOpenHashSet table, int key) {
            table.addAndMoveToLast(keys[key]);
        }

        @Override
        public void removeFirst(LongLinkedOpenHashSet table) {
            table.removeFirstLong();
        }

        @Override
        public long walk(LongLinkedOpenHashSet table) {
            long[] sum = {0};
            table.forEach((long key) -> sum[0] = 3 * sum[0] + key);
            return sum[0];
        }
    }

    @SuppressWarnings("NonApiType") // Called directly, as the others are.
    private static final class Jdk implements Contender<LinkedHashSet<Long>> {
        private final long[] keys;

        Jdk(long[] keys) {
            this.keys = keys;
        }

        @Override
        public LinkedHashSet<Long> create() {
            return new LinkedHashSet<>();
        }

        @Override
        public LinkedHashSet<Long> createFor(int size) {
            return LinkedHashSet.newLinkedHashSet(size);
        }

        @Override
        public void add(LinkedHashSet<Long> table, int key) {
            table.add(keys[key]);
        }

        @Override
        public int lookUp(LinkedHashSet<Long> table, int key) {
            return table.contains(keys[key]) ? 1 : 0;
        }

        @Override
        public void moveToLast(LinkedHashSet<Long> table, int key) {
            table.addLast(keys[key]);
        }

        @Override
        public void removeFirst(LinkedHashSet<Long> table) {
            table.removeFirst();
        }

        @Override
        public long walk(LinkedHashSet<Long> table) {
            long sum = 0;
            for (long key : table) {
                sum = 3 * sum + key;
            }
            return sum;
        }
    }
}
