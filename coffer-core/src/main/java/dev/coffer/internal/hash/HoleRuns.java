package dev.coffer.internal.hash;

/**
 * Lets a walk of a multimap's entries jump over any run of holes in one step.
 *
 * <p>It works on the links in which an entry has a number from zero up. Each end of a run holds the
 * complement of the other end's index, and a hole that joined two runs keeps that of their start.
 * Holes are reused last in, first out, so a reuse finds the runs as its own removal left them, and
 * undoes that.
 */
public final class HoleRuns {
    private HoleRuns() {}

    /** Returns the first index in use from one on, or -1. It must not lie inside a run. */
    public static int skip(int[] links, int index, int end) {
        int used = index < end && links[index] < 0 ? ~links[index] + 1 : index;
        return used < end ? used : -1;
    }

    /** Joins a new hole to the runs beside it. */
    public static void open(int[] links, int hole, int end) {
        int first = hole > 0 && links[hole - 1] < 0 ? ~links[hole - 1] : hole;
        int last = hole + 1 < end && links[hole + 1] < 0 ? ~links[hole + 1] : hole;
        links[hole] = ~first;
        join(links, first, last);
    }

    /** Splits the run round the newest hole, which the caller then fills. */
    public static void close(int[] links, int hole) {
        int first = Math.min(~links[hole], hole);
        int last = ~links[first];
        if (first < hole) {
            join(links, first, hole - 1);
        }
        if (hole < last) {
            join(links, hole + 1, last);
        }
    }

    private static void join(int[] links, int first, int last) {
        links[first] = ~last;
        links[last] = ~first;
    }
}
