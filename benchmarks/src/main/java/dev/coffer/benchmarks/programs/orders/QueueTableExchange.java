package dev.coffer.benchmarks.programs.orders;

import dev.coffer.Handle;
import dev.coffer.ordered.IntTreeSet;
import dev.coffer.table.HashIndex;
import dev.coffer.table.IntColumn;
import dev.coffer.table.LongColumn;
import dev.coffer.table.Table;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * All the orders in one table, with a hash index as each level's queue. The prices are sorted
 * apart.
 */
final class QueueTableExchange extends Exchange {
    private final Table orders = new Table();
    private final LongColumn ids = orders.longColumn("id");
    private final IntColumn levels = orders.intColumn("level");
    private final IntColumn quantities = orders.intColumn("quantity");
    private final HashIndex byId = orders.uniqueHashIndex(ids);
    private final HashIndex byLevel = orders.hashIndex(levels);
    private final IntTreeSet[] prices =
            Stream.generate(IntTreeSet::new).limit(BOOKS).toArray(IntTreeSet[]::new);
    private final int[] bestPrices = new int[BOOKS];

    QueueTableExchange(int capacity) {
        orders.ensureCapacity(capacity);
        Arrays.fill(bestPrices, NO_PRICE);
    }

    @Override
    void add(long id, int book, int price, int quantity) {
        int left = quantity;
        while (left > 0) {
            int best = bestPrices[book ^ 1];
            if (best + price > 0) {
                rest(id, book, price, left);
                return;
            }
            long maker = byLevel.rowOf(levelKey(book ^ 1, best));
            int open = quantities.get(maker);
            trade(ids.get(maker), id, best, Math.min(open, left));
            if (open > left) {
                quantities.set(maker, open - left);
            } else {
                remove(maker);
            }
            left -= open;
        }
    }

    @Override
    int cancel(long id) {
        long order = byId.rowOf(id);
        if (order == Handle.NONE) {
            return 0;
        }
        int open = quantities.get(order);
        remove(order);
        return open;
    }

    @Override
    int resting() {
        return orders.size();
    }

    private void rest(long id, int book, int price, int quantity) {
        int key = levelKey(book, price);
        if (!byLevel.containsKey(key)) {
            prices[book].add(price);
            bestPrices[book] = Math.min(bestPrices[book], price);
        }
        orders.stage().set(ids, id).set(levels, key).set(quantities, quantity).insert();
    }

    private void remove(long order) {
        int key = levels.get(order);
        orders.remove(order);
        if (!byLevel.containsKey(key)) {
            IntTreeSet book = prices[bookOf(key)];
            book.remove(priceOf(key));
            bestPrices[bookOf(key)] = book.isEmpty() ? NO_PRICE : book.firstKey();
        }
    }
}
