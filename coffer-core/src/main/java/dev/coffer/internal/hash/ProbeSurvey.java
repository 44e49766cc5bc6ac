package dev.coffer.internal.hash;

import dev.coffer.hash.ProbeStats;
import dev.coffer.internal.Groups;

/** Retraces a table's searches to compute its {@link ProbeStats}. */
public final class ProbeSurvey {
    private long probes;
    private long comparisons;
    private int worst;

    private ProbeSurvey() {}

    /** Surveys a table of object keys. */
    public static ProbeStats ofBuckets(HashTable<?> table, int[] stubs, int[] links) {
        ProbeSurvey survey = new ProbeSurvey();
        int slots = table.slots;
        long missProbes = 0;
        for (int slot = 0; slot < slots; slot++) {
            int length = 0;
            for (int stub = stubs[slot]; stub != 0; stub = links[Buckets.indexIn(stub, slots)]) {
                int hash = (stub & Integer.MAX_VALUE & -slots) | slot;
                int match = -1;
                do {
                    match = Buckets.matchAfter(table, stubs, links, match, hash);
                    survey.comparisons++;
                } while (match != Buckets.indexIn(stub, slots));
                survey.noteHit(++length);
            }
            missProbes += Math.max(length, 1);
        }
        return survey.stats(table, (double) missProbes / Math.max(slots, 1));
    }

    /** Surveys a table of primitive keys. */
    static ProbeStats ofGroups(HashTable<?> table) {
        ProbeSurvey survey = new ProbeSurvey();
        for (int slot = Scans.occupiedFrom(table, 0);
                slot >= 0;
                slot = Scans.occupiedFrom(table, slot + 1)) {
            survey.retrace(table, slot);
        }
        return survey.stats(table, meanMissProbes(table));
    }

    private void retrace(HashTable<?> table, int slot) {
        long hash = table.hashAt(slot);
        int own = Seats.ownSlot(hash, table.slots);
        long pattern = Seats.guestTag(Seats.mark(hash)) * Groups.WAITING;
        int length = 1;
        int group = own / Groups.SLOTS;
        for (; group != slot / Groups.SLOTS; group = Seats.groupAfter(table, group)) {
            comparisons += Long.bitCount(Groups.matching(table.controlWord(group), pattern));
            length++;
        }
        long upToSlot =
                own == slot ? 0 : -1L >>> (Long.SIZE - Byte.SIZE * (slot % Groups.SLOTS + 1));
        comparisons +=
                1 + Long.bitCount(Groups.matching(table.controlWord(group), pattern) & upToSlot);
        noteHit(length);
    }

    private void noteHit(int length) {
        probes += length;
        worst = Math.max(worst, length);
    }

    private ProbeStats stats(HashTable<?> table, double meanMissProbes) {
        double entries = Math.max(table.size(), 1);
        return new ProbeStats(
                table.size(),
                table.slots,
                probes / entries,
                worst,
                meanMissProbes,
                comparisons / entries,
                table.upkeep.extraProbes,
                table.upkeep.reseedCount);
    }

    /** Averages over every home group and overflow bit, which absent keys pick evenly. */
    private static double meanMissProbes(HashTable<?> table) {
        int groups = table.groups();
        long probes = 0;
        for (int home = 0; home < groups; home++) {
            long searching = Groups.OVERFLOW_BITS;
            int group = home;
            do {
                probes += Long.bitCount(searching);
                searching &= table.controlWord(group);
                group = Seats.groupAfter(table, group);
            } while (searching != 0 && group != home);
        }
        return groups == 0 ? 0 : (double) probes / groups / Long.bitCount(Groups.OVERFLOW_BITS);
    }
}
