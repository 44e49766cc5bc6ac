<#ftl attributes={"K": "long Object", "V": "Object"}>
<#import "/common.ftl" as common>
<#include "chains.ftl">
package dev.coffer.hash;

<@imports/>

/**
 * A cache from ${common.plural(K)} to objects that evicts the least recently used entry to stay within a
 * number of entries, a number of bytes, or both. Choose it for things that can be made again, such as
 * paths or textures.
 *
 * <p>The bytes are whatever the caller says each value takes. They are apart from the cache's own
 * storage, which its allocator counts. Every operation by key takes constant time on average, plus its
 * evictions. {@code get} and {@code put} count as a use, and so change the order and invalidate cursors;
 * {@link #peek}, {@link #find}, {@link #containsKey} and the walks do not, so threads may share a cache through those. {@code copyFrom} and {@code swap} carry the bounds along,
 * so that a copy evicts as its source does, but not the listener. The bounds count in the checksum.
 *
<@walkNote/>
 *
 * <p>Only a growth, {@code toString} and {@code probeStats} allocate.
<@common.typeTags K V/>
 */
<@common.portable.annotations/>
public final class ${className}${parameters} extends ChainTable<${tableType}, ${self}> implements Portable {
    <@common.portable.version/>
    private static final StorageLayout LAYOUT = layoutOf(${className}.class, ${tableName}.LAYOUT, <#if object>ArrayType.OBJECT, </#if> ArrayType.OBJECT, ArrayType.LONG);

<#if object>
    private ${K.array()} keys = ${K.arrayType()}.empty();
</#if>
    private @Nullable Object[] values = ArrayType.OBJECT.empty();
    private long[] weights = ArrayType.LONG.empty();

    /** The start of the one chain, which runs from the least to the most recently used. */
    private int eldest = -1;

    private long valueBytes;
    private int maxCount;
    private long maxBytes = Long.MAX_VALUE;
    private @Nullable ${callback}Consumer${callbackArguments} evictionListener;

    /** Whether a bound above the fixed capacity was ever given up, which a rollback may bring back. */
    private boolean wasOverbooked;

    /** Makes a growable cache that has no bound until you set one, on plain, uncounted arrays. */
    public ${className}() {
        this(Integer.MAX_VALUE);
    }

    /** Makes a growable cache of at most so many entries, on plain, uncounted arrays. */
    public ${className}(int maxCount) {
        this(maxCount, ArrayAllocator.plain());
    }

    /** Makes a growable cache of at most so many entries, with an allocator. */
    public ${className}(int maxCount, ArrayAllocator allocator) {
<#if object>
        this(maxCount, Hashing.natural(), allocator);
    }

    /** Makes a growable cache of at most so many entries, with a hashing strategy and an allocator. */
    public ${className}(int maxCount, Hashing<? super K> hashing, ArrayAllocator allocator) {
        super(new ${tableName}<>(hashing), allocator);
<#else>
        super(new ${tableName}(), allocator);
</#if>
        setMaxCount(maxCount);
    }

    /** Makes a growable cache that only its values' bytes bound. */
    public static ${parameters} ${self} ofBytes(long maxBytes, ArrayAllocator allocator) {
        ${self} cache = new ${className}<>(Integer.MAX_VALUE, allocator);
        cache.setMaxBytes(maxBytes);
        return cache;
    }

    <@common.withCapacity noun="cache" parameters=parameters arguments=arguments title="cache, unbounded until you set a bound," rules=["Integer.MAX_VALUE"]/>

    /** Makes a cache that takes all its storage now, from plain arrays, and evicts when full. */
    public static ${parameters} ${self} fixed(int capacity) {
        return fixed(capacity, ArrayAllocator.plain());
    }

    /** Makes a cache that takes all its storage now, and evicts when full. */
    public static ${parameters} ${self} fixed(int capacity, ArrayAllocator allocator) {
        checkMaxCount(capacity);
        return fixed(capacity, allocator, Overflow.REFUSE);
    }

    /**
     * Makes a cache that takes all its storage now, and evicts when full. The overflow applies only
     * if {@link #setMaxCount} later allows more entries than the capacity.
     */
    public static ${parameters} ${self} fixed(int capacity, ArrayAllocator allocator, Overflow overflow) {
<#if object>
        return fixed(capacity, Hashing.natural(), allocator, overflow);
    }

    /** Makes a fixed cache with a hashing strategy. */
    public static ${parameters} ${self} fixed(int capacity, Hashing<? super K> hashing, ArrayAllocator allocator, Overflow overflow) {
</#if>
        ${self} cache = new ${className}<>(Math.max(capacity, 1), <#if object>hashing, </#if>allocator);
        cache.fix(capacity, overflow);
        return cache;
    }

    /** Returns the bytes that a budget is charged for a cache of exactly this capacity. */
    public static long bytesFor(int capacity) {
        return LAYOUT.bytesFor(capacity);
    }

    @Override
    protected boolean evictsWhenFull() {
        return true;
    }

    /** Makes a growable cache with no storage, this one's <#if object>hashing and </#if>bounds, and no listener. */
    @Override
    public ${self} emptyCopy(ArrayAllocator allocator) {
        ${self} cache = new ${className}<>(maxCount, <#if object>table.hashing(), </#if>allocator);
        cache.maxBytes = maxBytes;
        return Saving.withCodecsOf(this, cache);
    }

    <@common.codecs arguments/>

<@common.allocator/>

    /**
     * Sets what to call with each evicted entry, once it is out of the cache; null sets nothing.
     * Removing, replacing and clearing are not evictions. The listener may call {@link #peek}, {@link #find},
     * {@link #containsKey} and the walks, but not {@code get} or any other change. If it throws, the operation that caused the eviction goes no further.
     */
    public void onEvict(@Nullable ${callback}Consumer${callbackArguments} listener) {
        evictionListener = listener;
    }

    /** Returns the most entries that the cache keeps. */
    public int maxCount() {
        checkNotWithdrawn();
        return maxCount;
    }

    /** Sets the most entries to keep, at least 1, first evicting down to that. */
    public void setMaxCount(int maxCount) {
        checkWritable();
        checkMaxCount(maxCount);
        while (size > maxCount) {
            evict();
        }
        wasOverbooked |= this.maxCount > refusesAbove();
        this.maxCount = maxCount;
    }

    /** Returns the most bytes that the values may take, or {@code Long.MAX_VALUE}. */
    public long maxBytes() {
        checkNotWithdrawn();
        return maxBytes;
    }

    /** Sets the most bytes that the values may take, first evicting down to that. */
    public void setMaxBytes(long maxBytes) {
        checkWritable();
        if (maxBytes < 0) {
            throw new IllegalArgumentException("bytes must not be negative, but got " + maxBytes);
        }
        while (valueBytes > maxBytes) {
            evict();
        }
        this.maxBytes = maxBytes;
    }

    /** Returns the bytes that the values take, as told to {@code put}. */
    public long valueBytes() {
        checkNotWithdrawn();
        return valueBytes;
    }

    /** Returns a key's value and marks it as used, or throws {@link NoSuchElementException}. */
    public V get(${K.type()} key) {
        int index = use(key);
        if (index < 0) {
            throw Failures.absentKey(name(), key);
        }
        return valueIn(index);
    }

    /** Returns a key's value and marks it as used, or returns null. */
    public @Nullable V getOrNull(${K.type()} key) {
        int index = use(key);
        return index < 0 ? null : valueIn(index);
    }

    /** Returns a key's value and marks it as used, or returns the fallback. */
    public V getOrDefault(${K.type()} key, V fallback) {
        int index = use(key);
        return index < 0 ? fallback : valueIn(index);
    }

    /** Returns a key's value without marking it as used, or throws {@link NoSuchElementException}. */
    public V peek(${K.type()} key) {
        int index = indexOf(key);
        if (index < 0) {
            throw Failures.absentKey(name(), key, "peekOrDefault");
        }
        return valueIn(index);
    }

    /** Returns a key's value without marking it as used, or returns null. */
    public @Nullable V peekOrNull(${K.type()} key) {
        int index = indexOf(key);
        return index < 0 ? null : valueIn(index);
    }

    /** Returns a key's value without marking it as used, or returns the fallback. */
    public V peekOrDefault(${K.type()} key, V fallback) {
        int index = indexOf(key);
        return index < 0 ? fallback : valueIn(index);
    }

    /** Returns whether a key is present, without marking it as used. */
    public boolean containsKey(${K.type()} key) {
        return indexOf(key) >= 0;
    }

    /** Returns the cursor of a key, or {@link Cursor#END}, without marking it as used. */
    public long find(${K.type()} key) {
        return cursorAt(indexOf(key));
    }

    /** Returns the value at a cursor. */
    public V valueAt(long cursor) {
        return valueIn(indexAt(cursor));
    }

    /**
     * Puts an entry into a cache that is bounded by count alone.
     *
     * @return the value replaced, for the caller to dispose of, or null
     */
    public @Nullable V put(${K.type()} key, V value) {
        checkBoundedByCountAlone();
        return put(key, value, 0);
    }

    /**
     * Puts an entry whose value takes so many bytes, first evicting others as needed. A refused
     * growth evicts nothing.
     *
     * @return the value replaced, for the caller to dispose of, or null
     * @throws IllegalArgumentException if the bytes are negative, or alone pass the bound
     */
    @SuppressWarnings("NullAway") // The null only comes back.
    public @Nullable V put(${K.type()} key, V value, long bytes) {
        return getAndPut(key, value, bytes, null);
    }

    /** Does as {@code put(key, value)}, but returns {@code ifAbsent} if the key is new. */
    public V getAndPut(${K.type()} key, V value, V ifAbsent) {
        checkBoundedByCountAlone();
        return getAndPut(key, value, 0, ifAbsent);
    }

    /** Does as {@code put(key, value, bytes)}, but returns {@code ifAbsent} if the key is new. */
    public V getAndPut(${K.type()} key, V value, long bytes, V ifAbsent) {
        if (bytes < 0 || bytes > maxBytes) {
            throw new IllegalArgumentException("a value's bytes must be from 0 to " + maxBytes + ", not " + bytes);
        }
        int index = use(key);
        if (index < 0) {
            insert(key, value, bytes);
            return ifAbsent;
        }
        // This entry is now the last in line, and fits by itself, so the loop ends before it.
        while (bytes > maxBytes - (valueBytes - weights[index])) {
            evict();
        }
        V old = valueIn(index);
        values[index] = value;
        valueBytes += bytes - weights[index];
        weights[index] = bytes;
        return old;
    }

    /** Removes a key, and returns whether it was there. It is not an eviction. */
    public boolean remove(${K.type()} key) {
        checkWritable();
        int index = indexOf(key);
        if (index >= 0) {
            removeIndex(index);
        }
        return index >= 0;
    }

    /** Removes a key and returns its value, or returns the fallback if the key is absent. It is not an eviction. */
    public V removeOrDefault(${K.type()} key, V fallback) {
        checkWritable();
        int index = indexOf(key);
        if (index < 0) {
            return fallback;
        }
        V old = valueIn(index);
        removeIndex(index);
        return old;
    }

    /** Evicts the least recently used entry, and returns whether there was one. */
    public boolean evict() {
        checkWritable();
        if (eldest < 0) {
            return false;
        }
        ${K.type()} key = ${key("eldest")};
        V value = valueIn(eldest);
        removeIndex(eldest);
        if (evictionListener != null) {
            <@common.locked>evictionListener.accept(key, value);</@common.locked>
        }
        return true;
    }

<@walks order="from the least to the most recently used"/>

    /** Returns whether the other is a {@code ${className}} with equal entries in the same order. */
    @Override
    public boolean equals(@Nullable Object object) {
        if (!(object instanceof ${className}${arguments?replace("[KV]", "?", "r")} other) || size() != other.size()<#if object> || !table.hashing().equals(other.table.hashing())</#if>) {
            return false;
        }
        int theirs = other.eldest;
        <@each>
            if (<#if object>table.indexOf(keys[index]) != table.indexOf(other.keys[theirs])<#else>table.keyIn(index) != other.table.keyIn(theirs)</#if>
                    || !Objects.equals(values[index], other.values[theirs])) {
                return false;
            }
            theirs = other.next[theirs];
        </@each>
        return true;
    }

<@common.checksum>
        <@common.sum value="maxCount"/>
        <@common.sum value="maxBytes"/>
        <@each>
            <@common.sum value=object?then("keys[index]", key("index")) type=K/>
            <@common.sum value="values[index]" type=V/>
            <@common.sum value="weights[index]"/>
        </@each>
</@common.checksum>

    @Override
    protected void saveState(Encoder out) {
        out.begin("cache").putInt("max count", maxCount).putLong("max bytes", maxBytes);
<#if object>
        out.putString("hashing", SavedChains.nameOf(table.hashing()));
</#if>
        out.rows("entries", size, 3).column("key", ${common.cellType(K)});
        out.column("value", CellType.OBJECT).column("bytes", CellType.LONG);
        <@each>
            ${common.cell(K, key("index"))};
            ${common.cell(V, "values[index]")};
            out.cell(weights[index]);
        </@each>
    }

    @Override
    protected void loadState(SavedNode in, ${self} target) {
        SavedRows rows = in.expect("cache").rows("entries");
        SavedColumn savedKeys = rows.column("key", ${common.cellType(K)});
        SavedColumn savedValues = rows.column("value", CellType.OBJECT);
        SavedColumn savedBytes = rows.column("bytes", CellType.LONG);
<#if object>
        in.expectRule("hashing", SavedChains.nameOf(table.hashing()));
</#if>
        setMaxCount(in.getInt("max count"));
        setMaxBytes(in.getLong("max bytes"));
        prepareLoad(in, target, rows.count);
        for (int row = 0; row < rows.count; row++) {
            ${K.type()} key = ${common.saved(K, "savedKeys", "row")};
            V value = ${common.saved(V, "savedValues", "row")};
            put(key, value, savedBytes.longAt(row));
            Refusal.unless(size == row + 1, "a key comes twice, or the cache is past its bounds");
            SavedChains.chargeCollisions(table, in);
        }
    }

    @Override
    protected void clearElements() {
        super.clearElements();
        eldest = -1;
        valueBytes = 0;
    }

    @Override
    protected long preferredCapacity(int needed) {
        return Math.min(super.preferredCapacity(needed), Math.max(needed, Math.max(maxCount, fixedCapacity())));
    }

    @Override
    protected void prepareCopy(${self} source) {
        if (!wasOverbooked && maxCount <= refusesAbove() && source.maxCount > refusesAbove()) {
            throw full(" is fixed at " + fixedCapacity() + " and cannot mirror a cache that keeps up to " + source.maxCount + ": fix it at as many");
        }
        super.prepareCopy(source);
    }

    @Override
    protected void copyElements(${self} source) {
        super.copyElements(source);
        adopt(source.eldest, source.valueBytes, source.maxCount, source.maxBytes);
    }

    @Override
    protected void takeFixedRules(${self} original) {
        wasOverbooked = original.wasOverbooked;
    }

    @Override
    protected void swapState(${self} other) {
        super.swapState(other);
        int myEldest = eldest;
        long myValueBytes = valueBytes;
        int myMaxCount = maxCount;
        long myMaxBytes = maxBytes;
        adopt(other.eldest, other.valueBytes, other.maxCount, other.maxBytes);
        other.adopt(myEldest, myValueBytes, myMaxCount, myMaxBytes);
    }

    @Override
    protected void validateElements() {
        super.validateElements();
        require(validateChain(eldest) == size && table.size() == size, "the size does not match the entries");
        long sum = 0;
        <@each>
            require(indexOf(${key("index")}) == index, "a key leads to another entry");
            sum += weights[index];
        </@each>
        require(sum == valueBytes && sum <= maxBytes && size <= maxCount, "the cache is past its bounds");
    }

    @Override
    protected int firstIndex() {
        checkNotWithdrawn();
        return eldest;
    }

    @Override
    protected int indexAfter(int index) {
        return next[index];
    }

    @Override
    protected void followMoves() {
        followMovesInTable();
        eldest = movedTo(eldest);
    }

    private static void checkMaxCount(int maxCount) {
        if (maxCount < 1) {
            throw new IllegalArgumentException("a cache must allow at least one entry, not " + maxCount);
        }
    }

    private void checkBoundedByCountAlone() {
        if (maxBytes != Long.MAX_VALUE) {
            throw new IllegalStateException(name() + " is bounded by bytes: pass the value's bytes to put");
        }
    }

    private void adopt(int newEldest, long newValueBytes, int newMaxCount, long newMaxBytes) {
        wasOverbooked |= maxCount > refusesAbove();
        eldest = newEldest;
        valueBytes = newValueBytes;
        maxCount = newMaxCount;
        maxBytes = newMaxBytes;
    }

    /** Moves a key's entry to the end of the chain, and returns its index, or -1. */
    private int use(${K.type()} key) {
        checkWritable();
        int index = indexOf(key);
        if (index >= 0) {
<#if object>
            // The key's own code may have had a history save this cache.
            checkWritable();
</#if>
            eldest = append(unlink(eldest, index), index);
            changed();
        }
        return index;
    }

    /** Makes room, and adds a key that is absent. It grows only if nothing is evicted. */
    private void insert(${K.type()} key, V value, long bytes) {
        while (size >= maxCount || bytes > maxBytes - valueBytes) {
            evict();
        }
        makeRoomFor(1);
        <@onTable>table.${object?then("put", "add")}(key, upcomingIndex());</@onTable>
        int index = take();
<#if object>
        keys[index] = key;
</#if>
        values[index] = value;
        weights[index] = bytes;
        valueBytes += bytes;
        eldest = append(eldest, index);
    }

    private void removeIndex(int index) {
<#if object>
        removeFromTable(tableCursorOf(index));
<#else>
        checkWritable();
        table.removeIndex(index);
</#if>
        eldest = unlink(eldest, index);
        valueBytes -= weights[index];
<#if object>
        keys[index] = null;
</#if>
        values[index] = null;
        give(index);
    }

<@internals columns=object?then({"keys": K.array()}, {}) + {"values": V.array(), "weights": "long[]"}/>

<@common.portable.noForm/>
}
