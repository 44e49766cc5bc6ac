package dev.coffer.memory;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a report asks of the owner of an {@link Account}. Any thread may ask, so these methods must
 * change nothing and must end whatever state they see. If one throws, the report has only the
 * owner's name and charge.
 */
public interface MemoryOwner {
    /** Returns the bytes that are set aside, used or not. */
    long capacityBytes();

    /** Returns how many of those hold something. */
    long usedBytes();

    /**
     * Returns a new map of the used and free bytes, or null if they are not given out in blocks.
     */
    default @Nullable BlockMap blockMap() {
        return null;
    }

    /** Returns a new list of the containers whose storage lies in those bytes. */
    default List<Container<?>> containers() {
        return List.of();
    }
}
