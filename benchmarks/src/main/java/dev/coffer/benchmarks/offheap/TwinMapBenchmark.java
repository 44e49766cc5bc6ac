package dev.coffer.benchmarks.offheap;

import dev.coffer.benchmarks.Total;
import dev.coffer.benchmarks.hash.Contender;
import dev.coffer.benchmarks.hash.MapOperations;
import dev.coffer.offheap.Allocator;
import dev.coffer.offheap.OffHeapLongLongMap;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * The off-heap map from {@code long} to {@code long} beside its heap form. An insert's time
 * includes the release.
 */
public class TwinMapBenchmark extends MapOperations {
    @Param({TwinMemory.OFF_HEAP, TwinMemory.HEAP})
    public String library = TwinMemory.OFF_HEAP;

    private @Nullable Allocator allocator;

    private record OffHeap(OffHeapLongLongMap map) implements Contender<long[]> {
        @Override
        public void put(long[] keys, int index) {
            map.put(keys[index], index + 1);
        }

        @Override
        public long get(long[] keys, int index) {
            return map.getOrDefault(keys[index], 0);
        }

        @Override
        public void remove(long[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEach((key, value) -> total.value += key + value);
            return total.value;
        }

        @Override
        public void discard() {
            map.release();
        }
    }

    @Setup
    public void prepare(BenchmarkParams params) {
        prepareFor(params.getBenchmark());
    }

    @TearDown
    public void close() {
        TwinMemory.close(allocator);
    }

    void prepareFor(String benchmark) {
        Allocator memory = TwinMemory.open(library);
        allocator = memory;
        prepareLongs(
                benchmark,
                () ->
                        memory == null
                                ? cofferOfLongs()
                                : new OffHeap(new OffHeapLongLongMap(memory)));
    }
}
