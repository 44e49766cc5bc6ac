package dev.coffer.benchmarks.programs.orders;

import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.LongIntMap;
import dev.coffer.ordered.IntTreeSet;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.agrona.collections.Hashing;
import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.Long2LongHashMap;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;
import org.eclipse.collections.impl.map.mutable.primitive.LongIntHashMap;

/** {@link PackedExchange} on each library's containers. */
final class PackedExchanges {
    private PackedExchanges() {}

    static final class Coffer extends PackedExchange {
        private final LongIntMap orders;
        private final IntIntMap levels = new IntIntMap();
        private final List<IntTreeSet> prices =
                Stream.generate(() -> new IntTreeSet()).limit(BOOKS).toList();

        Coffer(int capacity) {
            super(capacity);
            orders = new LongIntMap();
            orders.ensureCapacity(2 * capacity);
        }

        @Override
        void putOrder(long id, int order) {
            orders.put(id, order);
        }

        @Override
        int removeOrder(long id) {
            return orders.removeOrDefault(id, NONE);
        }

        @Override
        int level(int key) {
            return levels.getOrDefault(key, NONE);
        }

        @Override
        void openLevel(int key, int head) {
            levels.put(key, head);
            prices.get(bookOf(key)).add(priceOf(key));
        }

        @Override
        int closeLevel(int key) {
            levels.remove(key);
            IntTreeSet book = prices.get(bookOf(key));
            book.remove(priceOf(key));
            return book.isEmpty() ? NO_PRICE : book.firstKey();
        }

        @Override
        int resting() {
            return orders.size();
        }
    }

    static final class Fastutil extends PackedExchange {
        private final Long2IntOpenHashMap orders;
        private final Int2IntOpenHashMap levels = new Int2IntOpenHashMap();
        private final List<IntRBTreeSet> prices =
                Stream.generate(() -> new IntRBTreeSet()).limit(BOOKS).toList();

        Fastutil(int capacity) {
            super(capacity);
            orders = new Long2IntOpenHashMap(capacity);
        }

        @Override
        void putOrder(long id, int order) {
            orders.put(id, order);
        }

        @Override
        int removeOrder(long id) {
            return orders.remove(id);
        }

        @Override
        int level(int key) {
            return levels.get(key);
        }

        @Override
        void openLevel(int key, int head) {
            levels.put(key, head);
            prices.get(bookOf(key)).add(priceOf(key));
        }

        @Override
        int closeLevel(int key) {
            levels.remove(key);
            IntRBTreeSet book = prices.get(bookOf(key));
            book.remove(priceOf(key));
            return book.isEmpty() ? NO_PRICE : book.firstInt();
        }

        @Override
        int resting() {
            return orders.size();
        }
    }

    /** It has no sorted set of ints, so the prices are in the JDK's. */
    static final class Eclipse extends PackedExchange {
        private final LongIntHashMap orders;
        private final IntIntHashMap levels = new IntIntHashMap();
        private final List<TreeSet<Integer>> prices =
                Stream.generate(() -> new TreeSet<Integer>()).limit(BOOKS).toList();

        Eclipse(int capacity) {
            super(capacity);
            orders = new LongIntHashMap(capacity);
        }

        @Override
        void putOrder(long id, int order) {
            orders.put(id, order);
        }

        @Override
        int removeOrder(long id) {
            return orders.removeKeyIfAbsent(id, NONE);
        }

        @Override
        int level(int key) {
            return levels.get(key);
        }

        @Override
        void openLevel(int key, int head) {
            levels.put(key, head);
            prices.get(bookOf(key)).add(priceOf(key));
        }

        @Override
        int closeLevel(int key) {
            levels.remove(key);
            TreeSet<Integer> book = prices.get(bookOf(key));
            book.remove(priceOf(key));
            return book.isEmpty() ? NO_PRICE : book.first();
        }

        @Override
        int resting() {
            return orders.size();
        }
    }

    /** It has no sorted set, and no map from long to int. Its constructor takes slots. */
    static final class Agrona extends PackedExchange {
        private final Long2LongHashMap orders;
        private final Int2IntHashMap levels = new Int2IntHashMap(NONE);
        private final List<TreeSet<Integer>> prices =
                Stream.generate(() -> new TreeSet<Integer>()).limit(BOOKS).toList();

        Agrona(int capacity) {
            super(capacity);
            float load = Hashing.DEFAULT_LOAD_FACTOR;
            orders = new Long2LongHashMap((int) (capacity / load), load, NONE);
        }

        @Override
        void putOrder(long id, int order) {
            orders.put(id, order);
        }

        @Override
        int removeOrder(long id) {
            return (int) orders.remove(id);
        }

        @Override
        int level(int key) {
            return levels.get(key);
        }

        @Override
        void openLevel(int key, int head) {
            levels.put(key, head);
            prices.get(bookOf(key)).add(priceOf(key));
        }

        @Override
        int closeLevel(int key) {
            levels.remove(key);
            TreeSet<Integer> book = prices.get(bookOf(key));
            book.remove(priceOf(key));
            return book.isEmpty() ? NO_PRICE : book.first();
        }

        @Override
        int resting() {
            return orders.size();
        }
    }
}
