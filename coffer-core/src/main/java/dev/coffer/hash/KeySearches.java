package dev.coffer.hash;

import dev.coffer.internal.TextKeys;
import dev.coffer.internal.storage.Guards;

/** The searches of an {@link ObjectKeyTable} that start from something other than one key. */
final class KeySearches {
    private KeySearches() {}

    /** Returns the index of the {@code String} key with some text, or -1. */
    static int indexOfText(ObjectKeyTable<?, ?> table, CharSequence text, int from, int to) {
        int seen = table.currentStamp();
        boolean blind = table.isCaseBlind();
        int code = TextKeys.hash(text, from, to, blind);
        if (table.wayBits != 0) {
            int way = TextKeys.seededHash(text, from, to, blind, table.multiplier);
            code = Ways.codeOf(code, way, table.wayBits);
        }
        long hash = table.hash(code);
        int slot = table.candidateAfter(-1, hash);
        while (slot >= 0
                && !(table.keys[table.indexIn(slot)] instanceof String key
                        && TextKeys.matches(text, from, to, key, blind))) {
            table.checkUnchangedSince(seen);
            slot = table.candidateAfter(slot, hash);
        }
        table.checkUnchangedSince(seen);
        return table.indexIn(slot);
    }

    /** Returns the index of the key that a probe stands for, or -1. */
    static <K, P> int indexOfProbe(
            ObjectKeyTable<K, ?> table, P probe, KeyLookup<? super P, ? super K> lookup) {
        int seen = table.currentStamp();
        int code = lookup.hash(probe);
        table.checkUnchangedSince(seen);
        int ways = 1 << table.wayBits;
        if (ways > table.size()) {
            int index = table.indexFrom(0);
            while (index >= 0 && !matches(table, index, probe, lookup)) {
                index = table.indexFrom(index + 1);
            }
            return index;
        }
        for (int way = 0; way < ways; way++) {
            long hash = table.hash(Ways.codeOf(code, way, table.wayBits));
            int slot = table.candidateAfter(-1, hash);
            for (; slot >= 0; slot = table.candidateAfter(slot, hash)) {
                if (matches(table, table.indexIn(slot), probe, lookup)) {
                    return table.indexIn(slot);
                }
            }
        }
        return -1;
    }

    /** Writes the cursors of so many keys, with their cache misses under way together. */
    @SuppressWarnings("ReferenceEquality")
    static <K> void findBatch(
            ObjectKeyTable<K, ?> table, K[] wanted, int from, long[] work, int at, int count) {
        for (int i = 0; i < count; i++) {
            work[at + i] = table.hash(table.codeOf(wanted[from + i]));
        }
        table.hashesToCandidates(work, at, count);
        for (int i = at; i < at + count; i++) {
            work[i] = table.indexIn((int) work[i]);
        }
        fetchKeys(table, work, at, count);
        for (int i = 0; i < count; i++) {
            int index = (int) work[at + i];
            K key = wanted[from + i];
            boolean settled =
                    index < 0 || table.keys[index] == key || table.equal(key, table.keys[index]);
            work[at + i] = Guards.cursorAt(table, settled ? index : table.indexOf(key));
        }
    }

    /** Each loop follows one more link: to the key, its class, and a string's text. */
    private static void fetchKeys(ObjectKeyTable<?, ?> table, long[] work, int at, int count) {
        var keys = table.keys;
        long sum = 0;
        for (int i = at; i < at + count; i++) {
            sum += work[i] >= 0 && keys[(int) work[i]] != null ? 1 : 0;
        }
        for (int i = at; i < at + count; i++) {
            sum += work[i] >= 0 && keys[(int) work[i]] instanceof String ? 1 : 0;
        }
        for (int i = at; i < at + count; i++) {
            sum += work[i] >= 0 && keys[(int) work[i]] instanceof String text ? text.length() : 0;
        }
        ControlWords.keep(sum);
    }

    private static <K, P> boolean matches(
            ObjectKeyTable<K, ?> table,
            int index,
            P probe,
            KeyLookup<? super P, ? super K> lookup) {
        int seen = table.currentStamp();
        boolean matches = lookup.matches(probe, table.keyIn(index));
        table.checkUnchangedSince(seen);
        return matches;
    }
}
