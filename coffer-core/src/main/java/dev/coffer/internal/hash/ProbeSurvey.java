package dev.coffer.internal.hash;

import dev.coffer.hash.ProbeStats;
import dev.coffer.internal.Groups;

/** Retraces a table's searches to compute its {@link ProbeStats}. */
final class ProbeSurvey {
    private ProbeSurvey() {}

    static ProbeStats of(HashTable<?> table) {
        long probes = 0;
        long comparisons = 0;
        int worst = 0;
        for (int slot = Scans.occupiedFrom(table, 0);
                slot >= 0;
                slot = Scans.occupiedFrom(table, slot + 1)) {
            long hash = table.hashAt(slot);
            long pattern = Groups.pattern(hash);
            int length = 1;
            int group = Groups.home(hash, table.groups);
            for (; group != slot / Groups.SLOTS; group = Groups.after(group, table.groups)) {
                comparisons += Long.bitCount(Groups.matching(table.controlWord(group), pattern));
                length++;
            }
            long upToSlot = -1L >>> (Long.SIZE - Byte.SIZE * (slot % Groups.SLOTS + 1));
            comparisons +=
                    Long.bitCount(Groups.matching(table.controlWord(group), pattern) & upToSlot);
            probes += length;
            worst = Math.max(worst, length);
        }
        double entries = Math.max(table.size(), 1);
        return new ProbeStats(
                table.size(),
                table.groups * Groups.SLOTS,
                probes / entries,
                worst,
                meanMissProbes(table),
                comparisons / entries,
                table.upkeep.groupsPassed,
                table.upkeep.reseedCount);
    }

    /** Averages over every home group and overflow bit, which absent keys pick evenly. */
    private static double meanMissProbes(HashTable<?> table) {
        int groups = table.groups;
        long probes = 0;
        for (int home = 0; home < groups; home++) {
            long searching = Groups.OVERFLOW_BITS;
            int group = home;
            do {
                probes += Long.bitCount(searching);
                searching &= table.controlWord(group);
                group = Groups.after(group, groups);
            } while (searching != 0 && group != home);
        }
        return groups == 0 ? 0 : (double) probes / groups / Long.bitCount(Groups.OVERFLOW_BITS);
    }
}
