package dev.coffer.benchmarks.allocators;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import dev.coffer.memory.Budget;
import dev.coffer.offheap.FloatField;
import dev.coffer.offheap.IntField;
import dev.coffer.offheap.PageAllocator;
import dev.coffer.offheap.StructList;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Fills a vertex buffer, beside the same stores written by hand into a segment of a shared arena.
 */
public class StructFillBenchmark extends Settings {
    private static final int VERTICES = 10_000;
    private static final int STRIDE = 24;
    private static final StructLayout VERTEX =
            MemoryLayout.structLayout(
                    JAVA_FLOAT.withName("x"),
                    JAVA_FLOAT.withName("y"),
                    JAVA_FLOAT.withName("z"),
                    JAVA_FLOAT.withName("u"),
                    JAVA_FLOAT.withName("v"),
                    JAVA_INT.withName("rgba"));
    private static final FloatField X = FloatField.of(VERTEX, "x");
    private static final FloatField Y = FloatField.of(VERTEX, "y");
    private static final FloatField Z = FloatField.of(VERTEX, "z");
    private static final FloatField U = FloatField.of(VERTEX, "u");
    private static final FloatField V = FloatField.of(VERTEX, "v");
    private static final IntField RGBA = IntField.of(VERTEX, "rgba");

    /** By hand nothing is cleared first, so Coffer's own column appends unfilled. */
    @Param({"Coffer", "Coffer, zeroed", "by hand"})
    public String library = "Coffer";

    private final PageAllocator pages = new PageAllocator(Budget.root("benchmark"));
    private final StructList list = StructList.fixed(VERTEX, VERTICES, pages);
    private final MemorySegment segment = pages.allocate((long) STRIDE * VERTICES, 16);
    private final float[] places = new float[VERTICES];
    private final boolean[] visible = new boolean[VERTICES];
    private boolean byHand;
    private boolean zeroed;
    private int written;

    @Setup
    public void prepare() {
        byHand = library.equals("by hand");
        zeroed = library.endsWith("zeroed");
        for (int vertex = 0; vertex < VERTICES; vertex++) {
            places[vertex] = vertex * 0.5f;
            visible[vertex] = vertex % 50 != 0;
        }
    }

    @TearDown
    public void finish() {
        pages.reset();
        pages.close();
    }

    /** The count is known, so all are appended in one call. */
    @Benchmark
    public void allAtOnce(Work work) {
        work.operations += VERTICES;
        if (byHand) {
            for (int vertex = 0; vertex < VERTICES; vertex++) {
                writeByHand(vertex, vertex);
            }
            written = VERTICES;
            return;
        }
        list.clear();
        append(VERTICES);
        for (int vertex = 0; vertex < VERTICES; vertex++) {
            write(vertex, vertex);
        }
    }

    /** Some are culled, so each is appended as it comes. */
    @Benchmark
    public void oneByOne(Work work) {
        work.operations += VERTICES;
        if (byHand) {
            int count = 0;
            for (int vertex = 0; vertex < VERTICES; vertex++) {
                if (visible[vertex]) {
                    writeByHand(count++, vertex);
                }
            }
            written = count;
            return;
        }
        list.clear();
        for (int vertex = 0; vertex < VERTICES; vertex++) {
            if (visible[vertex]) {
                write(append(1), vertex);
            }
        }
    }

    MemorySegment result() {
        return byHand ? segment.asSlice(0, (long) written * STRIDE) : list.segment();
    }

    private int append(int count) {
        return zeroed ? list.append(count) : list.appendUnfilled(count);
    }

    private void write(int index, int vertex) {
        float place = places[vertex];
        list.set(index, X, place);
        list.set(index, Y, place + 1);
        list.set(index, Z, 0.25f);
        list.set(index, U, place * 2);
        list.set(index, V, -place);
        list.set(index, RGBA, vertex);
    }

    private void writeByHand(int index, int vertex) {
        float place = places[vertex];
        long at = (long) index * STRIDE;
        segment.set(JAVA_FLOAT_UNALIGNED, at, place);
        segment.set(JAVA_FLOAT_UNALIGNED, at + 4, place + 1);
        segment.set(JAVA_FLOAT_UNALIGNED, at + 8, 0.25f);
        segment.set(JAVA_FLOAT_UNALIGNED, at + 12, place * 2);
        segment.set(JAVA_FLOAT_UNALIGNED, at + 16, -place);
        segment.set(JAVA_INT_UNALIGNED, at + 20, vertex);
    }
}
