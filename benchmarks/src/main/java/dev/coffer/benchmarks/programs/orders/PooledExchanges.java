package dev.coffer.benchmarks.programs.orders;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@link PooledExchange} on each library's containers. */
final class PooledExchanges {
    private PooledExchanges() {}

    static final class Fastutil extends PooledExchange {
        private final Long2ObjectOpenHashMap<Node> orders;
        private final Int2ObjectOpenHashMap<Node> levels = new Int2ObjectOpenHashMap<>();
        private final List<IntRBTreeSet> prices =
                Stream.generate(() -> new IntRBTreeSet()).limit(BOOKS).toList();

        Fastutil(int capacity) {
            orders = new Long2ObjectOpenHashMap<>(capacity);
        }

        @Override
        void putOrder(long id, Node order) {
            orders.put(id, order);
        }

        @Override
        @Nullable Node removeOrder(long id) {
            return orders.remove(id);
        }

        @Override
        @Nullable Node level(int key) {
            return levels.get(key);
        }

        @Override
        void openLevel(int key, Node head) {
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

    static final class Jdk extends PooledExchange {
        private final HashMap<Long, Node> orders;
        private final HashMap<Integer, Node> levels = new HashMap<>();
        private final List<TreeSet<Integer>> prices =
                Stream.generate(() -> new TreeSet<Integer>()).limit(BOOKS).toList();

        Jdk(int capacity) {
            orders = HashMap.newHashMap(capacity);
        }

        @Override
        void putOrder(long id, Node order) {
            orders.put(id, order);
        }

        @Override
        @Nullable Node removeOrder(long id) {
            return orders.remove(id);
        }

        @Override
        @Nullable Node level(int key) {
            return levels.get(key);
        }

        @Override
        void openLevel(int key, Node head) {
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
