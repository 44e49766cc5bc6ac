package dev.coffer.benchmarks.programs.cache;

import dev.coffer.benchmarks.Settings;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A cache of 50,000 rows in front of a table of a million. A call serves 200,000 requests: a read
 * that misses loads its row, and a write invalidates it. The cache stays full from call to call.
 */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class CacheBenchmark extends Settings {
    static final int CAPACITY = 50_000;
    static final int REQUESTS_A_CALL = 200_000;

    private static final int VERSIONS = 1024;

    @Param({"Coffer", "fastutil", "HPPC", "Eclipse", "JDK"})
    public String library = "Coffer";

    final Traffic traffic = new Traffic(1_000_000, 3 * REQUESTS_A_CALL);

    /** Made ahead, so that loading a row costs next to nothing. */
    private final Row[] loaded =
            IntStream.range(0, VERSIONS).mapToObj(Row::new).toArray(Row[]::new);

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    RowCache cache;

    private int nextRequest;

    /** The number of hits, and the sum of the versions that they returned. */
    public record Served(int hits, long versions) {}

    @Setup
    public void prepare() {
        cache = RowCache.of(library, CAPACITY);
    }

    @Benchmark
    public Served lruCache() {
        int hits = 0;
        long versions = 0;
        int first = nextRequest;
        nextRequest = (first + REQUESTS_A_CALL) % traffic.ids.length;
        for (int request = first; request < first + REQUESTS_A_CALL; request++) {
            long id = traffic.ids[request];
            if (traffic.writes[request]) {
                cache.invalidate(id);
                continue;
            }
            Row row = cache.use(id);
            if (row == null) {
                cache.add(id, loaded[request % VERSIONS]);
            } else {
                hits++;
                versions += row.version();
            }
        }
        return new Served(hits, versions);
    }
}
