package dev.coffer.inspect;

import dev.coffer.memory.BudgetState;
import dev.coffer.memory.Holder;
import dev.coffer.memory.Holder.Occupancy;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A capacity for the fixed containers that share a budget, a name, a class and a fixed capacity. It
 * is only as good as the run that was measured.
 *
 * @param budget the path of their budget
 * @param count how many they are
 * @param highWaterMark the most elements that any of them has held
 * @param spillCount their spills in all
 * @param suggestedCapacity the high-water mark and a quarter, rounded up to two digits; unless the
 *     verdict says otherwise
 * @param byteChange about what the suggestion would add to all their fixed storage; negative if it
 *     would save
 */
public record SizeAdvice(
        String budget,
        String name,
        String type,
        int count,
        int fixedCapacity,
        int highWaterMark,
        long spillCount,
        Verdict verdict,
        int suggestedCapacity,
        long byteChange) {
    private static final MathContext UP_TO_TWO_DIGITS = new MathContext(2, RoundingMode.UP);

    /** How the capacity suits the high-water mark, the most urgent first. */
    public enum Verdict {
        /** It has outgrown its fixed capacity. */
        SPILLED,
        /** It has been full, and so may have refused more. Twice the capacity is suggested. */
        FULL,
        /** It has less than a quarter of its high-water mark to spare. */
        TIGHT,
        /** It is more than twice the suggestion. */
        OVERSIZED,
        /** It has never held anything, so the run says nothing. Its capacity is suggested. */
        UNUSED,
        /** It has room to spare, and not too much. */
        FITS,
        /** It is a ring or a cache, which is meant to fill. Its capacity is suggested. */
        EVICTS
    }

    private record Key(String budget, String name, String type, int capacity, boolean evicts) {}

    /** What is known of the containers of one key. */
    private static final class Evidence {
        int count;
        int highWaterMark;
        int largestCapacity;
        long spillCount;
        double bytesPerElement;

        void add(Holder holder, Occupancy occupancy) {
            count++;
            highWaterMark = Math.max(highWaterMark, occupancy.highWaterMark());
            largestCapacity = Math.max(largestCapacity, occupancy.capacity());
            spillCount += occupancy.spillCount();
            bytesPerElement += (double) holder.reservedBytes() / Math.max(occupancy.capacity(), 1);
        }

        Verdict verdict(Key key) {
            if (spillCount > 0) {
                return Verdict.SPILLED;
            }
            if (highWaterMark == 0) {
                return Verdict.UNUSED;
            }
            if (2L * withHeadroom(highWaterMark) < key.capacity) {
                return Verdict.OVERSIZED;
            }
            if (key.evicts) {
                return Verdict.EVICTS;
            }
            if (highWaterMark >= key.capacity) {
                return Verdict.FULL;
            }
            return 5L * highWaterMark > 4L * key.capacity ? Verdict.TIGHT : Verdict.FITS;
        }

        int suggestion(Key key, Verdict verdict) {
            return switch (verdict) {
                // A call of ensureCapacity can spill with no element to show for it.
                case SPILLED ->
                        highWaterMark > key.capacity
                                ? withHeadroom(highWaterMark)
                                : Math.max(largestCapacity, key.capacity);
                case FULL -> (int) Math.min(2L * key.capacity, Integer.MAX_VALUE);
                case TIGHT, OVERSIZED -> withHeadroom(highWaterMark);
                case FITS -> Math.min(withHeadroom(highWaterMark), key.capacity);
                case UNUSED, EVICTS -> key.capacity;
            };
        }

        SizeAdvice advise(Key key) {
            Verdict verdict = verdict(key);
            int suggested = suggestion(key, verdict);
            return new SizeAdvice(
                    key.budget,
                    key.name,
                    key.type,
                    count,
                    key.capacity,
                    highWaterMark,
                    spillCount,
                    verdict,
                    suggested,
                    Math.round(bytesPerElement * (suggested - key.capacity)));
        }
    }

    static List<SizeAdvice> of(MemorySnapshot snapshot) {
        Map<Key, Evidence> groups = new LinkedHashMap<>();
        for (BudgetState budget : snapshot.budgets()) {
            for (Holder holder : budget.holders()) {
                Occupancy occupancy = holder.occupancy();
                if (occupancy != null && occupancy.fixedCapacity() != null) {
                    Key key =
                            new Key(
                                    budget.path(),
                                    holder.name(),
                                    holder.type(),
                                    occupancy.fixedCapacity(),
                                    occupancy.evictsWhenFull());
                    groups.computeIfAbsent(key, first -> new Evidence()).add(holder, occupancy);
                }
            }
        }
        return groups.entrySet().stream()
                .map(group -> group.getValue().advise(group.getKey()))
                .sorted(
                        Comparator.comparing(SizeAdvice::verdict)
                                .thenComparingLong(advice -> -Math.abs(advice.byteChange)))
                .toList();
    }

    private static int withHeadroom(int elements) {
        long needed = (5L * elements + 3) / 4;
        long rounded = BigDecimal.valueOf(needed).round(UP_TO_TWO_DIGITS).longValue();
        return (int) Math.min(rounded, Integer.MAX_VALUE);
    }
}
