package dev.coffer.config;

import dev.coffer.hash.IntIntMap;
import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A store file numbers its names itself. This maps those numbers to the store's ids, and back. */
final class FileNames {
    private final int[] idOfName;

    /** Covers the low ids, as far as that takes room in proportion to the file's own names. */
    private final int[] nameOfLowId;

    private final IntIntMap nameOfHighId = new IntIntMap();

    FileNames(int[] idOfName) {
        this.idOfName = idOfName;
        int highest = IntStream.of(idOfName).max().orElse(0);
        nameOfLowId = new int[(int) Math.min(highest + 1, 2L * idOfName.length + 1)];
        Arrays.fill(nameOfLowId, -1);
        for (int name = 0; name < idOfName.length; name++) {
            int id = idOfName[name];
            if (id < nameOfLowId.length) {
                nameOfLowId[id] = name;
            } else {
                nameOfHighId.put(id, name);
            }
        }
    }

    int count() {
        return idOfName.length;
    }

    int idOf(int name) {
        return idOfName[name];
    }

    /** Returns the file's number for an id, or -1. */
    int nameOf(int id) {
        return id < nameOfLowId.length ? nameOfLowId[id] : nameOfHighId.getOrDefault(id, -1);
    }

    /** Returns whether no name stands twice. */
    boolean areDistinct() {
        return IntStream.range(0, count()).allMatch(name -> nameOf(idOf(name)) == name);
    }

    long heapBytes() {
        return ArrayType.INT.bytesFor(idOfName.length)
                + ArrayType.INT.bytesFor(nameOfLowId.length)
                + nameOfHighId.storageBytes();
    }
}
