package dev.coffer.internal.strings;

import dev.coffer.memory.Overflow;
import java.util.Locale;
import java.util.Objects;

/** Changes a pool's two capacities, its table's and its blocks', together or not at all. */
public final class StringCapacities {
    private final StringTable table;
    private final StringBlocks blocks;
    private int fixedBytes;
    private int spillCount;

    /** The ways to change the table's capacity. A lambda in their place would be garbage. */
    private enum Resize {
        AT_LEAST,
        EXACTLY,
        FIX_AND_REFUSE,
        FIX_AND_SPILL
    }

    public StringCapacities(StringTable table, StringBlocks blocks) {
        this.table = table;
        this.blocks = blocks;
    }

    public static void check(int strings, int bytes) {
        if (strings < 0
                || strings > StringTable.MAX_STRINGS
                || bytes < 0
                || bytes > BlockStorage.MAX_CAPACITY) {
            throw new IllegalArgumentException(
                    String.format(
                            Locale.ROOT,
                            "capacity must be from 0 to %d strings and %d bytes, not %d and %d",
                            StringTable.MAX_STRINGS,
                            BlockStorage.MAX_CAPACITY,
                            strings,
                            bytes));
        }
    }

    public int fixedBytes() {
        return fixedBytes;
    }

    public int spillCount() {
        return spillCount;
    }

    /** Turns a new pool into a fixed one, and takes its storage. */
    public void fix(int strings, int bytes, Overflow overflow) {
        check(strings, bytes);
        boolean spills = Objects.requireNonNull(overflow, "overflow") == Overflow.SPILL;
        fixedBytes = bytes;
        resize(spills ? Resize.FIX_AND_SPILL : Resize.FIX_AND_REFUSE, strings, bytes);
    }

    public void set(int strings, int bytes) {
        check(strings, bytes);
        if (strings < table.size() || bytes < table.end()) {
            throw new IllegalArgumentException(
                    String.format(
                            Locale.ROOT,
                            "%s needs room for its %d strings and %d bytes, not %d and %d",
                            table.name(),
                            table.size(),
                            table.end(),
                            strings,
                            bytes));
        }
        admit(bytes);
        resize(Resize.EXACTLY, strings, Math.max(bytes, fixedBytes));
    }

    public void release() {
        table.release();
        blocks.stage(table.allocator(), 0);
        blocks.settle(table.allocator(), true);
    }

    /**
     * Makes room for one more string, and returns whether that took a growth. After one, the seed
     * may be new, and a budget's handler may have changed the text.
     */
    public boolean growFor(long length) {
        if (table.hasRoom() && length <= blocks.capacity() - table.end()) {
            return false;
        }
        if (table.size() == StringTable.MAX_STRINGS) {
            throw table.refusal(
                    String.format(
                            Locale.ROOT,
                            " cannot hold more than %d strings. Spread them over several pools",
                            StringTable.MAX_STRINGS));
        }
        grow(table.size() + 1, table.end() + length);
        return true;
    }

    /** A fixed pool that was released takes all its bytes again with its first string. */
    public void grow(int strings, long bytes) {
        admit(bytes);
        int target = blocks.capacity();
        if (bytes > target || (strings > 0 && fixedBytes > target)) {
            target = bytes <= fixedBytes ? fixedBytes : BlockStorage.roundUp((int) bytes);
        }
        resize(Resize.AT_LEAST, strings, target);
    }

    private void admit(long bytes) {
        if (table.refusesToSpill() && bytes > fixedBytes) {
            throw table.refusal(
                    " is full: it is fixed at "
                            + fixedBytes
                            + " bytes and needs room for "
                            + bytes
                            + ". Fix it at more, or pass Overflow.SPILL");
        }
        if (bytes > BlockStorage.MAX_CAPACITY) {
            throw table.refusal(
                    String.format(
                            Locale.ROOT,
                            " cannot hold %d bytes; its limit is %d"
                                    + ". Spread the strings over several pools",
                            bytes,
                            BlockStorage.MAX_CAPACITY));
        }
    }

    /** The blocks are staged first, since they alone can be given back without a new request. */
    private void resize(Resize how, int strings, int bytes) {
        int tableSpills = table.spillCount();
        boolean bytesSpill = table.isFixed() && bytes > Math.max(blocks.capacity(), fixedBytes);
        boolean granted = false;
        table.beginForeignCall();
        try {
            try {
                blocks.stage(table.allocator(), bytes);
            } finally {
                table.endForeignCall();
            }
            switch (how) {
                case AT_LEAST -> table.ensureCapacity(strings);
                case EXACTLY -> table.setCapacity(strings);
                case FIX_AND_REFUSE -> table.makeFixed(strings, Overflow.REFUSE);
                case FIX_AND_SPILL -> table.makeFixed(strings, Overflow.SPILL);
            }
            granted = true;
        } finally {
            blocks.settle(table.allocator(), granted);
            if (!granted) {
                table.allocator().trim();
            }
        }
        if (bytesSpill || table.spillCount() > tableSpills) {
            spillCount++;
        }
    }
}
