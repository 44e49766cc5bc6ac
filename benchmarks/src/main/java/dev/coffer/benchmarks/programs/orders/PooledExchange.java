package dev.coffer.benchmarks.programs.orders;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The usual book by hand: pooled order objects, linked in a queue for each price. A library
 * supplies a hash map of the orders, a hash map of the levels, and each book's sorted prices.
 */
@SuppressWarnings("ReferenceEquality")
abstract class PooledExchange extends Exchange {
    /** An order, or the head of a level's ring of orders. */
    static final class Node {
        long id;

        /** In a head, the level's key. */
        int quantity;

        Node next = this;
        Node previous = this;
    }

    private final int[] bestPrices = new int[BOOKS];

    /** Heads the list of the nodes that are not in use. */
    private final Node pool = new Node();

    PooledExchange() {
        Arrays.fill(bestPrices, NO_PRICE);
    }

    abstract void putOrder(long id, Node order);

    abstract @Nullable Node removeOrder(long id);

    abstract @Nullable Node level(int key);

    abstract void openLevel(int key, Node head);

    /** Forgets a level, and returns the best price that its book has left. */
    abstract int closeLevel(int key);

    @Override
    final void add(long id, int book, int price, int quantity) {
        int left = quantity;
        while (left > 0) {
            int best = bestPrices[book ^ 1];
            Node head = best + price > 0 ? null : level(levelKey(book ^ 1, best));
            if (head == null) {
                rest(id, book, price, left);
                return;
            }
            Node maker = head.next;
            int open = maker.quantity;
            trade(maker.id, id, best, Math.min(open, left));
            if (open > left) {
                maker.quantity = open - left;
            } else {
                removeOrder(maker.id);
                unlink(maker);
            }
            left -= open;
        }
    }

    @Override
    final int cancel(long id) {
        Node order = removeOrder(id);
        if (order == null) {
            return 0;
        }
        unlink(order);
        return order.quantity;
    }

    private void rest(long id, int book, int price, int quantity) {
        int key = levelKey(book, price);
        Node head = level(key);
        if (head == null) {
            head = acquire();
            head.quantity = key;
            head.next = head;
            head.previous = head;
            openLevel(key, head);
            bestPrices[book] = Math.min(bestPrices[book], price);
        }
        Node order = acquire();
        order.id = id;
        order.quantity = quantity;
        order.next = head;
        order.previous = head.previous;
        head.previous.next = order;
        head.previous = order;
        putOrder(id, order);
    }

    private void unlink(Node order) {
        Node next = order.next;
        Node previous = order.previous;
        previous.next = next;
        next.previous = previous;
        free(order);
        if (next == previous) {
            bestPrices[bookOf(next.quantity)] = closeLevel(next.quantity);
            free(next);
        }
    }

    private Node acquire() {
        Node node = pool.next;
        if (node == pool) {
            return new Node();
        }
        pool.next = node.next;
        return node;
    }

    private void free(Node node) {
        node.next = pool.next;
        pool.next = node;
    }
}
