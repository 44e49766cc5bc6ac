package dev.coffer.config;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The strings that reads have made lately, so that a repeated read makes none. They are held only
 * weakly: any collection may take them all, as it would have had they not been kept. So they cost
 * the budget nothing.
 *
 * <p>Readers race here with no lock. An entry is immutable and names its value, so a lost or late
 * write costs only a miss.
 */
final class RecentTexts {
    private static final int FEWEST_SLOTS = 64;
    private static final int MOST_SLOTS = 1 << 16;
    private static final int GROWTH = 4;

    private WeakReference<@Nullable Entry @Nullable []> table = new WeakReference<>(null);
    private int added;

    /** No record, since JOL cannot measure a store that holds one. */
    private static final class Entry {
        final Object source;
        final int reference;
        final String text;

        Entry(Object source, int reference, String text) {
            this.source = source;
            this.reference = reference;
            this.text = text;
        }

        @SuppressWarnings("ReferenceEquality")
        boolean isOf(Object otherSource, int otherReference) {
            return reference == otherReference && source == otherSource;
        }
    }

    @Nullable String find(Object source, int reference, int hash) {
        @Nullable Entry[] entries = table.get();
        if (entries == null) {
            return null;
        }
        int slot = slotFor(hash, entries.length);
        Entry entry = entries[slot];
        if (entry != null && entry.isOf(source, reference)) {
            return entry.text;
        }
        entry = entries[slot ^ 1];
        return entry != null && entry.isOf(source, reference) ? entry.text : null;
    }

    void add(Object source, int reference, int hash, String text) {
        @Nullable Entry[] entries = table.get();
        if (entries == null || (entries.length < MOST_SLOTS && ++added > entries.length / GROWTH)) {
            entries = new Entry[entries == null ? FEWEST_SLOTS : GROWTH * entries.length];
            table = new WeakReference<>(entries);
            added = 0;
        }
        int slot = slotFor(hash, entries.length);
        if (entries[slot] != null) {
            entries[slot ^ 1] = entries[slot];
        }
        entries[slot] = new Entry(source, reference, text);
    }

    private static int slotFor(int hash, int slots) {
        return (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots - 1);
    }
}
