package dev.coffer.benchmarks.programs.orders;

/**
 * Matches limit orders by price, and then by time of arrival.
 *
 * <p>A <em>book</em> is one side of one instrument: an even number for its bids, and the next for
 * its offers. A bid's price is negated, so the best price of any book is its least, and two orders
 * cross when their prices sum to at most zero.
 */
abstract class Exchange {
    static final int BOOKS = 8;

    /** The best price of an empty book. It crosses nothing. */
    static final int NO_PRICE = 1 << 30;

    long trades;

    /** Depends on every trade's orders, price and quantity, and on their sequence. */
    long digest;

    /** Returns a library's exchange, with room for so many orders. */
    static Exchange of(String library, int orders) {
        return switch (library) {
            case "Coffer" -> new PackedExchanges.Coffer(orders);
            case "Coffer, table" -> new TableExchange(orders);
            case "Coffer, table of queues" -> new QueueTableExchange(orders);
            case "fastutil" -> new PooledExchanges.Fastutil(orders);
            case "fastutil, arrays" -> new PackedExchanges.Fastutil(orders);
            case "Eclipse" -> new PackedExchanges.Eclipse(orders);
            case "Agrona" -> new PackedExchanges.Agrona(orders);
            case "JDK" -> new PooledExchanges.Jdk(orders);
            default -> throw new IllegalArgumentException("no order book for " + library);
        };
    }

    /** Trades an order against the opposite book, and lets what is left of it rest in its own. */
    abstract void add(long id, int book, int price, int quantity);

    /** Removes an order and returns its open quantity, or returns zero if it has been filled. */
    abstract int cancel(long id);

    abstract int resting();

    final void trade(long maker, long taker, int price, int quantity) {
        trades++;
        digest = (((digest * 31 + maker) * 31 + taker) * 31 + price) * 31 + quantity;
    }

    /** Returns one number for a <em>level</em>: the orders of one book at one price. */
    static int levelKey(int book, int price) {
        return price * BOOKS + book;
    }

    static int bookOf(int levelKey) {
        return Math.floorMod(levelKey, BOOKS);
    }

    static int priceOf(int levelKey) {
        return Math.floorDiv(levelKey, BOOKS);
    }
}
