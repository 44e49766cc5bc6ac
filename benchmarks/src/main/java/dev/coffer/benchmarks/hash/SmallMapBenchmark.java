package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Settings;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Look-ups in maps of 4 to 64 entries, which are in the cache. */
public class SmallMapBenchmark extends Settings {
    @Param({"long", "int"})
    public String keys = "long";

    @Param({"random", "ids"})
    public String pattern = "random";

    @Param({"4 to 8", "8 to 16", "16 to 32", "32 to 64"})
    public String sizes = "4 to 8";

    @Param({"COFFER", "FASTUTIL", "HPPC", "ECLIPSE"})
    public Library library = Library.COFFER;

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    private SmallMapWork<?> maps;

    @Setup
    public void prepare() {
        int least = Integer.parseInt(sizes.substring(0, sizes.indexOf(' ')));
        maps = new SmallMapWork<>(KeyType.named(keys, KeyPattern.titled(pattern)), library, least);
    }

    @Benchmark
    @OperationsPerInvocation(SmallMapWork.LOOK_UPS)
    public long hit() {
        return maps.hit();
    }
}
