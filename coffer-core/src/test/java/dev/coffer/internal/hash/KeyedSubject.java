package dev.coffer.internal.hash;

import dev.coffer.contract.Subject;
import dev.coffer.memory.Container;

/**
 * A hashed container whose keys a test picks bit by bit. One with {@code int} or object keys takes
 * only the low 32 bits.
 */
public interface KeyedSubject<C extends Container<C>> extends Subject<C> {
    int keyBits();

    /** Adds one entry for a key, unless there is one. */
    void addKey(C table, long key);

    boolean hasKey(C table, long key);

    boolean removeKey(C table, long key);

    /** Returns the hash table that a container is, or embeds. */
    default HashTable<?> tableOf(C container) {
        return container instanceof ChainTable<?, ?> chains
                ? chains.table
                : (HashTable<?>) container;
    }

    /** Adds keys that all have one home, until the table picks a new seed of its own accord. */
    default void crowdUntilReseed(C container) {
        HashTable<?> table = tableOf(container);
        long seed = table.multiplier;
        for (int key = 1 << 30; table.multiplier == seed; key++) {
            if (table.hash(key) >>> 56 == 0) {
                addKey(container, key);
            }
        }
    }
}
