package dev.coffer.internal.storage;

import dev.coffer.internal.ExternalArray;
import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The arrays and objects that one class of container is made of. From it, a {@link Storage}
 * allocates, charges, copies and frees them all.
 */
public final class StorageLayout {
    /** Keeps a {@code long} key and its value within one cache line. */
    private static final int PART_ALIGNMENT = 16;

    private final int objectBytes;
    private final int maxCapacity;
    private final Part[] parts;

    /** An array, and the objects that go with it. With chunks, it is their spine. */
    private record Part(
            ArrayType<?> type,
            IntUnaryOperator lengthForCapacity,
            int objectBytes,
            @Nullable Chunks chunks) {}

    private StorageLayout(int objectBytes, int maxCapacity, Part[] parts) {
        this.objectBytes = objectBytes;
        this.maxCapacity = maxCapacity;
        this.parts = parts;
    }

    /**
     * Starts a layout with no arrays.
     *
     * @param objectBytes the {@link ObjectSize} of the container, which is charged with its arrays
     * @param maxCapacity the largest capacity whose arrays a JVM can make
     */
    public static StorageLayout of(int objectBytes, int maxCapacity) {
        return new StorageLayout(objectBytes, maxCapacity, new Part[0]);
    }

    /** Returns this layout with one more array, whose length must not fall as capacity rises. */
    public StorageLayout plus(ArrayType<?> type, IntUnaryOperator lengthForCapacity) {
        return plus(new Part(type, lengthForCapacity, 0, null));
    }

    /**
     * Returns this layout with one more part, which grows without copying: an {@code Object[]} of
     * as many chunks as the capacity needs, each an array of a type and length.
     */
    public StorageLayout plusChunks(ArrayType<?> type, int chunkLength) {
        return plusChunks(type, chunkLength, capacity -> chunkLength);
    }

    /**
     * Returns this layout with one more part in chunks, each for so many elements of capacity.
     * Below that capacity the only chunk may be shorter, and is replaced as a plain array is.
     *
     * @param lengthForCapacity the length of a chunk, for a capacity of up to one chunk's
     */
    public StorageLayout plusChunks(
            ArrayType<?> type, int chunkCapacity, IntUnaryOperator lengthForCapacity) {
        Chunks chunks = new Chunks(type, chunkCapacity, lengthForCapacity);
        return plus(new Part(ArrayType.OBJECT, chunks::spineLength, 0, chunks));
    }

    /** Returns this layout as the start of that of a container which embeds this one's. */
    public StorageLayout inside(int outerObjectBytes) {
        return new StorageLayout(objectBytes + outerObjectBytes, maxCapacity, parts);
    }

    /** Returns this layout with objects of so many bytes that come and go with its last array. */
    public StorageLayout plusObjects(int bytes) {
        Part[] changed = parts.clone();
        Part last = parts[parts.length - 1];
        changed[parts.length - 1] =
                new Part(last.type, last.lengthForCapacity, last.objectBytes + bytes, last.chunks);
        return new StorageLayout(objectBytes, maxCapacity, changed);
    }

    /** Returns this layout with a lower limit to its capacity. */
    public StorageLayout upTo(int lowerMaxCapacity) {
        return new StorageLayout(objectBytes, Math.min(maxCapacity, lowerMaxCapacity), parts);
    }

    /** Returns the number of arrays. */
    public int partCount() {
        return parts.length;
    }

    /** Returns the bytes charged at exactly this capacity: the arrays and the objects. */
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
            Chunks chunks = chunks(part);
            bytes += chunks == null ? 0 : chunks.bytesToReach(capacity, previous);
        }
        return bytes;
    }

    /** Returns the shape of a part's chunks, or null if it is a plain array. */
    @Nullable Chunks chunks(int part) {
        return parts[part].chunks;
    }

    /** Returns the bytes of a heap container and its arrays, which a pool may have made longer. */
    long bytesHeldBy(AbstractContainer<?> container) {
        long bytes = objectBytesFrom(0);
        for (int part = 0; part < parts.length; part++) {
            Object array = container.array(part);
            int length = type(part).lengthOf(array);
            bytes += length == 0 ? 0 : type(part).bytesFor(length);
            Chunks chunks = chunks(part);
            bytes += chunks == null ? 0 : chunks.bytesIn(array, container.reserved);
        }
        return bytes;
    }

    /** Returns whether each of a container's arrays is long enough for its capacity. */
    boolean fits(AbstractContainer<?> container) {
        for (int part = 0; part < parts.length; part++) {
            Object array = container.array(part);
            int length =
                    array instanceof ExternalArray external
                            ? external.length()
                            : type(part).lengthOf(array);
            if (length < length(part, container.reserved)) {
                return false;
            }
        }
        return true;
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

    private StorageLayout plus(Part part) {
        Part[] more = Arrays.copyOf(parts, parts.length + 1);
        more[parts.length] = part;
        return new StorageLayout(objectBytes, maxCapacity, more);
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
