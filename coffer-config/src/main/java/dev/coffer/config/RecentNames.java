package dev.coffer.config;

import dev.coffer.memory.ArrayType;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * The ids of names that callers gave lately. A literal comes back as the same object, so finding it
 * here reads none of its text. Nothing allocates.
 *
 * <p>Readers may add names at the same time. A slot's stamp has the id in its low half. The high
 * half counts the writes, and is odd during one. A name counts only if the stamp was even and the
 * same both before and after it was read.
 */
final class RecentNames {
    static final int ABSENT = -1;

    private static final int FEWEST_SLOTS = 32;
    private static final int MOST_SLOTS = 2048;
    private static final int LONGEST = 64;
    private static final long WRITING = 1L << Integer.SIZE;
    private static final VarHandle STAMP = MethodHandles.arrayElementVarHandle(long[].class);
    private static final VarHandle NAME = MethodHandles.arrayElementVarHandle(String[].class);

    private final long[] stamps;
    private final @Nullable String[] names;

    RecentNames(int nameCount) {
        stamps = new long[slotsFor(nameCount)];
        names = new String[stamps.length];
    }

    long bytes() {
        return ArrayType.LONG.bytesFor(stamps.length) + ArrayType.OBJECT.bytesFor(names.length);
    }

    int idOf(String name) {
        int slot = slotFor(name);
        int id = idAt(slot, name);
        return id >= 0 ? id : idAt(slot ^ 1, name);
    }

    void add(String name, int id) {
        int slot = slotFor(name);
        // Of a pair of slots, the one with fewer writes is empty or has the older name.
        if ((stamps[slot ^ 1] >>> Integer.SIZE) < (stamps[slot] >>> Integer.SIZE)) {
            slot ^= 1;
        }
        long stamp = (long) STAMP.getAcquire(stamps, slot);
        if (name.length() <= LONGEST
                && (stamp & WRITING) == 0
                && STAMP.compareAndSet(stamps, slot, stamp, stamp + WRITING)) {
            NAME.setRelease(names, slot, name);
            STAMP.setRelease(stamps, slot, ((stamp & -WRITING) + 2 * WRITING) | id);
        }
    }

    private int idAt(int slot, String name) {
        long stamp = (long) STAMP.getAcquire(stamps, slot);
        return name.equals((String) NAME.getAcquire(names, slot))
                        && stamps[slot] == (stamp & ~WRITING)
                ? (int) stamp
                : ABSENT;
    }

    private int slotFor(String name) {
        return (name.hashCode() * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(stamps.length - 1);
    }

    private static int slotsFor(int nameCount) {
        return Math.min(Math.max(4 * Integer.highestOneBit(nameCount), FEWEST_SLOTS), MOST_SLOTS);
    }
}
