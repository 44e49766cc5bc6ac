<#ftl attributes={"V": "int long Object"}>
<#import "/common.ftl" as common>
<#include "pairs.ftl">
<#assign arguments = common.typeArguments("", V), self = className + arguments, type = V.type()>
<#assign apply = "apply" + V.isObject()?then("", "As" + V.name())>
<#-- An int fits in its entry, so that a hit reads it from the key's cache line. -->
<#assign hasArray = V.kind() != "int">
<#function store slot value><#return "${hasArray?then('setValue', 'setIntIn')}(${slot}, ${value})"></#function>
package dev.coffer.hash;

import dev.coffer.function.LongPair${V.name()}Consumer;
import dev.coffer.function.LongPair${V.name()}Predicate;
import dev.coffer.function.LongPairTo${V.name()}Function;
<@imports/>

/**
 * A hash map from pairs of {@code long}s to ${common.plural(V)}, with no object for a key. Choose it for UUIDs, and for pairs
 * that do not pack into one {@code long}. ${V.isObject()?then("Null is a value like any other", "No value is reserved")}.
 *
<@costs hasArray?then(V.bits() / 8, 0) "asMap"/>
<@common.typeTags V/>
 */
<@common.portable.annotations/>
public final class ${className}${common.typeParameters(V)} extends PairTable<${self}> implements Portable {
    <@common.portable.version/>
    private static final StorageLayout LAYOUT = keyLayout(${className}.class)<#if hasArray>.plus(${V.arrayType()}, PairSeating::slotsFor)</#if>;

<#if hasArray>
    private ${V.array()} values = ${V.arrayType()}.empty();

</#if>
<@common.creation noun="map" parameters=common.typeParameters(V) arguments=arguments>
        super(allocator);
</@common.creation>

<@byKey type "get" "Returns a key's value, or throws {@link NoSuchElementException}.">
        int slot = slotOf(high, low);
        if (slot < 0) {
            throw absent(high, low);
        }
        return value(slot);
</@byKey>
<#if V.isObject()>
<@byKey "@Nullable V" "getOrNull" "Returns a key's value, or null if the key is absent.">
        int slot = slotOf(high, low);
        return slot < 0 ? null : value(slot);
</@byKey>
</#if>
<@byKey type "getOrDefault" "Returns a key's value, or the fallback if the key is absent." {"fallback": type}>
        int slot = slotOf(high, low);
        return slot < 0 ? fallback : value(slot);
</@byKey>
<@byKey "boolean" "containsKey" "Returns whether a key is present.">
        return slotOf(high, low) >= 0;
</@byKey>
<@byKey "boolean" "put" "Sets a key's value, and returns whether the key is new." {"value": type}>
        int found = slotOrAdd(high, low);
        ${store("found < 0 ? ~found : found", "value")};
        return found < 0;
</@byKey>
<@byKey type "getAndPut" "Sets a key's value. Returns the old one, or {@code ifAbsent} if the key is new. It searches once." {"value": type, "ifAbsent": type}>
        int found = slotOrAdd(high, low);
        ${type} old = found < 0 ? ifAbsent : value(found);
        ${store("found < 0 ? ~found : found", "value")};
        return old;
</@byKey>
<@byKey "boolean" "putIfAbsent" "Adds a key with a value unless it is present, and returns whether it is new. It searches once." {"value": type}>
        int found = slotOrAdd(high, low);
        if (found < 0) {
            ${store("~found", "value")};
        }
        return found < 0;
</@byKey>
<#if !V.isObject()>
<@byKey type "addTo" "Adds to a key's value, or puts the amount if it is absent. Returns the new value. It searches once." {"amount": type}>
        int found = slotOrAdd(high, low);
        ${type} sum = found < 0 ? amount : value(found) + amount;
        ${store("found < 0 ? ~found : found", "sum")};
        return sum;
</@byKey>
</#if>
<@byKey "long" "findOrAdd" "Returns the cursor of a key, first adding it with a value if it is absent. It searches once." {"initial": type}>
        int slot = slotOrAdd(high, low);
        if (slot < 0) {
            slot = ~slot;
            ${store("slot", "initial")};
        }
        return cursorOf(slot);
</@byKey>
    /**
     * Returns a key's value, first computing and adding it if the key is absent. The function must not change the map;
     * if it throws, nothing is added.<#if V.isObject()> Nor is anything added if it gives null, which is then returned.</#if>
     */
    public ${type} computeIfAbsent(long high, long low, LongPairTo${V.name()}Function${common.typeArguments("? extends ", V)} function) {
        <@compute "high, low"/>
    }

    /** Does {@link #computeIfAbsent(long, long, LongPairTo${V.name()}Function)} for a UUID, which it passes to the function. */
    public ${type} computeIfAbsent(UUID key, ${V.isObject()?then("Function<? super UUID, ? extends V>", "To${V.name()}Function<? super UUID>")} function) {
        <@compute "key"/>
    }

<@byKey "boolean" "remove" "Removes a key, and returns whether it was there.">
<#if V.isObject()>
        int slot = removeKey(high, low);
        if (slot >= 0) {
            forgetValue(slot);
        }
        return slot >= 0;
<#else>
        return removeKey(high, low) >= 0;
</#if>
</@byKey>
<@byKey type "removeOrDefault" "Removes a key and returns its value, or returns the fallback if the key is absent. It searches once." {"fallback": type}>
        int slot = removeKey(high, low);
        if (slot < 0) {
            return fallback;
        }
<#if V.isObject()>
        V old = value(slot);
        forgetValue(slot);
        return old;
<#else>
        return value(slot);
</#if>
</@byKey>
    /** Returns whether any key has this value. It walks the whole map. */
    public boolean containsValue(${V.isObject()?then("@Nullable Object", type)} value) {
        <@each>
            if (${V.equal("value", "value(slot)")}) {
                return true;
            }
        </@each>
        return false;
    }

    /** Returns the cursor of the first entry, or {@link Cursor#END}. */
    public long first() {
        checkReadable();
        return cursorIfPresent(0);
    }

    /** Returns the value at a cursor. */
    public ${type} valueAt(long cursor) {
        return value(slotOfCursor(cursor));
    }

    /** Replaces the value at a cursor. All cursors stay valid. */
    public void setValueAt(long cursor, ${type} value) {
        checkWritable();
        ${store("slotOfCursor(cursor)", "value")};
    }

<@walks "entry" "LongPair" + V.name() common.typeArguments("? super ", V) "high(slot), low(slot), value(slot)"/>

    /** Puts all the entries of another map. A refusal changes nothing. */
    public void putAll(${className}${common.typeArguments("? extends ", V)} other) {
        makeRoomForKeysOf(other);
        <@each of="other.">
            put(other.high(slot), other.low(slot), other.value(slot));
        </@each>
    }

    /** Returns a live, writable view with UUIDs for keys. It, its iterators, entries, UUIDs and boxes are garbage. */
    public Map<UUID, ${V.boxed()}> asMap() {
        return new MapView<>(new PairEntries(this));
    }

    /** Returns whether the other is a {@code ${className}} with equal entries, in any order. */
    @Override
    public boolean equals(@Nullable Object object) {
        if (!(object instanceof ${className}${V.isObject()?then("<?>", "")} other) || size() != other.size()) {
            return false;
        }
        <@each>
            int theirs = other.slotOf(high(slot), low(slot));
            if (theirs < 0 || ${V.unequal("value(slot)", "other.value(theirs)")}) {
                return false;
            }
        </@each>
        return true;
    }

    /** Returns the sum of the entries' hashes, as a {@link Map} with UUIDs for keys does. */
    @Override
    public int hashCode() {
        int hash = 0;
        <@each>
            hash += Long.hashCode(high(slot) ^ low(slot)) ^ ${V.hash("value(slot)")};
        </@each>
        return hash;
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

<#if hasArray>
    @Override
    protected Object array(int part) {
        return part == VALUES ? values : super.array(part);
    }

    @Override
    protected void setArray(int part, Object array) {
        if (part == VALUES) {
            values = (${V.array()}) array;
        } else {
            super.setArray(part, array);
        }
    }

    @Override
    protected void swapValues(int a, int b) {
        ${V.isObject()?then("Object", type)} first = values[a];
        values[a] = values[b];
        values[b] = first;
    }

</#if>
<#if V.isObject()>
    @Override
    protected void forgetValue(int slot) {
        values[touched(VALUES, slot)] = null;
    }

    @Override
    protected void clearElements() {
        super.clearElements();
        for (int index = 0; index < size; index++) {
            values[slotAt(index)] = null;
        }
    }

    @Override
    protected void validateElements() {
        super.validateElements();
        int references = 0;
        for (Object value : values) {
            references += value == null ? 0 : 1;
        }
        <@each>
            references -= values[slot] == null ? 0 : 1;
        </@each>
        require(references == 0, "a removed value is still reachable");
    }

</#if>
    @Override
    protected boolean isMap() {
        return true;
    }

    @Override
    protected long withValue(long keyTerm, int slot) {
        return ${common.term("keyTerm", "value(slot)", V)};
    }

    @Override
    protected void saveState(Encoder out) {
        out.begin("pair map").rows("entries", size, 2);
        out.column("key", CellType.OBJECT).column("value", ${common.cellType(V)});
        <@each>
            out.uuidCell(high(slot), low(slot));
            ${common.cell(V, "value(slot)")};
        </@each>
    }

    @Override
    protected void loadState(SavedNode in, ${self} target) {
        SavedColumn savedValues = in.expect("pair map").rows("entries").column("value", ${common.cellType(V)});
        SavedPairs.loadKeys(this, target, in);
        for (int row = 0; row < size; row++) {
            ${store("slotAt(row)", common.saved(V, "savedValues", "row"))};
        }
    }

    @Override
    protected <#if V.isObject()>@Nullable </#if>Object boxedValue(int slot) {
        return value(slot);
    }

    @Override
<#if V.isObject()>
    @SuppressWarnings({"unchecked", "NullAway"}) // Only views of this map's own types call this.
</#if>
    protected void putBoxed(UUID key, @Nullable Object value) {
        put(key, (${V.boxed()}) ${V.isObject()?then("value", 'Objects.requireNonNull(value, "null values are refused")')});
    }

<#if V.isObject()>
    @SuppressWarnings({"unchecked", "NullAway"}) // A slot in use holds a V.
</#if>
    private ${type} value(int slot) {
        return <#if V.isObject()>(V) </#if>${hasArray?then("values[slot]", "intIn(slot)")};
    }
<#if hasArray>

    private void setValue(int slot, ${type} value) {
        beforeValueWrite(slot, VALUES, slot);
        values[slot] = value;
    }
</#if>

<@common.portable.entriesForm "Map<String, ${V.boxed()}>" "(high, low, value) -> form.put(new UUID(high, low).toString(), value)"
    "put(SavedPairs.parse(entry.getKey()), ${V.isObject()?then('entry.getValue()', 'JsonForm.present(entry)')});"/>
}
<#-- The body of computeIfAbsent, for the arguments that name the key. -->
<#macro compute key>
        Objects.requireNonNull(function);
        checkWritable();
        int slot = slotOf(${(key == "key")?then("highOf(key), key.getLeastSignificantBits()", key)});
        if (slot >= 0) {
            return value(slot);
        }
        ${type} value;
        <@common.locked>value = function.${apply}(${key});</@common.locked>
  <#if V.isObject()>
        if (value == null) {
            return value;
        }
  </#if>
        put(${key}, value);
        return value;
</#macro>
