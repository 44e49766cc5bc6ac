package dev.coffer.benchmarks.strings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.benchmarks.Work;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    private static final int UNITS = 2000;
    private static final Tokens STREAM =
            tokens(
                    IntStream.range(0, UNITS)
                            .mapToObj(n -> "[unit]\n\tname=_\"Élf " + n % 700 + "\"\n[/unit]\n")
                            .collect(Collectors.joining()));

    @Test
    void tokensAreTheTagsKeysAndValues() {
        Tokens tokens =
                tokens(
                        """
                        #textdomain game
                        [unit]
                        \t_level=3
                        \tempty=""
                        \tsays="a ""b""
                        [c]" +
                        \t\t_"d=e"
                        [/unit]
                        """);
        assertEquals(
                List.of("unit", "_level", "3", "empty", "", "says", "a \"\"b\"\"\n[c]", "d=e"),
                IntStream.range(0, tokens.count())
                        .mapToObj(i -> tokens.text(tokens.bounds[2 * i], tokens.bounds[2 * i + 1]))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "fastutil", "Coffer, chains", "Coffer, cuckoo"})
    void everyLibraryGivesTheIdsOfTheJdksMap(String library) {
        assertEquals(checksums("JDK"), checksums(library));
    }

    @Test
    void theFootprintLeavesOutTheText() {
        InternFootprint.Overhead pool = InternFootprint.measure("Coffer", STREAM);
        assertTrue(pool.trimmed() > 8 && pool.trimmed() < 12, pool.toString());
        assertTrue(pool.grown() > pool.trimmed(), pool.toString());
    }

    private static List<Long> checksums(String library) {
        InternBenchmark stream = new InternBenchmark();
        stream.library = library;
        stream.prepare(STREAM);
        Work work = new Work();
        long load = stream.freshLoad(work);
        assertEquals(load, stream.allHits(work));
        assertEquals(2 * 3 * UNITS, work.operations);

        LargePoolBenchmark large = new LargePoolBenchmark();
        large.library = library;
        large.size = 1000;
        large.prepare();
        return List.of(
                load,
                stream.evenHits(work),
                stream.misses(work),
                large.hits(work),
                large.misses(work),
                work.operations);
    }

    private static Tokens tokens(String wml) {
        return new Tokens(wml.getBytes(UTF_8));
    }
}
