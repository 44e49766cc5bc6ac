<#ftl attributes={"K": "int long", "V": "int long Object"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#import "/streams.ftl" as streams>
<#assign form = "segmented">
<#assign arguments = common.typeArguments("", V), self = className + arguments>
<#assign callback = K.name() + V.name(), callbackArguments = common.typeArguments("? super ", V)>
<#-- Keys and values of one type share their chunks, so that a hit reads both from one cache line. -->
<#assign paired = K.kind() == V.kind(), spines = paired?then(["entries"], ["keys", "values"])>
<#-- What the templates under /keyed need to know, with the macros at the end. -->
<#assign jdk = false, known = "hash", mapType = "Map", mapView = "mapView()">
package dev.coffer.hash;

import dev.coffer.Checksum;
import dev.coffer.Cursor;
import dev.coffer.internal.Failures;
import dev.coffer.internal.hash.Scans;
import dev.coffer.internal.hash.SegmentedMap;
import dev.coffer.internal.hash.Segments;
import dev.coffer.internal.hash.SplitBuckets;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import dev.coffer.internal.storage.StorageLayout;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
<@streams.imports/>
<@readable.imports K V/>

/**
 * A hash map from ${common.plural(K)} to ${common.plural(V)} that never rehashes all its entries to grow. Choose it
 * over {@link ${callback}Map} when the map gets large, its size is not known ahead, and no put may pause. The
 * price is that every other search and put is slower. No key is reserved, and
 * ${V.isObject()?then("null is a value like any other", "no value is reserved")}.
 *
 * <p>It takes ${14 + (K.bits() + V.bits()) / 8} bytes for each entry of capacity.
 *
 * <p>Storage comes in segments of 16,384 entries; below that the only one doubles. A put takes at
 * most one segment, and splits at most 16 buckets of a few entries each. When the number of
 * segments passes a power of two, that put also copies their directory: at most 16 bytes for each
 * segment, and so no more than about one segment's bytes even in the largest map.
 *
 * <p>Look-ups, inserts and removals take constant time on average, and a walk costs the size.
 * {@link #clear} takes constant time, or the size if the values are objects. {@link #setSeed} and a
 * {@link #setCapacity} that shrinks may rehash every entry.
 *
 * <p>A walk gives the entries in the order that they were added, except that a removal moves the
 * last into the gap. No order depends on the hash, so each map starts with a random seed.
 *
 * <p>Only a growth, {@code toString}, streams and the {@link #asMap} view allocate.
<@common.typeTags V/>
 */
<@common.portable.annotations/>
public final class ${className}${common.typeParameters(V)} extends SegmentedMap<${self}> implements ${readable.type("Map", "", K, V)}, Portable {
    <@common.portable.version/>
    private static final StorageLayout LAYOUT = bucketLayout(${className}.class)
<#if paired>
            .plusChunks(${K.arrayType()}, Segments.ENTRIES, capacity -> 2 * capacity);

    /** Each key and then its value, so that a hit reads both from one cache line. */
<#else>
            .plusChunks(${K.arrayType()}, Segments.ENTRIES, capacity -> capacity)
            .plusChunks(${V.arrayType()}, Segments.ENTRIES, capacity -> capacity);

</#if>
<#list spines as spine>
    private @Nullable Object[] ${spine} = ArrayType.OBJECT.empty();
</#list>

<@common.creation noun="map" parameters=common.typeParameters(V) arguments=arguments>
        super(allocator);
</@common.creation>

<#include "/keyed/map.ftl">

    /** Returns the cursor of a key, or {@link Cursor#END}. */
    @Override
    public long find(${K.type()} key) {
        return cursorAt(indexOf(key));
    }

    /**
     * Writes the cursor of each key in {@code wanted[from..to)}, or {@link Cursor#END}, into {@code cursors} from an
     * index on. Choose it over a loop of {@link #find} when the map is larger than the cache: it overlaps the cache misses.
     */
    public void findAll(${K.array()} wanted, int from, int to, long[] cursors, int cursorIndex) {
        checkReadable();
        Scans.checkBatch(wanted, wanted.length, from, to, cursors, cursorIndex);
        for (int done = 0; done < to - from; done += Scans.BATCH) {
            findBatch(wanted, from + done, cursors, cursorIndex + done, Math.min(Scans.BATCH, to - from - done));
        }
    }

    /** Returns the key at a cursor. */
    @Override
    public ${K.type()} keyAt(long cursor) {
        return key(indexAt(cursor));
    }

    /** Passes each entry to an action, which must not add or remove any. It is the fastest walk. */
    @Override
    public void forEach(${callback}Consumer${callbackArguments} action) {
        Objects.requireNonNull(action);
        int seen = stamp;
        <@each>
            action.accept(key(index), valueIn(index));
            checkStamp(seen);
        </@each>
    }

    /** Removes each entry that passes a test, and returns whether there was any. */
    public boolean removeIf(${callback}Predicate${callbackArguments} test) {
        Objects.requireNonNull(test);
        checkWritable();
        int before = size;
        for (int index = 0; index < size; ) {
            int seen = stamp;
            ${K.type()} key = key(index);
            boolean passes = test.test(key, valueIn(index));
            checkStamp(seen);
            if (passes) {
                removeIndex(index, buckets.hash(key));
            } else {
                index++;
            }
        }
        return size < before;
    }

<@streams.inRuns K=K V=V key="key(index)" value="valueIn(index)"/>

<#include "/readonly/map-bulk.ftl">
    /** Puts all the entries of another map. A refusal changes nothing. */
    private void putAll(${className}${common.typeArguments("? extends ", V)} other) {
        checkWritable();
        if (other.size() > reserved - size) {
            int seen = other.stamp;
            int absent = 0;
            <@each of="other.">
                absent += containsKey(other.key(index)) ? 0 : 1;
            </@each>
            makeRoomFor(absent);
            other.checkStamp(seen);
        }
        <@each of="other.">
            put(other.key(index), other.valueIn(index));
        </@each>
    }

    /** Returns whether the other is a {@code ${className}} with equal entries, in any order. */
    @Override
    public boolean equals(@Nullable Object object) {
        if (!(object instanceof ${className}${V.isObject()?then("<?>", "")} other) || size() != other.size()) {
            return false;
        }
        <@each>
            int theirs = other.indexOf(key(index));
            if (theirs < 0 || ${V.unequal("valueIn(index)", "other.valueIn(theirs)")}) {
                return false;
            }
        </@each>
        return true;
    }

    /** Returns the sum of the entries' hashes, as a {@link Map} does. */
    @Override
    public int hashCode() {
        int hash = 0;
        <@each>
            hash += ${K.hash("key(index)")} ^ ${V.hash("valueIn(index)")};
        </@each>
        return hash;
    }

<@common.checksum>
        <@each>
            <@common.sum value="key(index)"/>
            <@common.sum value="valueIn(index)" type=V/>
        </@each>
</@common.checksum>

    @Override
    protected void saveState(Encoder out) {
        out.begin("segmented map").rows("entries", size, 2);
        out.column("key", ${common.cellType(K)}).column("value", ${common.cellType(V)});
        <@each>
            out.cell(key(index));
            ${common.cell(V, "valueIn(index)")};
        </@each>
    }

    @Override
    protected void loadState(SavedNode in, ${self} target) {
        SavedRows rows = in.expect("segmented map").rows("entries");
        SavedColumn savedKeys = rows.column("key", ${common.cellType(K)});
        SavedColumn savedValues = rows.column("value", ${common.cellType(V)});
        prepareLoad(in, target, rows.count);
        for (int row = 0; row < rows.count; row++) {
            Refusal.unless(indexOrAdd(${common.saved(K, "savedKeys", "row")}) < 0, "a key comes twice");
            setValue(row, ${common.saved(V, "savedValues", "row")});
        }
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        if (part < SplitBuckets.PARTS) {
            return buckets.spine(part);
        }
        return ${paired?then("entries", "part == SplitBuckets.PARTS ? keys : values")};
    }

    @Override
    protected void setArray(int part, Object array) {
        @Nullable Object[] spine = (@Nullable Object[]) array;
        if (part < SplitBuckets.PARTS) {
            buckets.setSpine(part, spine);
<#if !paired>
        } else if (part == SplitBuckets.PARTS) {
            keys = spine;
</#if>
        } else {
            ${spines?last} = spine;
        }
    }

<#if V.isObject()>
    @Override
    protected void validateElements() {
        super.validateElements();
        for (int index = size; index < reserved; index++) {
            require(${valueElement("index")} == null, "a removed value is still reachable");
        }
    }

    @Override
    protected void forget(int from, int to) {
        for (int index = from; index < to; index++) {
            ${valueElement("index")} = null;
        }
    }

</#if>
    @Override
    protected long keyIn(int index) {
        return key(index);
    }

    @Override
    protected int searchFor(int index) {
        return indexOf(key(index));
    }

    @Override
    protected void moveEntry(int from, int to) {
        ${keyElement("to")} = key(from);
        setValue(to, valueIn(from));
    }

    @Override
    protected void copyEntries(${self} source) {
<#list spines as spine>
        Segments.copy(source.${spine}, ${spine}, <#if paired>2 * </#if>Segments.ENTRIES, <#if paired>2L * </#if>source.size);
</#list>
    }

    @Override
    protected int indexOfBoxed(@Nullable Object key) {
        return key instanceof ${K.boxed()} boxed ? indexOf(boxed) : -1;
    }

    @Override
    protected Object boxedKey(int index) {
        return key(index);
    }

    @Override
    protected <#if V.isObject()>@Nullable </#if>Object boxedValue(int index) {
        return valueIn(index);
    }

    @Override
<#if V.isObject()>
    @SuppressWarnings({"unchecked", "NullAway"}) // Only views of this map's own types call this.
</#if>
    protected void putBoxed(@Nullable Object key, @Nullable Object value) {
        put((${K.boxed()}) Objects.requireNonNull(key, "null keys are refused"),
                (${V.boxed()}) ${V.isObject()?then("value", 'Objects.requireNonNull(value, "null values are refused")')});
    }

    private void findBatch(${K.array()} wanted, int from, long[] work, int at, int count) {
        for (int i = 0; i < count; i++) {
            work[at + i] = buckets.hash(wanted[from + i]);
        }
        hashesToCandidates(work, at, count);
        for (int i = 0; i < count; i++) {
            int index = (int) work[at + i];
            ${K.type()} key = wanted[from + i];
            work[at + i] = cursorAt(index >= 0 && key(index) == key ? index : indexOf(key));
        }
    }

    /** Returns the index of a key, or -1. */
    private int indexOf(${K.type()} key) {
        int index = indexOf(key, buckets.hash(key));
        if (index < 0) {
            checkReadable();
        }
        return index;
    }

    private int indexOf(${K.type()} key, long hash) {
        <@search found="return index;"/>
        return -1;
    }

    /** Returns the index of a key, or adds the key and returns the complement of its index. */
    private int indexOrAdd(${K.type()} key) {
        checkWritable();
        long hash = buckets.hash(key);
        <@search found="return index;"/>
        return ~insert(key, hash);
    }

    /** Adds a key that is absent, and returns its index. */
    private int insert(${K.type()} key, long hash) {
        int index = append(hash);
        ${keyElement("index")} = key;
        return index;
    }

    private ${K.type()} key(int index) {
        return ${keyElement("index")};
    }

<#if V.isObject()>
    @SuppressWarnings({"unchecked", "NullAway"}) // An index in use holds a V.
</#if>
    private ${V.type()} valueIn(int index) {
        return <#if V.isObject()>(V) </#if>${valueElement("index")};
    }

    private void setValue(int index, ${V.type()} value) {
        ${valueElement("index")} = value;
    }

<@common.portable.mapForm K V/>
}
<#function keyElement index>
  <#return "((${K.array()}) Segments.chunk(${spines?first}, ${index}))[${paired?then('2 * ', '')}Segments.offset(${index})]">
</#function>
<#function valueElement index>
  <#local offset = "Segments.offset(${index})">
  <#return "((${V.array()}) Segments.chunk(${spines?last}, ${index}))[${paired?then('2 * ' + offset + ' + 1', offset)}]">
</#function>
<#function value index><#return "valueIn(${index})"></#function>
<#function store index expression><#return "setValue(${index}, ${expression})"></#function>
<#-- Searches for `key` with its `hash`. It runs `found` with `index` set, or falls through. -->
<#macro search found>
        int bucket = buckets.bucketOf(hash);
        long word = buckets.word(bucket);
        for (long lanes = SplitBuckets.matching(word, hash); lanes != 0; lanes &= lanes - 1) {
            int index = buckets.indexIn(bucket, lanes);
            if (key(index) == key) {
                ${found}
            }
        }
        if (SplitBuckets.mayBeChained(word, hash)) {
            for (int index = buckets.firstChained(bucket); index != SplitBuckets.NONE; index = buckets.nextChained(index)) {
                if (key(index) == key) {
                    ${found}
                }
            }
        }
</#macro>
<#macro valueOr absent>
        long hash = buckets.hash(key);
        <@search found="return valueIn(index);"/>
        checkReadable();
        ${absent}
</#macro>
<#macro locate>
        long hash = buckets.hash(key);
        int index = indexOf(key, hash);
</#macro>
<#macro remove>
        checkWritable();
        <@locate/>
        if (index >= 0) {
            removeIndex(index, hash);
        }
        return index >= 0;
</#macro>
<#macro each of="">
        for (int index = 0; index < ${of}size(); index++) {
            <#nested>
        }
</#macro>
