package dev.coffer.internal.hash;

import dev.coffer.internal.Failures;
import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.storage.Saving;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads the keys of a {@link PairTable}, which a save and JSON both hold as UUIDs. */
public final class SavedPairs {
    private SavedPairs() {}

    /** Adds a node's keys to a new table. The seed shows in no order, so it stays the target's. */
    public static void loadKeys(PairTable<?> table, PairTable<?> target, SavedNode in) {
        SavedColumn keys = in.rows("entries").column("key", CellType.OBJECT);
        PairSeating.seedLike(table, target);
        Saving.makeRoom(in, target, table, keys.count);
        for (int row = 0; row < keys.count; row++) {
            if (!(keys.valueAt(row) instanceof UUID key)) {
                throw Refusal.damaged("a key is not a pair of longs");
            }
            int found =
                    table.slotOrAdd(key.getMostSignificantBits(), key.getLeastSignificantBits());
            Refusal.unless(found < 0, "a key comes twice");
        }
    }

    /** Reads a key from JSON. {@link UUID#fromString} alone would drop surplus digits unseen. */
    public static UUID parse(@Nullable String text) {
        UUID key = text == null ? null : UUID.fromString(text);
        if (key == null || !key.toString().equalsIgnoreCase(text)) {
            throw new IllegalArgumentException(
                    Failures.describe(text) + " is not a key: write it as UUID.toString() does");
        }
        return key;
    }
}
