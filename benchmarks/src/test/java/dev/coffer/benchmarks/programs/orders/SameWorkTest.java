package dev.coffer.benchmarks.programs.orders;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.benchmarks.Work;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SameWorkTest {
    private static final int SIZE = 10_000;

    static Stream<String> libraries() {
        return Stream.of(
                "Coffer",
                "Coffer, table",
                "Coffer, table of queues",
                "fastutil",
                "fastutil, arrays",
                "Eclipse",
                "Agrona",
                "JDK");
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void everyFormMakesTheSameTradesAndCancels(String library) {
        assertEquals(outcome(library.equals("JDK") ? "Coffer, table" : "JDK"), outcome(library));
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void theBestPriceTradesFirstAndThenTheOldestOrder(String library) {
        Exchange exchange = Exchange.of(library, 2);
        exchange.add(1, 1, 101, 5);
        exchange.add(2, 1, 100, 5);
        exchange.add(3, 1, 100, 5);
        exchange.add(4, 3, 99, 5);
        exchange.add(5, 0, -101, 12);
        exchange.add(6, 0, -100, 1);

        Exchange expected = Exchange.of(library, 2);
        expected.trade(2, 5, 100, 5);
        expected.trade(3, 5, 100, 5);
        expected.trade(1, 5, 101, 2);
        assertEquals(expected.digest, exchange.digest);
        assertEquals(
                List.of(3, 0, 0, 5, 0, 1),
                Stream.of(1, 2, 3, 4, 5, 6).map(exchange::cancel).toList());
    }

    @Test
    void theBooksKeepTheirSizeFromLapToLapOfTheTape() {
        Traffic traffic = new Traffic(SIZE);
        Exchange exchange = Exchange.of("fastutil", SIZE);
        traffic.settle(exchange);
        for (int round = 0; round < 25; round++) {
            long trades = exchange.trades;
            traffic.play(exchange, 100_000);
            assertEquals(SIZE, exchange.resting(), 0.05 * SIZE);
            assertTrue(exchange.trades - trades > 3000, "too few orders trade");
        }
    }

    private static List<Number> outcome(String library) {
        OrderBookBenchmark benchmark = new OrderBookBenchmark();
        benchmark.library = library;
        benchmark.size = SIZE;
        benchmark.open();
        long sum = 0;
        for (int batch = 0; batch < 100; batch++) {
            sum += benchmark.orderBook(new Work());
        }
        Exchange exchange = benchmark.exchange;
        return List.of(sum, exchange.trades, exchange.digest, exchange.resting());
    }
}
