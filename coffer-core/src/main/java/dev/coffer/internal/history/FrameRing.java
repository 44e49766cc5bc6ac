package dev.coffer.internal.history;

import java.util.StringJoiner;

/**
 * Which frame lies in which slot of a history. Frames rise with their position, which counts from
 * the oldest.
 */
public final class FrameRing {
    /** By slot. */
    private final long[] frames;

    private int oldestSlot;
    private int size;

    public FrameRing(int depth) {
        frames = new long[depth];
    }

    public int depth() {
        return frames.length;
    }

    public int size() {
        return size;
    }

    /** Returns the slot for a position from 0 to the depth, which comes round to the oldest. */
    public int slotAt(int position) {
        int pastEnd = position - (frames.length - oldestSlot);
        return pastEnd < 0 ? pastEnd + frames.length : pastEnd;
    }

    public long frameAt(int position) {
        return frames[slotAt(position)];
    }

    /** Returns how many frames are earlier than this one: the position that it has or would get. */
    public int countBefore(long frame) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (frameAt(middle) < frame) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns the slot that holds a frame, or -1. */
    public int slotOf(long frame) {
        int position = countBefore(frame);
        return position < size && frameAt(position) == frame ? slotAt(position) : -1;
    }

    /** Lists a frame that is later than all others. There must be room. */
    public void addNewest(long frame) {
        frames[slotAt(size++)] = frame;
    }

    /** Returns the slot that this frees. */
    public int removeNewest() {
        return slotAt(--size);
    }

    /** Returns the slot that this frees. */
    public int removeOldest() {
        int slot = oldestSlot;
        oldestSlot = slotAt(1);
        size--;
        return slot;
    }

    /**
     * Returns the frames with runs joined, as {@code [3..6, 9]}, and cut short past so many runs.
     */
    public String describe(int mostRuns) {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int first = 0, runs = 1; first < size; runs++) {
            if (runs > mostRuns) {
                return text.add("... " + frameAt(size - 1)).toString();
            }
            int last = endOfRun(first);
            text.add(frameAt(first) + (last > first ? ".." + frameAt(last) : ""));
            first = last + 1;
        }
        return text.toString();
    }

    /** Frames rise by at least one, so a run lasts as long as they keep pace with the positions. */
    private int endOfRun(int first) {
        int low = first;
        int high = size - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (frameAt(middle) - frameAt(first) == middle - first) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
