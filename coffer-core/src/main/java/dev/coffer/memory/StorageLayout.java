package dev.coffer.memory;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * The arrays that one class of {@link Container} is made of. Only the author of a container needs
 * this: from it, the base class allocates, charges, copies and frees them all.
 */
public final class StorageLayout {
    private final int objectBytes;
    private final int maxCapacity;
    private final Part[] parts;

    private record Part(ArrayType<?> type, IntUnaryOperator lengthForCapacity) {}

    private StorageLayout(int objectBytes, int maxCapacity, Part[] parts) {
        this.objectBytes = objectBytes;
        this.maxCapacity = maxCapacity;
        this.parts = parts;
    }

    /**
     * Starts a layout with no arrays.
     *
     * @param objectBytes the size of the container object itself, which is charged with its arrays
     * @param maxCapacity the largest capacity whose arrays a JVM can make
     */
    public static StorageLayout of(int objectBytes, int maxCapacity) {
        return new StorageLayout(objectBytes, maxCapacity, new Part[0]);
    }

    /** Returns this layout with one more array, whose length must not fall as capacity rises. */
    public StorageLayout plus(ArrayType<?> type, IntUnaryOperator lengthForCapacity) {
        Part[] more = Arrays.copyOf(parts, parts.length + 1);
        more[parts.length] = new Part(type, lengthForCapacity);
        return new StorageLayout(objectBytes, maxCapacity, more);
    }

    /** Returns the bytes charged at exactly this capacity: the arrays and the container object. */
    public long bytesFor(int capacity) {
        checkCapacity(capacity);
        return bytesToReach(capacity, 0, true);
    }

    /** Returns the bytes that are new at one capacity, coming from another. */
    long bytesToReach(int capacity, int previous, boolean withArrays) {
        long bytes = capacity > 0 && previous == 0 ? objectBytes : 0;
        for (int part = 0; withArrays && part < parts.length; part++) {
            int length = length(part, capacity);
            if (length > 0 && length != length(part, previous)) {
                bytes += type(part).bytesFor(length);
            }
        }
        return bytes;
    }

    int objectBytes() {
        return objectBytes;
    }

    int maxCapacity() {
        return maxCapacity;
    }

    int partCount() {
        return parts.length;
    }

    @SuppressWarnings("unchecked") // A container pairs each part with an array of its type.
    ArrayType<Object> type(int part) {
        return (ArrayType<Object>) parts[part].type;
    }

    int length(int part, int capacity) {
        return capacity == 0 ? 0 : parts[part].lengthForCapacity.applyAsInt(capacity);
    }

    void checkCapacity(int capacity) {
        if (capacity < 0 || capacity > maxCapacity) {
            throw new IllegalArgumentException(
                    "capacity must be from 0 to " + maxCapacity + ", not " + capacity);
        }
    }
}
