package dev.coffer.benchmarks.order;

import dev.coffer.hash.ObjectLinkedSet;
import it.unimi.dsi.fastutil.objects.ObjectLinkedOpenHashSet;
import java.util.LinkedHashSet;

/** The linked sets of strings. */
final class StringSets {
    private StringSets() {}

    static Contender<?> of(String library, Keys keys) {
        return switch (library) {
            case "Coffer" -> new Coffer(keys.strings());
            case "fastutil" -> new Fastutil(keys.strings());
            case "JDK" -> new Jdk(keys.strings());
            default -> throw new IllegalArgumentException(library);
        };
    }

    private static final class Coffer implements Contender<ObjectLinkedSet<String>> {
        private final String[] keys;

        Coffer(String[] keys) {
            this.keys = keys;
        }

        @Override
        public ObjectLinkedSet<String> create() {
            return new ObjectLinkedSet<>();
        }

        @Override
        public ObjectLinkedSet<String> createFor(int size) {
            ObjectLinkedSet<String> table = create();
            table.setCapacity(size);
            return table;
        }

        @Override
        public void add(ObjectLinkedSet<String> table, int key) {
            table.add(keys[key]);
        }

        @Override
        public int lookUp(ObjectLinkedSet<String> table, int key) {
            return table.contains(keys[key]) ? 1 : 0;
        }

        @Override
        public void moveToLast(ObjectLinkedSet<String> table, int key) {
            table.addLast(keys[key]);
        }

        @Override
        public void removeFirst(ObjectLinkedSet<String> table) {
            table.removeFirst();
        }

        @Override
        public long walk(ObjectLinkedSet<String> table) {
            long[] sum = {0};
            table.forEach(key -> sum[0] = 3 * sum[0] + key.length());
            return sum[0];
        }
    }

    private static final class Fastutil implements Contender<ObjectLinkedOpenHashSet<String>> {
        private final String[] keys;

        Fastutil(String[] keys) {
            this.keys = keys;
        }

        @Override
        public ObjectLinkedOpenHashSet<String> create() {
            return new ObjectLinkedOpenHashSet<>();
        }

        @Override
        public ObjectLinkedOpenHashSet<String> createFor(int size) {
            return new ObjectLinkedOpenHashSet<>(size);
        }

        @Override
        public void add(ObjectLinkedOpenHashSet<String> table, int key) {
            table.add(keys[key]);
        }

        @Override
        public int lookUp(ObjectLinkedOpenHashSet<String> table, int key) {
            return table.contains(keys[key]) ? 1 : 0;
        }

        @Override
        public void moveToLast(ObjectLinkedOpenHashSet<String> table, int key) {
            table.addAndMoveToLast(keys[key]);
        }

        @Override
        public void removeFirst(ObjectLinkedOpenHashSet<String> table) {
            table.removeFirst();
        }

        @Override
        public long walk(ObjectLinkedOpenHashSet<String> table) {
            long[] sum = {0};
            table.forEach(key -> sum[0] = 3 * sum[0] + key.length());
            return sum[0];
        }
    }

    @SuppressWarnings("NonApiType") // Called directly, as the others are.
    private static final class Jdk implements Contender<LinkedHashSet<String>> {
        private final String[] keys;

        Jdk(String[] keys) {
            this.keys = keys;
        }

        @Override
        public LinkedHashSet<String> create() {
            return new LinkedHashSet<>();
        }

        @Override
        public LinkedHashSet<String> createFor(int size) {
            return LinkedHashSet.newLinkedHashSet(size);
        }

        @Override
        public void add(LinkedHashSet<String> table, int key) {
            table.add(keys[key]);
        }

        @Override
        public int lookUp(LinkedHashSet<String> table, int key) {
            return table.contains(keys[key]) ? 1 : 0;
        }

        @Override
        public void moveToLast(LinkedHashSet<String> table, int key) {
            table.addLast(keys[key]);
        }

        @Override
        public void removeFirst(LinkedHashSet<String> table) {
            table.removeFirst();
        }

        @Override
        public long walk(LinkedHashSet<String> table) {
            long sum = 0;
            for (String key : table) {
                sum = 3 * sum + key.length();
            }
            return sum;
        }
    }
}
