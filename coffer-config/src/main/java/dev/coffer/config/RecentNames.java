package dev.coffer.config;

import dev.coffer.text.StringPool;
import org.jspecify.annotations.Nullable;

/**
 * The ids of the names that callers gave last. A program's literals come back with their hash codes
 * ready.
 */
final class RecentNames {
    private static final int SLOTS = 256;
    private static final int LONGEST = 32;

    private final @Nullable String[] names = new String[SLOTS];
    private final int[] ids = new int[SLOTS];

    /** Returns a name's id in a pool whose ids are permanent, or a negative number. */
    int idOf(String name, StringPool pool) {
        int slot = (name.hashCode() * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(SLOTS - 1);
        if (name.equals(names[slot])) {
            return ids[slot];
        }
        int id = pool.idOf(name);
        if (id >= 0 && name.length() <= LONGEST) {
            names[slot] = name;
            ids[slot] = id;
        }
        return id;
    }
}
