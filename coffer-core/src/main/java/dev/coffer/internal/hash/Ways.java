package dev.coffer.internal.hash;

import dev.coffer.internal.ValueKeys;
import org.jspecify.annotations.Nullable;

/**
 * Parts object keys that share a hash code. A table that meets many gives each code several
 * <em>ways</em>, and a seeded hash of a key's value picks the one that it goes by.
 *
 * <p>A search by key therefore tries one way. A search that knows only the code tries them all, so
 * a table opens no more than its collisions call for: a few for ordinary ids.
 */
public final class Ways {
    /** Each widening rehashes the table, so it multiplies the ways by eight. */
    private static final int BITS_PER_WIDENING = 3;

    private static final int MAX_BITS = 30;

    /** Ordinary strings never need a way for every so many keys. Crafted ones get all at once. */
    private static final int KEYS_PER_WAY = 8;

    /** So many equal codes in one chain are no accident. */
    private static final int SUSPICIOUS_CODES = 4;

    /** Keeps the ways of neighbouring codes from meeting. */
    private static final int STRIDE = 0x9e3779b9;

    private Ways() {}

    /** Returns the code of a way, which the low bits of a number pick. Way 0 keeps the code. */
    public static int codeOf(int plainCode, int number, int wayBits) {
        return plainCode + (number & ((1 << wayBits) - 1)) * STRIDE;
    }

    /** Returns the bits for a table's ways: more than now if its readable keys share codes. */
    public static int bitsNeeded(
            HashTable<?> table,
            int[] stubs,
            int[] links,
            int[] codes,
            @Nullable Object[] keys,
            int wayBits) {
        for (int slot = 0; slot < table.slots; slot++) {
            int first = stubs[slot] == 0 ? -1 : Buckets.indexIn(stubs[slot], table.slots);
            Object key = first < 0 ? null : keys[first];
            if (ValueKeys.isReadable(key)
                    && sharers(links, codes, first, table.slots) >= SUSPICIOUS_CODES) {
                int wider = Math.min(wayBits + BITS_PER_WIDENING, MAX_BITS);
                boolean crafted =
                        key instanceof String
                                && wayBits > 0
                                && table.size() >>> wider < KEYS_PER_WAY;
                return crafted ? MAX_BITS : wider;
            }
        }
        return wayBits;
    }

    /** Counts the entries in a chain that have the code of its first. */
    private static int sharers(int[] links, int[] codes, int first, int slots) {
        int sharers = 1;
        for (int stub = links[first]; stub != 0; stub = links[Buckets.indexIn(stub, slots)]) {
            sharers += codes[Buckets.indexIn(stub, slots)] == codes[first] ? 1 : 0;
        }
        return sharers;
    }
}
