package dev.coffer.benchmarks.programs.orders;

import dev.coffer.Handle;
import dev.coffer.table.HashIndex;
import dev.coffer.table.IntColumn;
import dev.coffer.table.LongColumn;
import dev.coffer.table.OrderedIndex;
import dev.coffer.table.Table;

/** All the orders in one table. Equal keys stand in their order of arrival, so it has no queues. */
final class TableExchange extends Exchange {
    private final Table orders = new Table();
    private final LongColumn ids = orders.longColumn("id");
    private final IntColumn books = orders.intColumn("book");
    private final IntColumn prices = orders.intColumn("price");
    private final IntColumn quantities = orders.intColumn("quantity");
    private final HashIndex byId = orders.uniqueHashIndex(ids);
    private final OrderedIndex byPrice = orders.orderedIndex(books, prices);

    TableExchange(int capacity) {
        orders.ensureCapacity(capacity);
    }

    @Override
    void add(long id, int book, int price, int quantity) {
        int left = quantity;
        while (left > 0) {
            long best = byPrice.rowOf(book ^ 1);
            if (best == Handle.NONE || prices.get(best) + price > 0) {
                orders.stage()
                        .set(ids, id)
                        .set(books, book)
                        .set(prices, price)
                        .set(quantities, left)
                        .insert();
                return;
            }
            int open = quantities.get(best);
            trade(ids.get(best), id, prices.get(best), Math.min(open, left));
            if (open > left) {
                quantities.set(best, open - left);
            } else {
                orders.remove(best);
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
        orders.remove(order);
        return open;
    }

    @Override
    int resting() {
        return orders.size();
    }
}
