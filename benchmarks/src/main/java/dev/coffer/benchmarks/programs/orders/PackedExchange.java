package dev.coffer.benchmarks.programs.orders;

import java.util.Arrays;

/**
 * The book of {@link PooledExchange} with its nodes packed in one array of ints, so that the
 * collector has no links to track. A node is the index of its first int.
 */
abstract class PackedExchange extends Exchange {
    /** No node. It is zero, which the maps of every library can return for an absent key. */
    static final int NONE = 0;

    private static final int NEXT = 0;
    private static final int PREVIOUS = 1;

    /** In a head, the level's key. */
    private static final int QUANTITY = 2;

    private static final int ID_HIGH = 3;
    private static final int ID_LOW = 4;
    private static final int INTS = 5;

    private final int[] bestPrices = new int[BOOKS];
    private int[] nodes;
    private int used = INTS;
    private int firstFree = NONE;

    PackedExchange(int orders) {
        nodes = new int[(orders + 1) * INTS];
        Arrays.fill(bestPrices, NO_PRICE);
    }

    abstract void putOrder(long id, int order);

    abstract int removeOrder(long id);

    abstract int level(int key);

    abstract void openLevel(int key, int head);

    /** Forgets a level, and returns the best price that its book has left. */
    abstract int closeLevel(int key);

    @Override
    final void add(long id, int book, int price, int quantity) {
        int left = quantity;
        while (left > 0) {
            int best = bestPrices[book ^ 1];
            if (best + price > 0) {
                rest(id, book, price, left);
                return;
            }
            int maker = nodes[level(levelKey(book ^ 1, best)) + NEXT];
            int open = nodes[maker + QUANTITY];
            long makerId =
                    (long) nodes[maker + ID_HIGH] << Integer.SIZE
                            | Integer.toUnsignedLong(nodes[maker + ID_LOW]);
            trade(makerId, id, best, Math.min(open, left));
            if (open > left) {
                nodes[maker + QUANTITY] = open - left;
            } else {
                removeOrder(makerId);
                unlink(maker);
            }
            left -= open;
        }
    }

    @Override
    final int cancel(long id) {
        int order = removeOrder(id);
        if (order == NONE) {
            return 0;
        }
        unlink(order);
        return nodes[order + QUANTITY];
    }

    private void rest(long id, int book, int price, int quantity) {
        int key = levelKey(book, price);
        int head = level(key);
        if (head == NONE) {
            head = acquire();
            nodes[head + QUANTITY] = key;
            join(head, head);
            openLevel(key, head);
            bestPrices[book] = Math.min(bestPrices[book], price);
        }
        int order = acquire();
        nodes[order + ID_HIGH] = (int) (id >>> Integer.SIZE);
        nodes[order + ID_LOW] = (int) id;
        nodes[order + QUANTITY] = quantity;
        join(nodes[head + PREVIOUS], order);
        join(order, head);
        putOrder(id, order);
    }

    private void unlink(int order) {
        int next = nodes[order + NEXT];
        int previous = nodes[order + PREVIOUS];
        join(previous, next);
        free(order);
        if (next == previous) {
            int key = nodes[next + QUANTITY];
            bestPrices[bookOf(key)] = closeLevel(key);
            free(next);
        }
    }

    private void join(int node, int next) {
        nodes[node + NEXT] = next;
        nodes[next + PREVIOUS] = node;
    }

    private int acquire() {
        int node = firstFree;
        if (node != NONE) {
            firstFree = nodes[node + NEXT];
            return node;
        }
        if (used == nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * used);
        }
        used += INTS;
        return used - INTS;
    }

    private void free(int node) {
        nodes[node + NEXT] = firstFree;
        firstFree = node;
    }
}
