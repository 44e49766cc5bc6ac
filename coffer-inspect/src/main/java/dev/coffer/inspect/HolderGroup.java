package dev.coffer.inspect;

import dev.coffer.memory.BudgetState;
import dev.coffer.memory.Holder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The holders of one name and class in one budget, added up. Most programs that have a great many
 * containers make them in a few places, and so give them a few names.
 */
record HolderGroup(
        Key key, long count, long chargedBytes, long reservedBytes, long usedBytes, long blocks) {
    record Key(String budget, Holder.Kind kind, String name, String type) {}

    static List<HolderGroup> of(MemorySnapshot snapshot) {
        return snapshot.budgets().stream().flatMap(budget -> of(budget).stream()).toList();
    }

    static List<HolderGroup> of(BudgetState budget) {
        Map<Key, HolderGroup> groups = new LinkedHashMap<>();
        for (Holder holder : budget.holders()) {
            Key key = new Key(budget.path(), holder.kind(), holder.name(), holder.type());
            HolderGroup alone =
                    new HolderGroup(
                            key,
                            1,
                            holder.chargedBytes(),
                            holder.reservedBytes(),
                            holder.usedBytes(),
                            holder.blockMap() == null ? 0 : holder.blockMap().blockCount());
            groups.merge(key, alone, HolderGroup::plus);
        }
        return List.copyOf(groups.values());
    }

    long unusedBytes() {
        return Math.max(reservedBytes - usedBytes, 0);
    }

    private HolderGroup plus(HolderGroup other) {
        return new HolderGroup(
                key,
                count + other.count,
                chargedBytes + other.chargedBytes,
                reservedBytes + other.reservedBytes,
                usedBytes + other.usedBytes,
                blocks + other.blocks);
    }
}
