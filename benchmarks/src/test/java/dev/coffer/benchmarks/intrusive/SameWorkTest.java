package dev.coffer.benchmarks.intrusive;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.coffer.benchmarks.Work;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Param;

class SameWorkTest {
    @Test
    void everyLibraryEndsInTheSameOrder() throws NoSuchFieldException {
        int[] expected = order("JDK", "field", RequeueBenchmark::requeue);
        assertNotEquals(expected.length - 1, expected[expected.length - 1]);
        for (String library : choices("library")) {
            for (String link : choices("link")) {
                assertArrayEquals(
                        expected, order(library, link, RequeueBenchmark::requeue), library);
                assertArrayEquals(
                        expected, order(library, link, RequeueBenchmark::moveToBack), library);
            }
        }
    }

    private static String[] choices(String parameter) throws NoSuchFieldException {
        return RequeueBenchmark.class.getField(parameter).getAnnotation(Param.class).value();
    }

    private static int[] order(
            String library, String link, BiConsumer<RequeueBenchmark, Work> run) {
        RequeueBenchmark benchmark = new RequeueBenchmark();
        benchmark.library = library;
        benchmark.link = link;
        benchmark.size = 1000;
        benchmark.prepare();
        run.accept(benchmark, new Work());
        run.accept(benchmark, new Work());
        return benchmark.lineup.ids();
    }
}
