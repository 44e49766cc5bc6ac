package dev.coffer.benchmarks.allocators;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.benchmarks.Work;
import java.lang.foreign.ValueLayout;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "Arena", "malloc", "jemalloc"})
    void everyLibraryGivesBlocksThatDoNotOverlap(String library) {
        for (String allocator : List.of("pool", "general")) {
            ChurnBenchmark churn = new ChurnBenchmark();
            churn.library = library;
            churn.allocator = allocator;
            churn.prepare();
            Map<Integer, long[]> ranges = new HashMap<>();
            for (int step = 0; step < 20_000; step++) {
                long address = churn.trace.step(churn.heap, step);
                ranges.put(
                        churn.trace.victims()[step],
                        new long[] {address, address + churn.trace.sizes()[step]});
            }
            assertApart(ranges.values().stream());
            churn.finish();
        }
        FrameBenchmark frame = new FrameBenchmark();
        frame.library = library;
        frame.prepare();
        frame.linear(new Work());
        assertApart(
                LongStream.of(frame.addresses)
                        .mapToObj(address -> new long[] {address, address + 64}));
        frame.finish();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "Coffer, zeroed"})
    void aStructListGetsTheBytesThatAreWrittenByHand(String library) {
        for (Consumer<StructFillBenchmark> work :
                List.<Consumer<StructFillBenchmark>>of(
                        fill -> fill.allAtOnce(new Work()), fill -> fill.oneByOne(new Work()))) {
            assertArrayEquals(bytesFrom("by hand", work), bytesFrom(library, work));
        }
    }

    private static byte[] bytesFrom(String library, Consumer<StructFillBenchmark> work) {
        StructFillBenchmark fill = new StructFillBenchmark();
        fill.library = library;
        fill.prepare();
        work.accept(fill);
        byte[] bytes = fill.result().toArray(ValueLayout.JAVA_BYTE);
        fill.finish();
        return bytes;
    }

    private static void assertApart(Stream<long[]> ranges) {
        long end = 1;
        for (long[] range : ranges.sorted(Comparator.comparingLong(each -> each[0])).toList()) {
            assertTrue(range[0] >= end);
            end = range[1];
        }
    }
}
