package dev.coffer.benchmarks.programs.orders;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * An exchange of four instruments in its steady state, under the {@link Traffic} that keeps about
 * {@link #size} orders resting. An operation is one message: an order with its trades, or a cancel.
 */
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls open first.
public class OrderBookBenchmark extends Settings {
    private static final int BATCH = 1000;

    @Param({
        "Coffer",
        "Coffer, table",
        "Coffer, table of queues",
        "fastutil",
        "fastutil, arrays",
        "Eclipse",
        "Agrona",
        "JDK"
    })
    public String library = "Coffer";

    @Param({"10000", "1000000"})
    public int size;

    Exchange exchange;

    private Traffic traffic;

    @Setup
    public void open() {
        traffic = new Traffic(size);
        exchange = Exchange.of(library, size + size / 4);
        traffic.settle(exchange);
        System.gc();
    }

    @Benchmark
    public long orderBook(Work work) {
        work.operations += BATCH;
        return traffic.play(exchange, BATCH) + exchange.digest;
    }
}
