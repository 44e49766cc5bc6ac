package dev.coffer.benchmarks.order;

import dev.coffer.hash.IntObjectLinkedMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import java.util.LinkedHashMap;

/** The linked maps from {@code int} to objects. */
final class IntMaps {
    static final String VALUE = "value";

    private IntMaps() {}

    static Contender<?> of(String library, Keys keys) {
        return switch (library) {
            case "Coffer" -> new Coffer(keys.ints());
            case "fastutil" -> new Fastutil(keys.ints());
            case "JDK" -> new Jdk(keys.ints());
            default -> throw new IllegalArgumentException(library);
        };
    }

    private static final class Coffer implements Contender<IntObjectLinkedMap<String>> {
        private final int[] keys;

        Coffer(int[] keys) {
            this.keys = keys;
        }

        @Override
        public IntObjectLinkedMap<String> create() {
            return new IntObjectLinkedMap<>();
        }

        @Override
        public IntObjectLinkedMap<String> createFor(int size) {
            IntObjectLinkedMap<String> table = create();
            table.setCapacity(size);
            return table;
        }

        @Override
        public void add(IntObjectLinkedMap<String> table, int key) {
            table.put(keys[key], VALUE);
        }

        @Override
        public int lookUp(IntObjectLinkedMap<String> table, int key) {
            return table.getOrNull(keys[key]) == null ? 0 : 1;
        }

        @Override
        public void moveToLast(IntObjectLinkedMap<String> table, int key) {
            table.putLast(keys[key], VALUE);
        }

        @Override
        public void removeFirst(IntObjectLinkedMap<String> table) {
            table.removeFirst();
        }

        @Override
        public long walk(IntObjectLinkedMap<String> table) {
            long[] sum = {0};
            table.forEach((key, value) -> sum[0] = 3 * sum[0] + key + value.length());
            return sum[0];
        }
    }

    private static final class Fastutil implements Contender<Int2ObjectLinkedOpenHashMap<String>> {
        private final int[] keys;

        Fastutil(int[] keys) {
            this.keys = keys;
        }

        @Override
        public Int2ObjectLinkedOpenHashMap<String> create() {
            return new Int2ObjectLinkedOpenHashMap<>();
        }

        @Override
        public Int2ObjectLinkedOpenHashMap<String> createFor(int size) {
            return new Int2ObjectLinkedOpenHashMap<>(size);
        }

        @Override
        public void add(Int2ObjectLinkedOpenHashMap<String> table, int key) {
            table.put(keys[key], VALUE);
        }

        @Override
        public int lookUp(Int2ObjectLinkedOpenHashMap<String> table, int key) {
            return table.get(keys[key]) == null ? 0 : 1;
        }

        @Override
        public void moveToLast(Int2ObjectLinkedOpenHashMap<String> table, int key) {
            table.putAndMoveToLast(keys[key], VALUE);
        }

        @Override
        public void removeFirst(Int2ObjectLinkedOpenHashMap<String> table) {
            table.removeFirst();
        }

        @Override
        public long walk(Int2ObjectLinkedOpenHashMap<String> table) {
            long[] sum = {0};
            table.int2ObjectEntrySet()
                    .fastForEach(
                            entry ->
                                    sum[0] =
                                            3 * sum[0]
                                                    + entry.getIntKey()
                                                    + entry.getValue().length());
            return sum[0];
        }
    }

    @SuppressWarnings("NonApiType") // Called directly, as the others are.
    private static final class Jdk implements Contender<LinkedHashMap<Integer, String>> {
        private final int[] keys;

        Jdk(int[] keys) {
            this.keys = keys;
        }

        @Override
        public LinkedHashMap<Integer, String> create() {
            return new LinkedHashMap<>();
        }

        @Override
        public LinkedHashMap<Integer, String> createFor(int size) {
            return LinkedHashMap.newLinkedHashMap(size);
        }

        @Override
        public void add(LinkedHashMap<Integer, String> table, int key) {
            table.put(keys[key], VALUE);
        }

        @Override
        public int lookUp(LinkedHashMap<Integer, String> table, int key) {
            return table.get(keys[key]) == null ? 0 : 1;
        }

        @Override
        public void moveToLast(LinkedHashMap<Integer, String> table, int key) {
            table.putLast(keys[key], VALUE);
        }

        @Override
        public void removeFirst(LinkedHashMap<Integer, String> table) {
            table.pollFirstEntry();
        }

        @Override
        public long walk(LinkedHashMap<Integer, String> table) {
            long[] sum = {0};
            table.forEach((key, value) -> sum[0] = 3 * sum[0] + key + value.length());
            return sum[0];
        }
    }
}
