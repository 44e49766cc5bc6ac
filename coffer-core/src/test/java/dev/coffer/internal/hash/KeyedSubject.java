package dev.coffer.internal.hash;

import dev.coffer.contract.Subject;
import dev.coffer.memory.Container;
import java.util.Random;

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
        for (Random keys = new Random(1); table.upkeep.reseedCount == 0; ) {
            int key = 1 << 30 | keys.nextInt(1 << 30);
            if (table.slots == 0 || slotOf(table, key) <= table.slots / 256) {
                addKey(container, key);
            }
        }
    }

    /** Returns the slot that a key's hash names. An object key's hash code is the key. */
    static int slotOf(HashTable<?> table, long key) {
        if (table instanceof LongChains) {
            return LongChains.hash(key, table.multiplier) & (table.slots - 1);
        }
        return table.load() == Load.CHAINED
                ? Buckets.hash((int) key, table.multiplier) & (table.slots - 1)
                : Seats.ownSlot(key * table.multiplier, table.slots);
    }
}
