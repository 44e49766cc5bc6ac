package dev.coffer.internal.hash;

import dev.coffer.function.ObjectIntPredicate;

/**
 * Gives out the indexes of entries that lie packed in arrays, and reuses the holes that removals
 * leave, last in, first out. Each hole names the next in one of the container's arrays of links.
 *
 * <p>The state is one {@code long} in the container, so that an insert follows no pointer to it.
 * Its low half is the {@link #end}, and its high half the first hole, or -1.
 */
public final class Holes {
    private Holes() {}

    /** Returns the state in which exactly the indexes below a size are in use. */
    public static long none(int size) {
        return of(-1, size);
    }

    /** Returns the indexes ever used since the last clear. It rises only when there is no hole. */
    public static int end(long holes) {
        return (int) holes;
    }

    /** Returns the index that the next entry takes. */
    public static int upcoming(long holes) {
        return holes < 0 ? end(holes) : first(holes);
    }

    /** Returns the state once the {@link #upcoming} index is in use. */
    public static long afterTaking(long holes, int[] links) {
        return holes < 0 ? holes + 1 : of(links[first(holes)], end(holes));
    }

    /** Lists an index as a hole, and returns the new state. */
    public static long afterGiving(long holes, int[] links, int index) {
        links[index] = first(holes);
        return of(index, end(holes));
    }

    /**
     * Returns whether the list has all the holes among so many entries, and nothing else. The test
     * takes its array as an argument, since capturing that would be garbage.
     */
    public static <T> boolean areListed(
            long holes, int[] links, int size, T marks, ObjectIntPredicate<T> isHole) {
        int left = end(holes) - size;
        for (int hole = first(holes); hole >= 0; hole = links[hole]) {
            if (--left < 0 || hole >= end(holes) || !isHole.test(marks, hole)) {
                return false;
            }
        }
        return left == 0;
    }

    static int first(long holes) {
        return (int) (holes >> Integer.SIZE);
    }

    static long of(int first, int end) {
        return (long) first << Integer.SIZE | end;
    }
}
