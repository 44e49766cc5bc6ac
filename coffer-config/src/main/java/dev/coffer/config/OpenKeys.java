package dev.coffer.config;

import dev.coffer.sequence.IntList;
import java.util.Arrays;

/** Finds a key that the innermost open object already has, in constant time. */
final class OpenKeys {
    /** By name: the depth of the innermost open object that has it, or 0. */
    private int[] depths = new int[64];

    /** For each key of an open object: its name, and the depth that it hid. */
    private final IntList hidden = new IntList();

    private final IntList starts = new IntList();

    void openObject() {
        starts.add(hidden.size());
    }

    /** Returns whether the key is new. */
    boolean add(int name) {
        if (name >= depths.length) {
            depths = Arrays.copyOf(depths, 2 * name);
        }
        int outer = depths[name];
        hidden.add(name);
        hidden.add(outer);
        depths[name] = starts.size();
        return outer != starts.size();
    }

    void closeObject() {
        for (int start = starts.removeLast(); hidden.size() > start; ) {
            int outer = hidden.removeLast();
            depths[hidden.removeLast()] = outer;
        }
    }
}
