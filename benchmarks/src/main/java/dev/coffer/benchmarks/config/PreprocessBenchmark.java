package dev.coffer.benchmarks.config;

import dev.coffer.benchmarks.Settings;
import dev.coffer.config.wml.Wml;
import dev.coffer.config.wml.WmlOptions;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Turns the core data's sources into a file of plain WML, beside Debian's {@code wesnoth-1.16}
 * doing so.
 */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 1, timeUnit = TimeUnit.SECONDS)
@Measurement(iterations = 5, time = 600, timeUnit = TimeUnit.MILLISECONDS)
public class PreprocessBenchmark extends Settings {
    @Param({"Coffer", "Wesnoth"})
    public String library = "Coffer";

    private Path output = Path.of("");

    @Setup
    public void makeFolder() throws IOException {
        output = Files.createTempDirectory("preprocess");
    }

    @TearDown
    public void deleteFolder() throws IOException {
        try (Stream<Path> files = Files.walk(output)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    @Benchmark
    public void preprocess() throws IOException, InterruptedException {
        Path main = GameData.folder().resolve("data/_main.cfg");
        if (library.equals("Coffer")) {
            try (OutputStream out = Files.newOutputStream(output.resolve("_main.cfg"))) {
                Wml.write(
                        Wml.read(
                                main,
                                WmlOptions.defaults().withData(GameData.folder().resolve("data"))),
                        out);
            }
            return;
        }
        ProcessBuilder game =
                new ProcessBuilder(
                        GameData.PROGRAM.toString(),
                        "--data-dir",
                        GameData.folder().toString(),
                        "--userdata-dir",
                        output.resolve("user").toString(),
                        "--userconfig-dir",
                        output.resolve("user").toString(),
                        "--preprocess",
                        main.toString(),
                        output.toString());
        if (game.redirectErrorStream(true).redirectOutput(Redirect.DISCARD).start().waitFor()
                != 0) {
            throw new IllegalStateException("the game failed: " + game.command());
        }
    }
}
