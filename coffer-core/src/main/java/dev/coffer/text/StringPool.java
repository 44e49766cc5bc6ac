package dev.coffer.text;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.Restorable;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.foreign.KryoForm;
import dev.coffer.internal.foreign.Portable;
import dev.coffer.internal.marks.Advice;
import dev.coffer.internal.marks.StaysBehind;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.strings.PoolCopies;
import dev.coffer.internal.strings.Pools;
import dev.coffer.internal.strings.StringBlocks;
import dev.coffer.internal.strings.StringCapacities;
import dev.coffer.internal.strings.StringCoding;
import dev.coffer.internal.strings.StringHash;
import dev.coffer.internal.strings.StringTable;
import dev.coffer.internal.text.PackedBytes;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stores each distinct string once, and names it by an id: 0, 1, 2... in order of first arrival.
 * Choose it when the same names and values come up again and again, as in game data or a protocol,
 * and an {@code int} can stand for them.
 *
 * <p>The strings lie end to end as UTF-8 in blocks of 16 KiB, with no object for each. From 12,000
 * strings to 12 million, all else takes at most 12 bytes a string, and 24 a block. Interning and
 * look-ups cost the length of the text on average, and a pool that meets colliding strings picks a
 * new seed. A growth hashes every string again, and copies at most one block. {@link #clear} costs
 * no more than reading the strings, however large the pool once was.
 *
 * <p>Within the two capacities, strings and bytes, only {@link #get} and {@link #toString}
 * allocate. No string can be removed: to drop some, {@linkplain #intern(StringPool, int) intern the
 * others} into a new pool and {@link #swap}.
 *
 * <p>A pool holds only well-formed Unicode, so a text has one id whether it comes as characters or
 * as bytes. Interning a lone surrogate or malformed UTF-8 throws, and a look-up of either finds
 * nothing. Text is not normalised.
 *
 * <p>A pool is not a {@link Container}, which has one capacity, but the methods of the same names
 * keep the same rules. Any number of threads may read a pool that none of them changes. Interning a
 * string that is already there is a read, whatever the index.
 */
@StaysBehind
@DefaultSerializer(KryoForm.class)
@SuppressWarnings("serial") // No serializer makes one, so it needs no constructor for them.
public final class StringPool implements Restorable<StringPool>, Portable {
    private static final long serialVersionUID = 1;

    /** What {@code idOf} returns for text that is not in the pool. */
    public static final int ABSENT = -1;

    static {
        Pools.reachThrough(pool -> pool.table);
    }

    private final StringBlocks blocks;
    private final StringTable table;
    private final StringCapacities capacities;
    private int formerPeakBytes;

    /** Makes an empty pool on plain, uncounted arrays. */
    public StringPool() {
        this(ArrayAllocator.plain());
    }

    /** Makes an empty pool that takes storage from an allocator when it needs some. */
    public StringPool(ArrayAllocator allocator) {
        this(allocator, StringPoolIndex.TAG_GROUPS);
    }

    /** Makes an empty pool with a chosen index. */
    public StringPool(ArrayAllocator allocator, StringPoolIndex index) {
        this(new StringTable(allocator, Objects.requireNonNull(index, "index")));
    }

    private StringPool(StringTable table) {
        this.table = table;
        blocks = table.blocks();
        table.setName(StringTable.DEFAULT_NAME);
        capacities = new StringCapacities(table, blocks);
    }

    /** Makes a growable pool with room for so many strings and bytes of UTF-8, on plain arrays. */
    public static StringPool withCapacity(int strings, int bytes) {
        return withCapacity(strings, bytes, ArrayAllocator.plain());
    }

    /** Makes a growable pool that takes the storage for so many strings and bytes of UTF-8 now. */
    public static StringPool withCapacity(int strings, int bytes, ArrayAllocator allocator) {
        StringPool pool = new StringPool(allocator);
        pool.setCapacity(strings, bytes);
        return pool;
    }

    /** Makes a pool for so many strings and bytes of UTF-8 in all, which refuses more of either. */
    public static StringPool fixed(int strings, int bytes) {
        return fixed(strings, bytes, ArrayAllocator.plain(), Overflow.REFUSE);
    }

    /** Makes a pool that takes the storage for so many strings and bytes of UTF-8 at once. */
    public static StringPool fixed(
            int strings, int bytes, ArrayAllocator allocator, Overflow overflow) {
        return fixed(strings, bytes, allocator, overflow, StringPoolIndex.TAG_GROUPS);
    }

    /** Makes a fixed pool with a chosen index. */
    public static StringPool fixed(
            int strings,
            int bytes,
            ArrayAllocator allocator,
            Overflow overflow,
            StringPoolIndex index) {
        StringPool pool = new StringPool(allocator, index);
        pool.capacities.fix(strings, bytes, overflow);
        return pool;
    }

    /** Returns what {@code fixed} or {@link #setCapacity} would charge. */
    public static long bytesFor(int strings, int bytes) {
        return bytesFor(strings, bytes, StringPoolIndex.TAG_GROUPS);
    }

    /** Returns what {@code fixed} or {@link #setCapacity} would charge with a chosen index. */
    public static long bytesFor(int strings, int bytes, StringPoolIndex index) {
        StringCapacities.check(strings, bytes);
        return StringTable.bytesFor(strings, bytes, index);
    }

    /**
     * Returns the id of a text, adding it if it is new.
     *
     * @throws IllegalArgumentException if it holds a lone surrogate
     */
    public int intern(CharSequence text) {
        return intern(text, 0, text.length());
    }

    /**
     * Returns the id of {@code text[from..to)}, adding it if it is new.
     *
     * @throws IllegalArgumentException if it holds a lone surrogate, or half of a pair
     */
    public int intern(CharSequence text, int from, int to) {
        long hash = hash(text, from, to);
        int id = table.find(hash, text, from, to, true);
        return id != ABSENT ? id : add(hash, text, from, to);
    }

    /**
     * Returns the id of the text in {@code utf8[from..to)}, adding a copy if it is new.
     *
     * @throws IllegalArgumentException if the bytes are not well-formed UTF-8
     */
    public int intern(byte[] utf8, int from, int to) {
        Objects.checkFromToIndex(from, to, utf8.length);
        if (to - from >= PackedBytes.PAIR) {
            return internLong(utf8, from, to);
        }
        int id = table.findShort(utf8, from, to - from, true);
        return id != ABSENT ? id : add(hash(utf8, from, to), utf8, from, to);
    }

    /** Returns the id here of another pool's string, adding it if it is new. */
    public int intern(StringPool source, int sourceId) {
        int id = idOf(source, sourceId);
        if (id != ABSENT) {
            return id;
        }
        int length = source.table.length(sourceId);
        int seen = Guards.stampOf(source.table);
        capacities.growFor(length);
        source.table.checkUnchangedSince(seen);
        blocks.write(table.end(), source.blocks, source.table.start(sourceId), length);
        return table.add(StringHash.of(table.seed(), blocks, byteCount(), length), length);
    }

    /** Returns the id of a text, or {@link #ABSENT}. */
    public int idOf(CharSequence text) {
        return idOf(text, 0, text.length());
    }

    /** Returns the id of {@code text[from..to)}, or {@link #ABSENT}. */
    public int idOf(CharSequence text, int from, int to) {
        return table.find(hash(text, from, to), text, from, to, false);
    }

    /** Returns the id of the text in {@code utf8[from..to)}, or {@link #ABSENT}. */
    public int idOf(byte[] utf8, int from, int to) {
        Objects.checkFromToIndex(from, to, utf8.length);
        return to - from < PackedBytes.PAIR
                ? table.findShort(utf8, from, to - from, false)
                : table.findLong(hash(utf8, from, to), utf8, from, to - from, false);
    }

    /** Returns the id here of another pool's string, or {@link #ABSENT}. */
    public int idOf(StringPool source, int sourceId) {
        int length = source.byteLength(sourceId);
        int start = source.table.start(sourceId);
        long hash = StringHash.of(table.seed(), source.blocks, start, length);
        return table.find(hash, source.blocks, start, length);
    }

    /**
     * Returns a string as a new {@code String}.
     *
     * @throws IndexOutOfBoundsException if no string has this id, as from every method that takes
     *     one
     */
    public String get(int id) {
        return blocks.decode(table.start(checked(id)), table.length(id));
    }

    /** Returns the length of a string's UTF-8, in constant time. */
    public int byteLength(int id) {
        return table.length(checked(id));
    }

    /** Counts a string's UTF-16 units, as {@link String#length} would. */
    public int charLength(int id) {
        int start = table.start(checked(id));
        int end = start + table.length(id);
        int units = 0;
        for (int position = start; position < end; ) {
            int width = StringCoding.widthFromLead(blocks.byteAt(position));
            units += width == 4 ? 2 : 1;
            position += width;
        }
        return units;
    }

    /** Copies a string's UTF-8 into an array from an index on, and returns its length. */
    public int copyBytes(int id, byte[] target, int at) {
        int length = byteLength(id);
        Objects.checkFromIndexSize(at, length, target.length);
        blocks.read(table.start(id), target, at, length);
        return length;
    }

    /**
     * Appends a string to a {@code StringBuilder} or the like, and returns that.
     *
     * @throws UncheckedIOException if the target throws {@link IOException}
     */
    public <A extends Appendable> A appendTo(int id, A target) {
        Objects.requireNonNull(target, "target");
        int start = table.start(checked(id));
        int end = start + table.length(id);
        int seen = Guards.stampOf(table);
        try {
            for (int position = start; position < end; ) {
                int codePoint = blocks.codePointAt(position);
                if (Character.isBmpCodePoint(codePoint)) {
                    target.append((char) codePoint);
                } else {
                    target.append(Character.highSurrogate(codePoint));
                    target.append(Character.lowSurrogate(codePoint));
                }
                table.checkUnchangedSince(seen);
                position += StringCoding.width(codePoint);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return target;
    }

    /** Appends a string to a {@link Text} or {@link Utf8Text}, all or nothing, and returns that. */
    public <T extends MutableText<?>> T appendTo(int id, T target) {
        int seen = Guards.stampOf(table);
        target.growFor(target instanceof Utf8Text ? byteLength(id) : charLength(id));
        table.checkUnchangedSince(seen);
        int start = table.start(id);
        int end = start + table.length(id);
        for (int position = start; position < end; ) {
            int codePoint = blocks.codePointAt(position);
            target.appendCodePoint(codePoint);
            position += StringCoding.width(codePoint);
        }
        return target;
    }

    /**
     * Compares two strings by code points, which is also the order of their bytes. Unlike {@link
     * String#compareTo}, it puts characters above U+FFFF after all others.
     */
    public int compare(int id, int otherId) {
        int length = byteLength(id);
        int otherLength = byteLength(otherId);
        int shared = Math.min(length, otherLength);
        int order = blocks.compare(table.start(id), blocks, table.start(otherId), shared);
        return order != 0 ? order : length - otherLength;
    }

    /** Compares a string with a text, in the order of {@link #compare(int, int)}. */
    public int compare(int id, CharSequence text) {
        int length = text.length();
        return table.compare(checked(id), text, 0, length);
    }

    /** Returns whether a string has the same characters as a text. */
    public boolean contentEquals(int id, CharSequence text) {
        return compare(id, text) == 0;
    }

    /** Returns the number of strings, which is also the next id. */
    public int size() {
        return table.size();
    }

    /** Returns whether there are no strings. */
    public boolean isEmpty() {
        return table.isEmpty();
    }

    /** Returns the bytes of UTF-8 in all the strings. */
    public int byteCount() {
        return table.isEmpty() ? 0 : table.end();
    }

    /** Returns how many strings fit without new storage. */
    public int capacity() {
        return table.capacity();
    }

    /** Returns how many bytes of UTF-8 fit without new storage, however they are divided. */
    public int byteCapacity() {
        return blocks.capacity();
    }

    /**
     * Makes room for at least so many strings and bytes in all.
     *
     * @throws ContainerFullException if this is fixed at less and refuses to spill
     */
    public void ensureCapacity(int strings, int bytes) {
        StringCapacities.check(strings, bytes);
        capacities.grow(strings, bytes);
    }

    /**
     * Sets both capacities exactly, though never below those that were fixed.
     *
     * @throws IllegalArgumentException if the strings would not fit
     * @throws ContainerFullException if this is fixed at less and refuses to spill
     */
    public void setCapacity(int strings, int bytes) {
        capacities.set(strings, bytes);
    }

    /** Gives back the storage that the strings do not need. Ids stay as they are. */
    public void trim() {
        setCapacity(size(), byteCount());
    }

    /** Removes every string and keeps the storage. Ids start from 0 again. */
    public void clear() {
        formerPeakBytes = byteHighWaterMark();
        table.clear();
    }

    /**
     * Removes every string and gives the storage back. The pool then gives the ids and checksums of
     * a new one. It keeps its seed, which may be a secret and which no result depends on.
     */
    @Override
    public void release() {
        clear();
        capacities.release();
    }

    /**
     * Gives this pool the strings, ids and seed of another. It keeps its own kind of index, and
     * allocates only if its own storage is too small.
     *
     * @throws ContainerFullException if this is fixed, too small, and refuses to spill
     */
    @Override
    public void copyFrom(StringPool source) {
        PoolCopies.overwrite(this, source);
    }

    @Override
    public void prepareCopyFrom(StringPool source) {
        PoolCopies.prepare(table, capacities, source);
    }

    /**
     * Makes a pool with these strings, ids and seed, on this one's allocator and with its kind of
     * index. It is fixed alike if this one is. If its storage is refused, nothing stays charged.
     */
    public StringPool copy() {
        return PoolCopies.of(this, pool -> pool.capacities);
    }

    /** Makes a growable pool with no storage and this one's kind of index. */
    public StringPool emptyCopy(ArrayAllocator allocator) {
        return new StringPool(table.emptyCopy(allocator));
    }

    /** Returns a checksum of the strings by id. The seed and the kind of index do not count. */
    @Override
    public long checksum() {
        return table.checksum();
    }

    /**
     * Exchanges strings and storage with another pool in constant time.
     *
     * @throws IllegalArgumentException unless both have the same allocator and index, and are both
     *     growable or both fixed alike
     */
    public void swap(StringPool other) {
        if (capacities.fixedBytes() != other.capacities.fixedBytes()) {
            throw new IllegalArgumentException(
                    "swap needs two growable pools or two fixed alike: use copyFrom");
        }
        formerPeakBytes = byteHighWaterMark();
        other.formerPeakBytes = other.byteHighWaterMark();
        table.swap(other.table);
    }

    /**
     * Rehashes under a seed of the caller's. A server whose text comes from strangers passes a
     * secret one, so that they cannot compute strings that collide. Ids never depend on the seed.
     */
    public void setSeed(long seed) {
        table.setSeed(seed);
    }

    /** Returns the bytes held: text, index and objects, or zero while there is no storage. */
    @Override
    public long storageBytes() {
        return table.storageBytes() + blocks.storageBytes();
    }

    /** Returns the most strings that this pool has ever held. */
    public int highWaterMark() {
        return table.highWaterMark();
    }

    /** Returns the most bytes of UTF-8 that this pool has ever held. */
    public int byteHighWaterMark() {
        return Math.max(formerPeakBytes, table.end());
    }

    /** Returns whether a {@code fixed} method made this pool. */
    public boolean isFixed() {
        return table.isFixed();
    }

    /** Returns how often this fixed pool has had to grow past a fixed capacity. */
    public int spillCount() {
        return capacities.spillCount();
    }

    /** Returns whether a change would throw now, as it does from a handler during a growth. */
    public boolean isBusy() {
        return table.isBusy();
    }

    /** Returns how this pool finds its strings. */
    public StringPoolIndex index() {
        return table.kind();
    }

    /** Returns where the storage comes from. */
    public ArrayAllocator allocator() {
        return table.allocator();
    }

    /**
     * Names the allocator for all later storage.
     *
     * @throws IllegalStateException if this holds storage
     */
    public void setAllocator(ArrayAllocator allocator) {
        if (byteCapacity() > 0) {
            throw new IllegalStateException(
                    name() + " holds storage from " + allocator() + ": release() it first");
        }
        table.setAllocator(allocator);
    }

    /** Returns the name that reports and errors use; by default that of the class. */
    public String name() {
        return table.name();
    }

    /** Sets the name that reports and errors use. */
    public void setName(String name) {
        table.setName(name);
    }

    /**
     * Checks that every string is in place and is found under its own id.
     *
     * @throws IllegalStateException naming the first invariant that is broken
     */
    public void validate() {
        table.validate();
    }

    /** Returns whether another pool has the same strings under the same ids. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof StringPool that) || size() != that.size()) {
            return false;
        }
        for (int id = 0; id < size(); id++) {
            if (table.length(id) != that.table.length(id)) {
                return false;
            }
        }
        return blocks.compare(0, that.blocks, 0, byteCount()) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * Long.hashCode(StringHash.of(StringHash.FIRST_SEED, blocks, 0, byteCount()))
                + size();
    }

    /** Returns the strings by id, as {@code {0=elf, 1=orc}}. */
    @Override
    public String toString() {
        EntryText text = new EntryText(this, true);
        for (int id = 0; id < size(); id++) {
            text.add(id, get(id));
        }
        return text.toString();
    }

    private long hash(byte[] utf8, int from, int to) {
        return StringHash.of(table.seed(), utf8, from, to - from);
    }

    private long hash(CharSequence text, int from, int to) {
        Objects.checkFromToIndex(from, to, text.length());
        int seen = Guards.stampOf(table);
        long hash = StringHash.of(table.seed(), text, from, to);
        table.checkUnchangedSince(seen);
        return hash;
    }

    private int internLong(byte[] utf8, int from, int to) {
        long hash = hash(utf8, from, to);
        int id = table.findLong(hash, utf8, from, to - from, true);
        return id != ABSENT ? id : add(hash, utf8, from, to);
    }

    private int add(long hash, byte[] utf8, int from, int to) {
        StringCoding.checkWellFormed(utf8, from, to);
        if (capacities.growFor(to - from)) {
            return intern(utf8, from, to);
        }
        blocks.write(table.end(), utf8, from, to - from);
        return table.add(hash, to - from);
    }

    private int add(long hash, CharSequence text, int from, int to) {
        int seen = Guards.stampOf(table);
        long measured = StringCoding.measure(text, from, to);
        table.checkUnchangedSince(seen);
        if (capacities.growFor(measured)) {
            return intern(text, from, to);
        }
        return table.add(hash, (int) measured, text, from, to);
    }

    private int checked(int id) {
        if (id < 0 || id >= size()) {
            throw new IndexOutOfBoundsException(
                    id == ABSENT
                            ? name() + " was given ABSENT: idOf did not find the text"
                            : name() + " has no id " + id + ": it holds " + size() + " strings");
        }
        return id;
    }

    @JsonValue
    private Object jsonForm() {
        throw Advice.refusal(this);
    }
}
