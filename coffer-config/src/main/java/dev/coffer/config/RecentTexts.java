package dev.coffer.config;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The strings that reads have made lately, so that a repeated read makes none. They are held only
 * weakly: any collection may take them all, as it would have had they not been kept. So they cost
 * the budget nothing.
 *
 * <p>Readers race here with no lock. A slot is claimed for one key for good, so whatever text a
 * reader sees there is right. A table that fills up is replaced by an empty one.
 */
final class RecentTexts {
    private static final int FEWEST_SLOTS = 128;
    private static final int MOST_SLOTS = 1 << 15;
    private static final int GROWTH = 2;
    private static final int MOST_PROBES = 16;
    private static final VarHandle KEY = MethodHandles.arrayElementVarHandle(long[].class);

    private WeakReference<@Nullable Table> current = new WeakReference<>(null);

    private static final class Table {
        final long[] keys;
        final @Nullable String[] texts;
        int count;

        Table(int slots) {
            keys = new long[slots];
            texts = new String[slots];
        }
    }

    /** Returns the key of a value. Neither half is zero, so no half of a key passes for one. */
    static long keyOf(int sourceNumber, int reference) {
        return ((long) (sourceNumber | Integer.MIN_VALUE) << Integer.SIZE) | (reference + 1L);
    }

    @Nullable String find(long key) {
        Table table = current.get();
        if (table == null) {
            return null;
        }
        int home = homeOf(key, table.keys.length);
        return table.keys[home] == key ? table.texts[home] : findAwayFromHome(table, home, key);
    }

    private static @Nullable String findAwayFromHome(Table table, int home, long key) {
        long[] keys = table.keys;
        for (int probe = 1; probe < MOST_PROBES; probe++) {
            int slot = (home + probe) & (keys.length - 1);
            long found = keys[slot];
            if (found == key) {
                return table.texts[slot];
            }
            if (found == 0) {
                break;
            }
        }
        return null;
    }

    void add(long key, String text) {
        Table table = current.get();
        if (table == null || 2 * ++table.count > table.keys.length) {
            int slots = table == null ? FEWEST_SLOTS : GROWTH * table.keys.length;
            table = new Table(Math.min(slots, MOST_SLOTS));
            current = new WeakReference<>(table);
        }
        int home = homeOf(key, table.keys.length);
        for (int probe = 0; probe < MOST_PROBES; probe++) {
            int slot = (home + probe) & (table.keys.length - 1);
            if (table.keys[slot] == 0 && KEY.compareAndSet(table.keys, slot, 0L, key)) {
                table.texts[slot] = text;
                return;
            }
        }
    }

    private static int homeOf(long key, int slots) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slots - 1));
    }
}
