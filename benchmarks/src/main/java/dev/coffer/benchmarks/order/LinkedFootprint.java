package dev.coffer.benchmarks.order;

import java.util.List;
import org.openjdk.jol.info.GraphStats;

/**
 * Measures with JOL what one linked set or map takes, with any boxes but not the shared objects.
 */
public final class LinkedFootprint {
    private LinkedFootprint() {}

    /** Prints the bytes of each, made with no size and then made for its size. */
    public static void main(String[] arguments) {
        for (String type : List.of("long set", "int map", "String set")) {
            for (int size : new int[] {0, 2, 4, 8, 9, 100_000}) {
                StringBuilder line = new StringBuilder(type + " of " + size + ":");
                for (String library : List.of("Coffer", "fastutil", "JDK")) {
                    line.append("  ").append(library).append(' ');
                    line.append(bytes(type, library, size, false)).append(" / ");
                    line.append(bytes(type, library, size, true));
                }
                System.out.println(line);
            }
        }
    }

    public static long bytes(String type, String library, int size, boolean isSized) {
        Keys keys = Keys.random(size + 1);
        return bytes(Contender.of(type, library, keys), keys, size, isSized);
    }

    /**
     * Both counts reach an empty table and a filled one, and so the constants that tables share.
     */
    private static <T> long bytes(Contender<T> contender, Keys keys, int size, boolean isSized) {
        T table = isSized ? contender.createFor(size) : contender.create();
        T other = contender.create();
        for (int key = 0; key < size; key++) {
            contender.add(table, key);
        }
        T single = contender.create();
        contender.add(single, 0);
        Object shared = List.of(keys.strings(), other, single);
        return GraphStats.parseInstance(table, shared).totalSize()
                - GraphStats.parseInstance(shared).totalSize();
    }
}
