package dev.coffer;

/**
 * State that can be saved into another object of its class and restored from it, in place. Every
 * container is one. Implement it for the rest of a game's state, such as a random generator, so
 * that a {@code History} rolls that back too.
 *
 * <p>A history also rolls one back, in place, when it is an element of a tracked container. Its
 * class then needs a constructor without arguments, or a factory from {@code trackObjects}.
 *
 * <p>For a class that is made of containers, extend {@link Composite}.
 *
 * @param <T> the implementing class
 */
public interface Restorable<T> extends Checksummed, Stateful {
    /**
     * Makes this an exact copy of a source, so that the same operations have the same results on
     * both from here on. The source stays as it is, and later changes to either leave the other
     * alone.
     */
    void copyFrom(T source);

    /**
     * Gets all the storage and makes all the refusals of a {@link #copyFrom}, and changes no
     * contents. Unless either side changes in between, that copy then cannot fail, which lets
     * several things be copied all or not at all. The default suits a copy that never fails.
     */
    default void prepareCopyFrom(T source) {}

    /**
     * Hears of its place in a {@link Composite} or a {@code History}, which call this. A container
     * that gives out {@linkplain Handle handles} uses it to tell its own from its neighbours'. A
     * class of yours that holds one such container should pass the call on unchanged. One that
     * holds several should extend {@code Composite}.
     *
     * @param level zero if this itself was placed, one if its holder was, and so on
     */
    default void placedAt(int level, int place) {}

    /** Returns the bytes held from an allocator; by default none. */
    default long storageBytes() {
        return 0;
    }

    /** Gives back any storage to its allocator, and with it the contents. */
    default void release() {}
}
