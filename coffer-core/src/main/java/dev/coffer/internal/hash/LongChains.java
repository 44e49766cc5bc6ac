package dev.coffer.internal.hash;

import dev.coffer.hash.ProbeStats;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The table that a cache of {@code long} keys embeds. It keeps each key at the index of the cache's
 * entry, in {@link Buckets}. A cache spends its life full and churning, which chains bear much
 * better than {@link Seats} do. It is never walked, copied or summed on its own.
 *
 * @hidden
 */
public final class LongChains extends HashTable<LongChains> {
    public static final StorageLayout LAYOUT =
            Load.CHAINED
                    .controlLayout(LongChains.class)
                    .plus(ArrayType.INT, Load.CHAINED::slotsFor)
                    .plus(ArrayType.INT, capacity -> capacity)
                    .plus(ArrayType.LONG, capacity -> capacity);

    /** Stands in the links for an index that is not in use. It is no stub, as it is positive. */
    private static final int HOLE = 1;

    private int[] stubs = ArrayType.INT.empty();
    private int[] links = ArrayType.INT.empty();
    private long[] keys = ArrayType.LONG.empty();

    /** One more than the greatest index that has been in use. */
    private int end;

    public LongChains() {
        super(ArrayAllocator.plain());
    }

    /**
     * Spreads a key. The first multiplication is for its highest bits, which would reach no slot.
     */
    static int hash(long key, long multiplier) {
        return Buckets.hash((int) ((key * multiplier) >>> 32), multiplier);
    }

    public long keyIn(int index) {
        return keys[index];
    }

    /** Returns a key's index, or -1. */
    public int indexOf(long key) {
        if (slots == 0) {
            return -1;
        }
        int hash = hash(key, multiplier);
        int stub = stubs[hash & (slots - 1)];
        while (true) {
            int index = Buckets.indexIn(stub, slots);
            if (Buckets.matches(stub, hash, slots) && keys[index] == key) {
                return index;
            }
            if ((stub & slots) == 0) {
                return -1;
            }
            stub = links[index];
        }
    }

    /** Adds a key that is absent, at a hole or just past the indexes in use. There must be room. */
    public void add(long key, int index) {
        if (size >= threshold()) {
            makeRoom();
        }
        Buckets.add(this, stubs, links, hash(key, multiplier), index);
        keys[index] = key;
        end = Math.max(end, index + 1);
        size++;
    }

    @Override
    public void removeIndex(int index) {
        Buckets.remove(stubs, links, slots, hash(keys[index], multiplier), index);
        links[index] = HOLE;
        size--;
    }

    /** Moves the keys at or past the size to the holes below it that an array names for them. */
    public void closeHoles(int[] targets) {
        for (int index = indexFrom(size); index >= 0; index = indexFrom(index + 1)) {
            int hash = hash(keys[index], multiplier);
            Buckets.remove(stubs, links, slots, hash, index);
            Buckets.add(this, stubs, links, hash, targets[index]);
            keys[targets[index]] = keys[index];
        }
        end = size;
    }

    @Override
    public LongChains emptyCopy(ArrayAllocator allocator) {
        throw new AssertionError("only the cache is copied");
    }

    @Override
    protected long addToChecksum(long checksum) {
        throw new AssertionError("only the cache is summed");
    }

    @Override
    protected void putBoxed(@Nullable Object key, @Nullable Object value) {
        throw new AssertionError("a cache has no writable view");
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Load load() {
        return Load.CHAINED;
    }

    @Override
    protected Object array(int part) {
        return switch (part) {
            case 0 -> controlArray();
            case 1 -> stubs;
            case 2 -> links;
            default -> keys;
        };
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case 0 -> setControl(array);
            case 1 -> stubs = (int[]) array;
            case 2 -> links = (int[]) array;
            default -> keys = (long[]) array;
        }
    }

    @Override
    protected void leaveLayout() {
        Arrays.fill(stubs, 0, size == 0 ? 0 : slots, 0);
    }

    @Override
    protected boolean redistribute(int oldSlots, boolean isReseeded) {
        int collisions = 0;
        for (int index = end - 1; index >= 0; index--) {
            if (links[index] != HOLE) {
                collisions +=
                        Buckets.restore(stubs, links, slots, hash(keys[index], multiplier), index);
            }
        }
        return Buckets.areSpread(this, collisions);
    }

    @Override
    protected ProbeStats survey() {
        return ProbeSurvey.ofBuckets(this, stubs, links);
    }

    @Override
    protected void copyEntries(LongChains source) {
        end = source.end;
        System.arraycopy(source.stubs, 0, stubs, 0, source.slots);
        System.arraycopy(source.links, 0, links, 0, end);
        System.arraycopy(source.keys, 0, keys, 0, end);
    }

    @Override
    protected void swapKeyState(LongChains other) {
        int myEnd = end;
        end = other.end;
        other.end = myEnd;
    }

    @Override
    protected void forgetAll() {
        leaveLayout();
        end = 0;
    }

    @Override
    protected void validateArrays() {
        require(Buckets.areSound(this, stubs, links), "the size does not match the entries");
    }

    /** With nothing for a walk to cover, the table keeps no {@link WalkGuide}. */
    @Override
    protected int span() {
        return 0;
    }

    @Override
    protected int indexFrom(int from) {
        int index = from;
        while (index < end && links[index] == HOLE) {
            index++;
        }
        return index < end ? index : -1;
    }

    @Override
    protected int searchFor(int index) {
        return indexOf(keys[index]);
    }

    @Override
    protected int indexOfBoxed(@Nullable Object key) {
        return key instanceof Long boxed ? indexOf(boxed) : -1;
    }

    @Override
    protected Object boxedKey(int index) {
        return keys[index];
    }

    @Override
    protected boolean isMap() {
        return false;
    }
}
