package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.Handle;
import dev.coffer.testing.Steps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Ordered indexes on two columns whose keys many rows share, as in an order book. */
class PairedKeyTest {
    private static final int[] BOOKS = {0, -1, Integer.MAX_VALUE, Integer.MIN_VALUE, 1, 7};

    /** They lie on both sides of each end of the range that a prefix holds exactly. */
    private static final long[] PRICES = {
        0,
        Integer.MAX_VALUE,
        Integer.MIN_VALUE,
        Integer.MAX_VALUE + 1L,
        Integer.MIN_VALUE - 1L,
        -1,
        Integer.MAX_VALUE - 1,
        Integer.MIN_VALUE + 1,
        Long.MAX_VALUE,
        Long.MIN_VALUE,
        1,
        2
    };

    private record Order(long row, int book, long price) {}

    private final Table table = new Table();
    private final IntColumn book = table.intColumn("book");
    private final LongColumn price = table.longColumn("price");
    private final LongColumn id = table.longColumn("id");

    /** In the order that the index should have. */
    private final List<Order> model = new ArrayList<>();

    static IntStream seeds() {
        return IntStream.range(0, 12);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void rowsStandByKeyAndThenByArrival(int seed) {
        Random random = new Random(seed);
        boolean booksDescend = seed % 2 == 1;
        boolean pricesDescend = seed % 4 >= 2;
        Comparator<Order> byBook = ordered(Comparator.comparingInt(Order::book), booksDescend);
        Comparator<Order> byKey =
                byBook.thenComparing(
                        ordered(Comparator.comparingLong(Order::price), pricesDescend));
        OrderedIndex index =
                table.orderedIndex(
                        booksDescend ? book.descending() : book,
                        pricesDescend ? price.descending() : price);
        table.uniqueHashIndex(id);
        for (int step = 0; step < 6000; step++) {
            Order probe =
                    new Order(
                            Handle.NONE,
                            BOOKS[random.nextInt(1 + seed % BOOKS.length)],
                            seed < 8 ? PRICES[random.nextInt(PRICES.length)] : random.nextInt(99));
            if (model.size() < 2 || random.nextInt(4) < (step % 4000 < 2500 ? 3 : 1)) {
                long row = stage(probe).set(id, step).insert();
                model.add(
                        countWhile(order -> byKey.compare(order, probe) <= 0),
                        new Order(row, probe.book, probe.price));
            } else {
                removeAfterARejectedMove(model.remove(random.nextInt(model.size())), probe);
            }
            Key key = index.newKey().set(book, probe.book);
            assertBounds(index, key, probe, byBook);
            assertBounds(index, key.set(price, probe.price), probe, byKey);
            if (step % 200 == 0) {
                disturb(index, random);
            }
        }
    }

    @Test
    void aFirstColumnIsLookedUpBeyondItsRange() {
        OrderedIndex index = table.orderedIndex(book, price);
        for (int row = 0; row < 200; row++) {
            table.stage().set(book, BOOKS[row % BOOKS.length]).set(price, row).insert();
        }
        for (long beyond : new long[] {1L << 31, 1L << 32, Long.MAX_VALUE}) {
            assertEquals(Cursor.END, index.ceiling(beyond));
            assertEquals(index.last(), index.floor(beyond));
            assertEquals(index.first(), index.higher(~beyond));
            assertEquals(Cursor.END, index.lower(~beyond));
            assertEquals(0, index.count(beyond) + index.count(~beyond));
        }
    }

    @Test
    void doublesThatDifferOnlyInTheirLowBitsAreToldApart() {
        DoubleColumn exact = table.doubleColumn("exact");
        OrderedIndex index = table.uniqueOrderedIndex(book, exact);
        long[] rows = new long[200];
        for (int row = rows.length - 1; row >= 0; row--) {
            rows[row] = table.stage().set(exact, 1 + row * Math.ulp(1.0)).insert();
        }
        for (int row = 0; row < rows.length; row++) {
            Key key = index.newKey().set(book, 0).set(exact, 1 + row * Math.ulp(1.0));
            assertEquals(rows[row], index.rowOf(key));
            assertEquals(row, index.position(rows[row]));
        }
    }

    @Test
    void joiningAKeyAndFindingTheBestCompareNoRows() {
        long hashed = Steps.count(50_000, n -> trading(n, false));
        long ordered = Steps.count(50_000, n -> trading(n, true));
        assertTrue(ordered <= 2.5 * hashed, ordered + " steps against " + hashed);
    }

    @Test
    void aTableLargeEnoughToReadAheadKeepsASlidingWindowOfIds() {
        HashIndex byId = table.uniqueHashIndex(id);
        OrderedIndex index = table.orderedIndex(book, price);
        int window = ReadAhead.HUGE + 100;
        for (int next = 0; next < window + 5000; next++) {
            table.stage().set(id, next).set(book, next % 2).set(price, next % 100).insert();
            if (next >= window) {
                long oldest = byId.rowOf(next - window);
                Key key = index.newKey().set(book, book.get(oldest)).set(price, price.get(oldest));
                assertEquals(oldest, index.rowOf(key));
                table.remove(oldest);
                assertEquals(Handle.NONE, byId.rowOf(next - window));
            }
        }
        table.validate();
    }

    private static Runnable trading(int rows, boolean ordered) {
        Table orders = new Table();
        IntColumn side = orders.intColumn("side");
        IntColumn level = orders.intColumn("level");
        KeyedIndex index =
                ordered ? orders.orderedIndex(side, level) : orders.hashIndex(side, level);
        Key best = index.newKey().set(side, 1).set(level, 0);
        orders.ensureCapacity(2 * rows);
        Random random = new Random(1);
        Runnable add =
                () -> {
                    for (int row = 0; row < rows; row++) {
                        orders.stage().set(side, row % 2).set(level, random.nextInt(50)).insert();
                        index.rowOf(best);
                    }
                };
        add.run();
        return add;
    }

    private void removeAfterARejectedMove(Order order, Order target) {
        Update move = table.update(order.row).set(book, target.book).set(price, target.price);
        assertThrows(DuplicateKeyException.class, move.set(id, id.get(model.get(0).row))::apply);
        table.remove(order.row);
    }

    /** Passes the rows through a tight copy, and points the bookmarks anywhere. */
    private void disturb(OrderedIndex index, Random random) {
        table.validate();
        Table copy = new Table();
        copy.copyFrom(table);
        copy.setCapacity(copy.leastCapacity());
        table.swap(copy);
        table.validate();
        int[] bookmarks = index.structure().bookmarks;
        Arrays.setAll(bookmarks, place -> bookmarks[place] ^ random.nextInt(4096));
        long[] rows = new long[model.size()];
        index.copyRows(index.first(), rows, 0, rows.length);
        assertEquals(model.stream().map(Order::row).toList(), Arrays.stream(rows).boxed().toList());
    }

    private void assertBounds(OrderedIndex index, Key key, Order probe, Comparator<Order> order) {
        int below = countWhile(other -> order.compare(other, probe) < 0);
        int atMost = countWhile(other -> order.compare(other, probe) <= 0);
        assertEquals(cursorAt(index, below - 1), index.lower(key));
        assertEquals(cursorAt(index, below), index.ceiling(key));
        assertEquals(cursorAt(index, atMost - 1), index.floor(key));
        assertEquals(cursorAt(index, atMost), index.higher(key));
        assertEquals(atMost - below, index.count(key));
    }

    private long cursorAt(OrderedIndex index, int position) {
        return position < 0 || position == model.size()
                ? Cursor.END
                : index.cursorOf(model.get(position).row);
    }

    private int countWhile(Predicate<Order> test) {
        int count = 0;
        while (count < model.size() && test.test(model.get(count))) {
            count++;
        }
        return count;
    }

    private Insertion stage(Order order) {
        return table.stage().set(book, order.book).set(price, order.price);
    }

    private static Comparator<Order> ordered(Comparator<Order> order, boolean descends) {
        return descends ? order.reversed() : order;
    }
}
