package dev.coffer.benchmarks.config;

import dev.coffer.benchmarks.Settings;
import dev.coffer.config.ConfigStore;
import dev.coffer.config.JsonConfig;
import dev.coffer.config.Residence;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** Reads a folder of JSON files into one tree. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 6, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class JsonLoadBenchmark extends Settings {
    @Param({"Coffer", "Coffer, built", "Coffer, stored", "Jackson"})
    public String library = "Coffer";

    @Benchmark
    public int load() throws IOException {
        if (library.equals("Jackson")) {
            return JsonData.jacksonTree(JsonData.folder()).size();
        }
        ConfigStore store = new ConfigStore();
        int members = JsonConfig.read(JsonData.folder(), store, residenceOf(library)).childCount();
        // Only a file needs closing. Any other tree is left to the collector, as Jackson's is.
        if (store.temporaryFileBytes() > 0) {
            store.close();
        }
        return members;
    }

    static Residence residenceOf(String library) {
        return switch (library) {
            case "Coffer, built" -> Residence.BUILT;
            case "Coffer, stored" -> Residence.STORED;
            default -> Residence.PACKED;
        };
    }
}
