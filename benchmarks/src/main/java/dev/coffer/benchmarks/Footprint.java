package dev.coffer.benchmarks;

import java.util.function.IntFunction;
import org.openjdk.jol.info.GraphStats;

/** Measures with JOL what a container takes for each element. */
public final class Footprint {
    private Footprint() {}

    /** Leaves out what an empty container reaches, such as classes and constants. */
    public static double perElement(int size, IntFunction<Object> filled) {
        return perElement(size, new Object[0], filled);
    }

    /** Also leaves out the elements' own objects, which are the same for every library. */
    public static double perElement(int size, Object[] elements, IntFunction<Object> filled) {
        return (double) (bytes(filled.apply(size), elements) - bytes(filled.apply(0), elements))
                / size;
    }

    private static long bytes(Object container, Object elements) {
        return GraphStats.parseInstance(container, elements).totalSize();
    }
}
