package dev.coffer.benchmarks.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "Coffer, chained", "String.format", "StringBuilder"})
    void everyLibraryWritesTheSameLinesInBothEncodings(String library) {
        List<String> expected = lines("String.format", "UTF-16");
        assertEquals(HudBenchmark.FRAMES, expected.stream().distinct().count());
        assertEquals(expected, lines(library, "UTF-16"));
        assertEquals(expected, lines(library, "UTF-8"));
    }

    private static List<String> lines(String library, String encoding) {
        HudBenchmark hud = new HudBenchmark();
        hud.library = library;
        hud.encoding = encoding;
        hud.prepare();
        Work work = new Work();
        List<String> lines = new ArrayList<>();
        while (work.operations < HudBenchmark.FRAMES) {
            Object line = hud.hudLine(work);
            lines.add(line instanceof byte[] bytes ? upToZero(bytes) : line.toString());
        }
        return lines;
    }

    private static String upToZero(byte[] bytes) {
        String all = new String(bytes, UTF_8);
        return all.substring(0, all.indexOf(0));
    }
}
