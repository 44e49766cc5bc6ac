<#import "/common.ftl" as common>
<#include "pairs.ftl">
package dev.coffer.hash;

<@imports/>

/**
 * A hash set of pairs of {@code long}s, with no object for a key. Choose it for UUIDs, and for pairs that do not pack
 * into one {@code long}.
 *
<@costs 0 "asSet"/>
 */
<@common.portable.annotations/>
public final class LongPairSet extends PairTable<LongPairSet> implements Portable {
    <@common.portable.version/>
    private static final StorageLayout LAYOUT = keyLayout(LongPairSet.class);

<@common.creation noun="set" parameters="" arguments="">
        super(allocator);
</@common.creation>

<@byKey "boolean" "add" "Adds a key, and returns whether it is new.">
        return slotOrAdd(high, low) < 0;
</@byKey>
<@byKey "boolean" "contains" "Returns whether a key is present.">
        return slotOf(high, low) >= 0;
</@byKey>
<@byKey "boolean" "remove" "Removes a key, and returns whether it was there.">
        return removeKey(high, low) >= 0;
</@byKey>
    /** Returns the cursor of the first key, or {@link Cursor#END}. */
    public long firstCursor() {
        checkReadable();
        return cursorIfPresent(0);
    }

<@walks "key" "LongLong" "" "high(slot), low(slot)"/>

    /** Adds all the keys of another set, and returns whether any was new. A refusal changes nothing. */
    public boolean addAll(LongPairSet other) {
        makeRoomForKeysOf(other);
        int before = size;
        <@each of="other.">
            add(other.high(slot), other.low(slot));
        </@each>
        return size > before;
    }

    /** Returns whether this has all the keys of another set. */
    public boolean containsAll(LongPairSet other) {
        checkReadable();
        return countAbsent(other) == 0;
    }

    /** Removes the keys that another set has, and returns whether there was any. It costs this set's size. */
    public boolean removeAll(LongPairSet other) {
        return removeWhere(other, true);
    }

    /** Removes the keys that another set lacks, and returns whether there was any. It costs this set's size. */
    public boolean retainAll(LongPairSet other) {
        return removeWhere(other, false);
    }

    /** Returns a live, writable view of the keys as UUIDs. It, its iterators and its UUIDs are garbage. */
    public Set<UUID> asSet() {
        return new KeyView<>(new PairEntries(this));
    }

    /** Returns whether the other is a {@code LongPairSet} with the same keys, in any order. */
    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof LongPairSet other && size() == other.size() && containsAll(other);
    }

    /** Returns the sum of the keys' hashes, as a {@link Set} of UUIDs does. */
    @Override
    public int hashCode() {
        int hash = 0;
        <@each>
            hash += Long.hashCode(high(slot) ^ low(slot));
        </@each>
        return hash;
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected void saveState(Encoder out) {
        out.begin("pair set").rows("entries", size, 1).column("key", CellType.OBJECT);
        <@each>
            out.uuidCell(high(slot), low(slot));
        </@each>
    }

    @Override
    protected void loadState(SavedNode in, LongPairSet target) {
        SavedPairs.loadKeys(this, target, in.expect("pair set"));
    }

    /** Going backward, each gap is filled by a key that has been looked at, even if the other set is this one. */
    private boolean removeWhere(LongPairSet other, boolean isInOther) {
        checkWritable();
        other.checkReadable();
        int before = size;
        for (int index = size - 1; index >= 0; index--) {
            int slot = slotAt(index);
            if (other.contains(high(slot), low(slot)) == isInOther) {
                removeSlot(slot);
            }
        }
        return size < before;
    }

<@common.portable.form type="String[]" reading="for (String key : form) { add(SavedPairs.parse(key)); }">
        JsonForm.check(this);
        String[] form = new String[size()];
        for (int index = 0; index < form.length; index++) {
            form[index] = uuid(slotAt(index)).toString();
        }
        return form;
</@common.portable.form>
}
