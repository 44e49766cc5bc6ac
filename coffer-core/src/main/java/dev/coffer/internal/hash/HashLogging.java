package dev.coffer.internal.hash;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Logging;

/** The logging of a {@link HashTable}. A position is an entry's index. */
public final class HashLogging extends Logging {
    /** For primitive keys, which follow the control words. */
    public static final HashLogging SEATED = new HashLogging(1, 0);

    /** For an array in which each key is followed by its value. */
    public static final HashLogging SEATED_PAIRS = new HashLogging(1, 1);

    /** For object keys, which follow the control words, the stubs, the links and the codes. */
    public static final HashLogging CHAINED = new HashLogging(Buckets.KEYS, 0);

    private final int keyPart;
    private final int indexShift;

    private HashLogging(int keyPart, int indexShift) {
        this.keyPart = keyPart;
        this.indexShift = indexShift;
    }

    @Override
    public int span(AbstractContainer<?> container) {
        return ((HashTable<?>) container).smallestMirror();
    }

    @Override
    public int positions(AbstractContainer<?> container, int lane) {
        return Math.max(container.capacity(), ((HashTable<?>) container).span());
    }

    @Override
    public int laneOf(AbstractContainer<?> container, int part) {
        return part >= keyPart ? 0 : NOWHERE;
    }

    @Override
    public int positionOf(AbstractContainer<?> container, int part, int index) {
        return index >>> indexShift;
    }

    @Override
    public boolean logsClear(AbstractContainer<?> container) {
        return container.isEmpty() || ((HashTable<?>) container).clearsByRemovals();
    }
}
