package dev.coffer.memory;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The arrays that one class of {@link Container} is made of. Only the author of a container needs
 * this: from it, the base class allocates, charges, copies and frees them all.
 */
public final class StorageLayout {
    /** Keeps a {@code long} key and its value within one cache line. */
    private static final int PART_ALIGNMENT = 16;

    private final int objectBytes;
    private final int maxCapacity;
    private final Part[] parts;

    /** Present if the last part is an array of chunks. */
    private final @Nullable Chunks chunks;

    private record Part(ArrayType<?> type, IntUnaryOperator lengthForCapacity, int objectBytes) {}

    private StorageLayout(int objectBytes, int maxCapacity, Part[] parts, @Nullable Chunks chunks) {
        this.objectBytes = objectBytes;
        this.maxCapacity = maxCapacity;
        this.parts = parts;
        this.chunks = chunks;
    }

    /**
     * Starts a layout with no arrays.
     *
     * @param objectBytes the size of the container object itself, which is charged with its arrays
     * @param maxCapacity the largest capacity whose arrays a JVM can make
     */
    public static StorageLayout of(int objectBytes, int maxCapacity) {
        return new StorageLayout(objectBytes, maxCapacity, new Part[0], null);
    }

    /** Returns this layout with one more array, whose length must not fall as capacity rises. */
    public StorageLayout plus(ArrayType<?> type, IntUnaryOperator lengthForCapacity) {
        Part[] more = Arrays.copyOf(parts, parts.length + 1);
        more[parts.length] = new Part(type, lengthForCapacity, 0);
        return new StorageLayout(objectBytes, maxCapacity, more, null);
    }

    /**
     * Returns this layout with a last part that grows without copying: an {@code Object[]} of as
     * many chunks as the capacity needs, each an array of a type and length.
     */
    public StorageLayout plusChunks(ArrayType<?> type, int chunkLength) {
        Chunks shape = new Chunks(type, chunkLength);
        return new StorageLayout(
                objectBytes, maxCapacity, plus(ArrayType.OBJECT, shape::spineLength).parts, shape);
    }

    /** Returns this layout as the start of that of a container which embeds this one's. */
    public StorageLayout inside(int outerObjectBytes) {
        return new StorageLayout(objectBytes + outerObjectBytes, maxCapacity, parts, null);
    }

    /** Returns this layout with objects of so many bytes that come and go with its last array. */
    public StorageLayout plusObjects(int bytes) {
        Part[] changed = parts.clone();
        Part last = parts[parts.length - 1];
        changed[parts.length - 1] =
                new Part(last.type, last.lengthForCapacity, last.objectBytes + bytes);
        return new StorageLayout(objectBytes, maxCapacity, changed, chunks);
    }

    /** Returns this layout with a lower limit to its capacity. */
    public StorageLayout upTo(int lowerMaxCapacity) {
        return new StorageLayout(
                objectBytes, Math.min(maxCapacity, lowerMaxCapacity), parts, chunks);
    }

    /** Returns the number of arrays. */
    public int partCount() {
        return parts.length;
    }

    /** Returns the bytes charged at exactly this capacity: the arrays and the container object. */
    public long bytesFor(int capacity) {
        checkCapacity(capacity);
        return bytesToReach(0, capacity, 0, true);
    }

    /** Returns the bytes of one block that holds all the arrays in a row, with no headers. */
    public long blockBytesFor(int capacity) {
        checkCapacity(capacity);
        return endInBlock(parts.length - 1, capacity);
    }

    /** Returns where an array starts in {@linkplain #blockBytesFor such a block}. */
    public long startInBlock(int part, int capacity) {
        return part == 0
                ? 0
                : (endInBlock(part - 1, capacity) + PART_ALIGNMENT - 1) & -PART_ALIGNMENT;
    }

    /** Returns the bytes that are new at one capacity, coming from another, from one part on. */
    long bytesToReach(int firstPart, int capacity, int previous, boolean withArrays) {
        long bytes = capacity > 0 && previous == 0 ? objectBytesFrom(firstPart) : 0;
        for (int part = firstPart; withArrays && part < parts.length; part++) {
            int length = length(part, capacity);
            if (length > 0 && length != length(part, previous)) {
                bytes += type(part).bytesFor(length);
            }
        }
        return withArrays && chunks != null
                ? bytes + chunks.bytesToReach(capacity, previous)
                : bytes;
    }

    /** Returns the shape of a part's chunks, or null if it is a plain array. */
    @Nullable Chunks chunks(int part) {
        return part == parts.length - 1 ? chunks : null;
    }

    int objectBytes() {
        return objectBytesFrom(0);
    }

    int maxCapacity() {
        return maxCapacity;
    }

    @SuppressWarnings("unchecked") // A container pairs each part with an array of its type.
    ArrayType<Object> type(int part) {
        return (ArrayType<Object>) parts[part].type;
    }

    int length(int part, int capacity) {
        return capacity == 0 ? 0 : parts[part].lengthForCapacity.applyAsInt(capacity);
    }

    private long endInBlock(int part, int capacity) {
        return startInBlock(part, capacity)
                + (long) length(part, capacity) * type(part).elementBytes();
    }

    private int objectBytesFrom(int firstPart) {
        int bytes = firstPart == 0 ? objectBytes : 0;
        for (int part = firstPart; part < parts.length; part++) {
            bytes += parts[part].objectBytes;
        }
        return bytes;
    }

    void checkCapacity(int capacity) {
        if (capacity < 0 || capacity > maxCapacity) {
            throw new IllegalArgumentException(
                    "capacity must be from 0 to " + maxCapacity + ", not " + capacity);
        }
    }
}
