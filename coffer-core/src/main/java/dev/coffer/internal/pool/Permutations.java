package dev.coffer.internal.pool;

import dev.coffer.Checksum;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayType;

/**
 * Keeps the indexes from zero arranged so that those in use come first. The container holds the
 * state, so that its operations follow no pointer:
 *
 * <ul>
 *   <li>{@code indexes} has every index below {@code listed}: first the {@code size} that are in
 *       use, then the free ones, next to go first;
 *   <li>{@code positions} is its inverse.
 * </ul>
 */
public final class Permutations {
    private Permutations() {}

    /** Starts a layout whose part 0 is the indexes, and part 1 the positions. */
    public static StorageLayout layout(int objectBytes, int maxCapacity) {
        return StorageLayout.of(objectBytes, maxCapacity)
                .plus(ArrayType.INT, capacity -> capacity)
                .plus(ArrayType.INT, capacity -> capacity);
    }

    public static void place(int[] indexes, int[] positions, int index, int position) {
        indexes[position] = index;
        positions[index] = position;
    }

    /** Moves an index to a position, and the one that was there to where the first one was. */
    public static void exchange(int[] indexes, int[] positions, int index, int position) {
        place(indexes, positions, indexes[position], positions[index]);
        place(indexes, positions, index, position);
    }

    /** Returns one more than the highest index in use. */
    public static int range(int[] indexes, int size) {
        int range = 0;
        for (int position = 0; position < size; position++) {
            range = Math.max(range, indexes[position] + 1);
        }
        return range;
    }

    /** Drops the free indexes that a capacity cuts off, and returns how many are still listed. */
    public static int cutTo(int capacity, int[] indexes, int[] positions, int size, int listed) {
        if (capacity >= listed) {
            return listed;
        }
        int kept = size;
        for (int position = size; position < listed; position++) {
            if (indexes[position] < capacity) {
                place(indexes, positions, indexes[position], kept++);
            }
        }
        return kept;
    }

    public static long addToChecksum(long checksum, int[] indexes, int size) {
        long sum = checksum;
        for (int position = 0; position < size; position++) {
            sum = Checksum.add(sum, indexes[position]);
        }
        return sum;
    }

    public static void validate(
            AbstractContainer<?> owner, int[] indexes, int[] positions, int size, int listed) {
        Guards.require(owner, size <= listed && listed <= owner.capacity(), "the counts disagree");
        for (int position = 0; position < listed; position++) {
            int index = indexes[position];
            Guards.require(
                    owner,
                    index >= 0 && index < listed && positions[index] == position,
                    "an index is lost");
        }
    }
}
