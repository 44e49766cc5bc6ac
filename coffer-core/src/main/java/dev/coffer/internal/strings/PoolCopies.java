package dev.coffer.internal.strings;

import dev.coffer.internal.storage.Containers;
import dev.coffer.internal.storage.Guards;
import dev.coffer.memory.Overflow;
import dev.coffer.text.StringPool;
import java.util.function.Function;

/** The steps of an exact copy of a {@link StringPool}, into one that exists or into a new one. */
public final class PoolCopies {
    private PoolCopies() {}

    /** Does {@link StringPool#copy}. */
    public static StringPool of(
            StringPool original, Function<StringPool, StringCapacities> capacitiesOf) {
        StringTable table = Pools.tableOf(original);
        Guards.checkReadable(table);
        int seen = Guards.stampOf(table);
        StringPool copy = original.emptyCopy(table.allocator());
        boolean isWhole = false;
        try {
            Integer fixedStrings = Containers.occupancyOf(table).fixedCapacity();
            if (fixedStrings != null) {
                int fixedBytes = capacitiesOf.apply(original).fixedBytes();
                Overflow overflow = table.refusesToSpill() ? Overflow.REFUSE : Overflow.SPILL;
                capacitiesOf.apply(copy).fix(fixedStrings, fixedBytes, overflow);
                table.checkUnchangedSince(seen);
            }
            copy.copyFrom(original);
            isWhole = true;
        } finally {
            if (!isWhole) {
                copy.release();
            }
        }
        return copy;
    }

    /** Does {@link StringPool#copyFrom}. */
    @SuppressWarnings("ReferenceEquality")
    public static void overwrite(StringPool target, StringPool source) {
        target.prepareCopyFrom(source);
        StringTable into = Pools.tableOf(target);
        StringTable from = Pools.tableOf(source);
        if (source != target) {
            // Clearing may read the strings, so it comes before they are overwritten.
            target.clear();
            into.blocks().write(0, from.blocks(), 0, source.byteCount());
        }
        into.copyFrom(from);
    }

    /** Does {@link StringPool#prepareCopyFrom}, given the parts of the target. */
    public static void prepare(StringTable table, StringCapacities capacities, StringPool source) {
        StringTable from = Pools.tableOf(source);
        int seen = Guards.stampOf(from);
        // With enough storage the index is about to be overwritten, so it need not be laid out. A
        // growth takes the source's room, so that its index can be copied and not built again.
        int strings = table.isFixed() ? source.size() : from.room();
        capacities.grow(source.size() > table.capacity() ? strings : 0, source.byteCount());
        from.checkUnchangedSince(seen);
    }
}
