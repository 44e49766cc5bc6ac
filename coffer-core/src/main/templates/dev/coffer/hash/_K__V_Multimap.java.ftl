<#ftl attributes={"K": "int long Object", "V": "int long Object",
    "except": "IntLongMultimap IntObjectMultimap LongIntMultimap LongObjectMultimap ObjectIntMultimap ObjectLongMultimap"}>
<#import "/common.ftl" as common>
<#include "chains.ftl">
package dev.coffer.hash;

<@imports/>

/**
 * A hashed multimap from ${common.plural(K)} to ${common.plural(V)}. Choose it in place of a map of lists, when
 * the order of keys does not matter. Every value is an entry of its own, which size and capacity count,
 * and those of one key stay in the order they were added.
 *
 * <p>Adding, counting a key's values, finding its first, stepping to its next and removing at a cursor take constant
 * time on average. Storage allows for every entry having a key of its own.
 *
<@walkNote/>
 *
 * <p>Only a growth, {@code toString} and {@code probeStats} allocate.
<@common.typeTags K V/>
 */
<@common.portable.annotations/>
public final class ${className}${parameters} extends ChainTable<${tableType}, ${self}> implements Portable {
    <@common.portable.version/>
    private static final StorageLayout LAYOUT = layoutOf(${className}.class, ${tableName}.LAYOUT, ${K.arrayType()}, ${V.arrayType()});

    private ${K.array()} keys = ${K.arrayType()}.empty();
    private ${V.array()} values = ${V.arrayType()}.empty();

<@common.creation noun="multimap" parameters=parameters arguments=arguments rules=object?then(["table.hashing()"], [])>
        ${object?then("this(Hashing.natural(), allocator)", "super(new " + tableName + "(), allocator)")};
</@common.creation>
<#if object>

    /** Makes a growable multimap with a hashing strategy and an allocator. */
    public ${className}(Hashing<? super K> hashing, ArrayAllocator allocator) {
        super(new ${tableName}<>(hashing), allocator);
    }

    /** Makes a fixed multimap with a hashing strategy. */
    public static ${parameters} ${self} fixed(int capacity, Hashing<? super K> hashing, ArrayAllocator allocator, Overflow overflow) {
        ${self} multimap = new ${className}<>(hashing, allocator);
        multimap.fix(capacity, overflow);
        return multimap;
    }
</#if>

    /** Returns the number of distinct keys. */
    public int keyCount() {
        checkNotWithdrawn();
        return table.size();
    }

    /** Adds a value after any that the key has. */
    public void add(${K.type()} key, ${V.type()} value) {
<#if object>
        Objects.requireNonNull(key, "null keys are refused");
</#if>
        makeRoomFor(1);
        long cursor;
        <@onTable>cursor = table.findOrAdd(key, -1);</@onTable>
        if (size < end()) {
            HoleRuns.close(previous, upcomingIndex());
        }
        int index = take();
        keys[index] = key;
        values[index] = value;
        int first = table.valueAt(cursor);
        int count = lengthOfChain(first);
        table.setValueAt(cursor, append(first, index));
        next[index] = -(count + 1);
    }

    /** Returns the cursor of a key's first value, or {@link Cursor#END}. */
    public long find(${K.type()} key) {
        return cursorAt(indexOf(key));
    }

    /** Removes all of a key's values, and returns how many. */
    public int removeAllOfKey(${K.type()} key) {
        checkWritable();
        int before = size;
        int index = indexOf(key);
        if (index >= 0) {
            removeFromTable(tableCursorOf(index));
        }
        while (index >= 0) {
            int after = next[index];
            vacate(index);
            index = after;
        }
        return before - size;
    }

    /** Passes each distinct key to an action, which must not add or remove any entry. */
    public void forEachKey(${K.consumer()} action) {
        Objects.requireNonNull(action);
        int seen = stamp;
        <@each>
            if (isFirstOfKey(index)) {
                action.accept(${key("index")});
                checkStamp(seen);
            }
        </@each>
    }

<#include "/keyed/multimap.ftl">

<@walks order="through all entries, not grouped by key"/>

    /** Returns whether the other is a {@code ${className}} whose keys have equal values in the same order. */
    @Override
    public boolean equals(@Nullable Object object) {
        if (!(object instanceof ${className}${arguments?replace("[KV]", "?", "r")} other) || size() != other.size()<#if object> || !table.hashing().equals(other.table.hashing())</#if>) {
            return false;
        }
        <@each>
            if (isFirstOfKey(index) && !sameValues(index, other)) {
                return false;
            }
        </@each>
        return true;
    }

<@common.checksum>
        <@each>
            <@common.sum value="keys[index]" type=K/>
            <@common.sum value="values[index]" type=V/>
        </@each>
        // A full walk does not show the order of one key's values.
        <@eachByKey>
                <@common.sum value="values[link]" type=V/>
        </@eachByKey>
</@common.checksum>

    @Override
    protected void saveState(Encoder out) {
        out.begin("hash multimap")<#if object>.putString("hashing", SavedChains.nameOf(table.hashing()))</#if>;
        out.rows("entries", size, 2).column("key", ${common.cellType(K)}).column("value", ${common.cellType(V)});
        <@eachByKey>
                ${common.cell(K, "keys[link]")};
                ${common.cell(V, "values[link]")};
        </@eachByKey>
        saveHoles(out);
        out.rows("indexes", size, 1).column("index", CellType.INT);
        <@eachByKey>out.cell(link);</@eachByKey>
        out.end();
    }

    @Override
    protected void loadState(SavedNode in, ${self} target) {
        SavedRows rows = in.expect("hash multimap").rows("entries");
        SavedColumn savedKeys = rows.column("key", ${common.cellType(K)});
        SavedColumn savedValues = rows.column("value", ${common.cellType(V)});
<#if object>
        in.expectRule("hashing", SavedChains.nameOf(table.hashing()));
</#if>
        int[] order = SavedChains.takingOrder(in, rows.count);
        prepareLoad(in, target, order.length);
        listHoles(order);
        for (int turn = order.length - 1; turn >= 0; turn--) {
            HoleRuns.open(previous, order[turn], order.length);
        }
        for (int row = 0; row < rows.count; row++) {
            ${K.type()} key = ${common.saved(K, "savedKeys", "row")};
            ${V.type()} value = ${common.saved(V, "savedValues", "row")};
            add(key, value);
            // Going back to earlier keys, crafted rows could pass the same colliding ones each time.
            Refusal.unless(isFirstOfKey(order[row]) || previous[order[row]] == order[row - 1], "a key's values lie apart");
            SavedChains.chargeCollisions(table, in);
        }
    }

    @Override
    protected void validateElements() {
        super.validateElements();
        int entries = 0;
        for (long c = table.first(); c != Cursor.END; c = table.next(c)) {
            int first = table.valueAt(c);
            int length = validateChain(first);
            require(length == lengthOfChain(first), "a key's count does not match its values");
            entries += length;
            for (int index = first; index >= 0; index = next[index]) {
                require(index == first ? indexOf(${key("index")}) == first
                        : <#if object>table.hashing().equal(keyIn(index), keyIn(first))<#else>keys[index] == keys[first]</#if>,
                        "an entry is chained to another key");
            }
        }
        require(entries == size, "the size does not match the chains");
        int walked = 0;
        for (int index = firstIndex(); index >= 0 && walked <= size && inUse(index); index = indexAfter(index)) {
            walked++;
        }
        require(walked == size, "a walk would miss an entry");
    }

    @Override
    protected int firstIndex() {
        checkNotWithdrawn();
        return indexAfter(-1);
    }

    @Override
    protected int indexAfter(int index) {
        return HoleRuns.skip(previous, index + 1, end());
    }

    @Override
    protected void followMoves() {
        followMovesInTable();
    }

    private int sameKeyAfter(int index) {
        return next[index];
    }

    /** A chain's last entry has minus its length in place of a next index. */
    private int lengthOfChain(int first) {
        return first < 0 ? 0 : -next[previous[first]];
    }

    private void vacate(int index) {
<#if object>
        keys[index] = null;
</#if>
<#if V.isObject()>
        values[index] = null;
</#if>
        give(index);
        HoleRuns.open(previous, index, end());
    }

    private boolean isFirstOfKey(int index) {
        return next[previous[index]] < 0;
    }

    private boolean sameValues(int first, ${className}${arguments?replace("[KV]", "?", "r")} other) {
<#if object>
        int found = other.table.indexOf(keys[first]);
        int theirs = found < 0 ? -1 : other.table.valueAt(Guards.cursorAt(other.table, found));
<#else>
        int theirs = other.indexOf(keys[first]);
</#if>
        for (int index = first; index >= 0; index = next[index]) {
            if (theirs < 0 || ${V.unequal("values[index]", "other.values[theirs]")}) {
                return false;
            }
            theirs = other.next[theirs];
        }
        return theirs < 0;
    }

    private void removeIndex(int index) {
        long cursor = tableCursorOf(index);
        int count = lengthOfChain(table.valueAt(cursor));
        int first = unlink(table.valueAt(cursor), index);
        if (first < 0) {
            removeFromTable(cursor);
        } else {
            table.setValueAt(cursor, first);
            next[previous[first]] = -(count - 1);
<#if object>
            // The removed entry's key may be the very object that the table holds.
            table.keys[Guards.indexAt(table, cursor)] = keys[first];
</#if>
        }
        vacate(index);
    }

<@internals columns={"keys": K.array(), "values": V.array()}/>

<@common.portable.multimapForm K V/>
}
<#-- Runs the nested statements for each entry's index, `link`, with those of one key together. -->
<#macro eachByKey>
        <@each>
            for (int link = isFirstOfKey(index) ? index : -1; link >= 0; link = next[link]) {
                <#nested>
            }
        </@each>
</#macro>
<#macro removeAndFollowKey>
        int after = next[index];
        removeIndex(index);
        return cursorAt(after);
</#macro>
<#macro countOfKey>
        return lengthOfChain(indexOf(key));
</#macro>
