package dev.coffer.internal;

/**
 * Stands in for one of a container's arrays where that lies outside the heap. It lets the logic
 * that both kinds of container share compile on Java 17, which cannot name such memory.
 *
 * <p>Each method is implemented only once, so the compiler calls it directly.
 */
public abstract class ExternalArray {
    protected ExternalArray() {}

    /** Does as {@link System#arraycopy}, where either side may be external. */
    public static void copy(Object source, int from, Object target, int to, int count) {
        if (source instanceof ExternalArray external) {
            external.copyTo(from, target, to, count);
        } else if (target instanceof ExternalArray external) {
            external.copyFromHeap(source, from, to, count);
        } else {
            System.arraycopy(source, from, target, to, count);
        }
    }

    /** Returns the number of elements. */
    public abstract int length();

    /** Reads an array of {@code long}. While it is empty, index 0 reads as zero. */
    public abstract long getWord(int index);

    /** Writes an array of {@code long}. */
    public abstract void setWord(int index, long word);

    /** Copies into an array of the same element type, external or not, which may be this one. */
    protected abstract void copyTo(int from, Object target, int to, int count);

    /** Copies from a plain array of the same element type. */
    protected abstract void copyFromHeap(Object source, int from, int to, int count);
}
