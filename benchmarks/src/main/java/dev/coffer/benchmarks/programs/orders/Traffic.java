package dev.coffer.benchmarks.programs.orders;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * An endless stream of orders and cancels, read from a tape that is made beforehand.
 *
 * <p>Orders take their ids from a counter. Their prices fall off exponentially from the middle of
 * the market, and about one in eight reaches or crosses it. Each order is cancelled after an
 * exponential lifetime, unless it has been filled, in which case its cancel finds nothing. The tape
 * names that order by its age, so it can go round for ever while the ids go on rising.
 */
final class Traffic {
    /** The orders in one lap of the tape. It has as many cancels. */
    private static final int LAP = 1 << 19;

    private static final int MIDDLE = 10_000;
    private static final int MEAN_TICKS = 16;
    private static final int CROSSING_TICKS = 1;
    private static final int MOST_LOTS = 10;

    /** In mean lifetimes. */
    private static final int LONGEST_LIFE = 4;

    /** Makes up for the orders that are filled before their cancels come. */
    private static final double LIFE_PER_RESTING_ORDER = 1.21;

    /** For an order its book, price and quantity, and for a cancel minus the order's age. */
    private final int[] tape = new int[2 * LAP];

    private final int longestLife;
    private int next;
    private long nextId = 1;

    /** Makes the traffic that keeps about so many orders resting. */
    Traffic(int resting) {
        SplittableRandom random = new SplittableRandom(1);
        double meanLife = resting * LIFE_PER_RESTING_ORDER;
        longestLife = (int) (LONGEST_LIFE * meanLife);
        long[] cancels = new long[LAP];
        for (int order = 0; order < LAP; order++) {
            int age = 1 + (int) Math.min(random.nextExponential() * meanLife, longestLife);
            cancels[order] = (long) ((order + age) % LAP) << Integer.SIZE | age;
        }
        Arrays.sort(cancels);
        int written = 0;
        int cancel = 0;
        for (int order = 0; order < LAP; order++) {
            while (cancel < LAP && cancels[cancel] >>> Integer.SIZE == order) {
                tape[written++] = -(int) cancels[cancel++];
            }
            tape[written++] = randomOrder(random);
        }
    }

    /** Plays until the oldest orders have left, so that the exchange is in its steady state. */
    void settle(Exchange exchange) {
        while (nextId <= longestLife) {
            play(exchange, 1000);
        }
    }

    /** Sends the next messages, and returns the quantity that they cancelled. */
    long play(Exchange exchange, int messages) {
        long cancelled = 0;
        for (int sent = 0; sent < messages; sent++) {
            int message = tape[next];
            next = (next + 1) & (2 * LAP - 1);
            if (message >= 0) {
                int book = message & 0xff;
                int price = message >>> 16;
                exchange.add(nextId++, book, book % 2 == 0 ? -price : price, message >>> 8 & 0xff);
            } else if (nextId + message > 0) {
                cancelled += exchange.cancel(nextId + message);
            }
        }
        return cancelled;
    }

    private static int randomOrder(SplittableRandom random) {
        int book = random.nextInt(Exchange.BOOKS);
        int ticks = (int) (random.nextExponential() * MEAN_TICKS) - CROSSING_TICKS;
        int price = book % 2 == 0 ? MIDDLE - ticks : MIDDLE + ticks;
        return price << 16 | (1 + random.nextInt(MOST_LOTS)) << 8 | book;
    }
}
