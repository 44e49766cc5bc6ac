package dev.coffer.internal.hash;

import dev.coffer.internal.storage.Guards;
import org.jspecify.annotations.Nullable;

/**
 * The slots of a table whose entries lie packed in other arrays.
 *
 * <p>The entries whose hashes name one slot form a chain. The slot holds a <em>stub</em> for the
 * first, and each entry's link holds one for the next. Zero stands for none. From the top down, a
 * stub has the sign bit, the high bits of its key's hash, a bit that says whether the chain goes
 * on, and the entry's index. So most searches read one {@code int}, and then only the key that they
 * want.
 */
public final class Buckets {
    // The parts of a table's layout.
    public static final int STUBS = 1;
    public static final int LINKS = 2;
    public static final int CODES = 3;
    public static final int KEYS = 4;

    /** Random keys that meet a chain of two or more seldom meet a longer one than this. */
    private static final int LENGTH_ALLOWED = 3;

    private Buckets() {}

    /** Spreads a hash code over 31 bits, of which the lowest name its slot. */
    public static int hash(int code, long multiplier) {
        return (int) ((code * multiplier) >>> 33);
    }

    /** Returns whether a stub may be that of a key with this hash. */
    public static boolean matches(int stub, int hash, int slots) {
        return ((stub ^ hash) & -2 * slots) == Integer.MIN_VALUE;
    }

    public static int indexIn(int stub, int slots) {
        return stub & (slots - 1);
    }

    /** Puts a new entry at the front of its chain. */
    public static void add(HashTable<?> table, int[] stubs, int[] links, int hash, int index) {
        int second = push(stubs, links, table.slots, hash, index);
        if ((second & table.slots) != 0) {
            noteChain(table, links, second);
        }
    }

    /** Reports the writes of an {@link #add} to any history. */
    public static void touchForAdd(HashTable<?> table, int hash, int index) {
        Guards.touched(table, STUBS, hash & (table.slots - 1));
        Guards.touched(table, LINKS, index);
    }

    /** Reports the writes of a {@link #remove} to any history. */
    public static void touchForRemoval(
            HashTable<?> table, int[] stubs, int[] links, int hash, int index) {
        int slot = Guards.touched(table, STUBS, hash & (table.slots - 1));
        int twoBefore = -1;
        int before = -1;
        for (int at = indexIn(stubs[slot], table.slots);
                at != index;
                at = indexIn(links[at], table.slots)) {
            twoBefore = before;
            before = at;
        }
        Guards.touchRange(table, LINKS, Math.max(before, 0), before + 1);
        Guards.touchRange(table, LINKS, Math.max(twoBefore, 0), twoBefore + 1);
    }

    /** Takes an entry out of its chain. */
    public static void remove(int[] stubs, int[] links, int slots, int hash, int index) {
        int slot = hash & (slots - 1);
        int stub = stubs[slot];
        if (indexIn(stub, slots) == index) {
            stubs[slot] = links[index];
            return;
        }
        int twoBefore = -1;
        int before = indexIn(stub, slots);
        while (indexIn(links[before], slots) != index) {
            twoBefore = before;
            before = indexIn(links[before], slots);
        }
        links[before] = links[index];
        int cleared = slots & ~(links[index] >> 31);
        if (twoBefore < 0) {
            stubs[slot] = stub & ~cleared;
        } else {
            links[twoBefore] &= ~cleared;
        }
    }

    /** Steps through the indexes whose stubs match a hash; start with -1. */
    public static int matchAfter(
            HashTable<?> table, int[] stubs, int[] links, int previous, int hash) {
        int slots = table.slots;
        int stub = slots == 0 ? 0 : previous < 0 ? stubs[hash & (slots - 1)] : links[previous];
        while (!matches(stub, hash, slots)) {
            if ((stub & slots) == 0) {
                return table.none();
            }
            stub = links[indexIn(stub, slots)];
        }
        return indexIn(stub, slots);
    }

    /**
     * Makes all chains anew from the entries' codes, and so calls no key's methods. Older entries
     * come first, since in skewed traffic they tend to be the popular ones.
     *
     * @param keys null at the indexes below the table's span that are not in use
     * @return whether the distinct codes are spread as well as random ones
     */
    public static boolean rehash(
            HashTable<?> table, int[] stubs, int[] links, int[] codes, @Nullable Object[] keys) {
        int slots = table.slots;
        int collisions = 0;
        for (int index = table.span() - 1; index >= 0; index--) {
            if (keys[index] != null) {
                collisions +=
                        restore(stubs, links, slots, hash(codes[index], table.multiplier), index);
            }
        }
        return areSpread(table, collisions);
    }

    /**
     * Does one step of a rehash. Returns 1 if that met a key with another hash, and otherwise 0.
     */
    static int restore(int[] stubs, int[] links, int slots, int hash, int index) {
        int second = push(stubs, links, slots, hash, index);
        return (second & -((second ^ hash) & -2 * slots & Integer.MAX_VALUE)) >>> 31;
    }

    static boolean areSpread(HashTable<?> table, int collisions) {
        return table.slots <= Load.CHAINED.leastSlots || Seeds.areFew(collisions, table);
    }

    /**
     * Returns whether the chains hold as many entries as the table, and say truly where they end.
     */
    public static boolean areSound(HashTable<?> table, int[] stubs, int[] links) {
        int slots = table.slots;
        int left = table.entries();
        for (int slot = 0; slot < stubs.length; slot++) {
            for (int stub = stubs[slot]; stub != 0; stub = links[indexIn(stub, slots)]) {
                if (slot >= slots
                        || --left < 0
                        || ((stub & slots) == 0) != (links[indexIn(stub, slots)] == 0)) {
                    return false;
                }
            }
        }
        return left == 0;
    }

    /** Returns the stub that was first before. It has no branch for a processor to mispredict. */
    private static int push(int[] stubs, int[] links, int slots, int hash, int index) {
        int slot = hash & (slots - 1);
        int second = stubs[slot];
        links[index] = second;
        stubs[slot] = Integer.MIN_VALUE | (hash & -2 * slots) | (slots & second >> 31) | index;
        return second;
    }

    private static void noteChain(HashTable<?> table, int[] links, int first) {
        if (table.slots > Load.CHAINED.leastSlots) {
            int length = 1;
            for (int stub = first;
                    (stub & table.slots) != 0;
                    stub = links[indexIn(stub, table.slots)]) {
                length++;
            }
            table.upkeep.extraProbes += length - 1;
            Seeds.addStrain(table, length - LENGTH_ALLOWED);
        }
    }
}
