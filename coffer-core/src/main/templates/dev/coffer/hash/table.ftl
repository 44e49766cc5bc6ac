<#-- What the templates of hash sets, maps and multisets share. It only defines variables and macros.
     Needs:
       K, V       the key type, and any value type
       common     /common.ftl
       multiset   true in a multiset, set before this is included; that has the field `totalCount`
       readable   /readonly/readable.ftl, if the class has a read-only type
       arguments  the class's type arguments, for `equalEntries` -->
<#include K.isObject()?then("object-keys.ftl", "primitive-keys.ftl")>
<#include "saving.ftl">

<#assign hasValues = V??, objectValues = hasValues && V.isObject(), counts = multiset!false>
<#assign valueBytes = hasValues?then(V.bits() / 8, 0)>
<#assign wide = !K.isObject() && K.bits() / 8 + valueBytes == 16, load = wide?then("Load.SEATED_WIDE", "Load.SEATED")>
<#assign bytesPerEntry = K.isObject()?then(20 + valueBytes, (1 + K.bits() / 8 + valueBytes) * wide?then(5 / 4, 7 / 6))?string("0.0")>

<#-- Keys and values of one width share an array, so that a hit reads one cache line. -->
<#assign paired = hasValues && !K.isObject() && !V.isObject() && K.bits() == V.bits()>
<#-- Two halves of 32 bits share one element, which saves a load and a bounds check. -->
<#assign packed = paired && K.bits() == 32, twoElements = paired && !packed>
<#assign keyArrayOf = packed?then("long[]", K.array()), keyArrayType = packed?then("ArrayType.LONG", K.arrayType())>
<#assign keyArray = paired?then("entries", "keys")>

<#function key slot>
  <#if packed><#return "(int) entries[${slot}]"></#if>
  <#return K.isObject()?then("keyIn(${slot})", paired?then("entries[2 * ${slot}]", "keys[${slot}]"))>
</#function>

<#-- The array element that holds a primitive key. -->
<#function element slot><#return packed?then("entries[${slot}]", key(slot))></#function>

<#-- A `long` expression as such an element. -->
<#function narrowed bits><#return (keyArrayOf == "int[]")?then("(int) ", "") + bits></#function>

<#-- An expression of `key` or `value`, for the same index in another table. -->
<#function ofOther expression><#return expression?replace("(entries|keys|keyIn|values|valueIn)", "other.$1", "r")></#function>

<#function value slot>
  <#if packed><#return V.fromBits("(int) (entries[${slot}] >>> 32)")></#if>
  <#if paired><#return V.fromBits("entries[2 * ${slot} + 1]")></#if>
  <#return V.isObject()?then("valueIn(${slot})", "values[${slot}]")>
</#function>

<#assign keyPart = K.isObject()?then("Buckets.KEYS", "1"), valuePart = K.isObject()?then("Buckets.KEYS + 1", "2")>

<#function store slot expression>
  <#if packed><#return "storeValue(${slot}, ${V.toBits(expression)})"></#if>
  <#return paired?then("entries[${common.touched(1, '2 * ' + slot + ' + 1')}] = ${V.toBits(expression)}", "values[${common.touched(valuePart, slot)}] = ${expression}")>
</#function>

<#-- Precedes a write to the key and the value in a slot. -->
<#macro touchEntry slot>
  <#if !offHeap>
    <#if twoElements>
        touchRange(1, 2 * ${slot}, 2 * ${slot} + 2);
    <#else>
        touched(${keyPart}, ${slot});
      <#if hasValues && !paired>
        touched(${valuePart}, ${slot});
      </#if>
    </#if>
  </#if>
</#macro>

<#-- A heap table reads its control words directly, and so never tests where they lie. -->
<#function controlWord group><#return offHeap?then("controlWord(${group})", "control[${group}]")></#function>

<#-- What the templates under /keyed need to know. -->
<#assign known = K.isObject()?then("code", "hash"), knownType = K.isObject()?then("int", "long")>
<#assign indexToUpdate = K.isObject()?then("indexOrAdd", "indexToUpdate")>
<#assign mapType = "Map", mapView = "mapView()">

<#function keyHash index><#return K.isObject()?then("hashCodeOf(keyIn(${index}))", K.hash(key(index)))></#function>

<#-- equals for a map or multiset; `otherwise` is its result for an object of another kind. -->
<#macro equalEntries otherwise>
        if (!(object instanceof ${className}${arguments?replace("[KV]", "?", "r")} other)<#if K.isObject()> || !hashing().equals(other.hashing())</#if>) {
            return ${otherwise};
        }
        if (size() != other.size()) {
            return false;
        }
        <@each of="other.">
            int mine = indexOf(${ofOther(key("index"))});
            if (mine < 0 || ${V.unequal(value("mine"), otherValue())}) {
                return false;
            }
        </@each>
        return true;
</#macro>

<#function otherValue><#return ofOther(value("index"))></#function>

<#-- Sets `index` to that of `key`, or -1, and keeps what an insert would need. -->
<#macro locate>
        ${K.isObject()?then("int code = codeOf(key)", "long hash = key * multiplier")};
        int index = indexOf(key, ${known});
</#macro>

<#-- Returns the value of `key`, or else runs a statement. -->
<#macro valueOr absent>
  <#if K.isObject()>
        int index = indexOf(key);
        if (index < 0) {
            ${absent}
        }
        return ${value("index")};
  <#else>
        long hash = key * multiplier;
        <@search ; slot>
    <#if objectValues>
            return asValue(values[${slot}]);
    <#else>
            return ${value(slot)};
    </#if>
        </@search>
        checkReadable();
        ${absent}
  </#if>
</#macro>

<#macro removeAndReturnValue>
        <@locate/>
        if (index < 0) {
            return null;
        }
        V old = valueIn(index);
        removeIndex(index, code);
        return old;
</#macro>

<#-- The Javadoc paragraphs on the costs and the order. -->
<#macro costs>
  <#if K.isObject()>
 * <p>The entries lie packed in arrays. A search usually reads one {@code int} of a table that is at most half full,
 * and compares one key.
  <#else>
 * <p>The entries lie in a flat array of slots. A search for a key that is present usually reads one slot and nothing
 * else. Evenly spaced keys, such as ids from a counter, take neighbouring slots and never collide. Under churn, inserts
 * tidy the table in place, a few hundred slots at a time.
  </#if>
 * Look-ups, inserts and removals take constant time on average, and a growth doubles the table. A removal moves no
 * other entry. The cost of a walk and of {@link #clear} follows the size, however large the table once was, and
 * taking the first entry over and over drains it in linear time. A table that meets colliding keys picks a new seed
 * and rehashes in place.
 *
 * <p>The order of a walk is arbitrary, but follows from the operations so far and nothing else.
 * After {@link #release} it is that of a new table, made alike and given the same {@link #setSeed}.
  <#if K.isObject()>
 * It does not depend on hash codes, so it is reproducible even for keys that hash by identity.
 *
 * <p>A {@link Hashing} says which keys are equal. Null keys are refused, in searches too. A growth runs none of your code.
 * If many keys turn out to share hash codes, the standard strategies part them by a seeded hash
 * of their values. That works for {@code String}, {@code Long}, {@code Double}, {@code UUID},
 * {@code Instant}, {@code Duration} and {@code LocalDateTime}. Other keys with equal codes stay
 * correct, but are searched one by one.
  </#if>
</#macro>

<#macro imports>
import dev.coffer.Checksum;
import dev.coffer.Cursor;
<@common.importsOfTwin "hash"/>
import dev.coffer.internal.Cursors;
import dev.coffer.internal.Failures;
import dev.coffer.internal.Groups;
import dev.coffer.internal.TextKeys;
import dev.coffer.internal.ValueKeys;
import dev.coffer.internal.hash.Buckets;
import dev.coffer.internal.hash.HashLogging;
import dev.coffer.internal.hash.HashTable;
import dev.coffer.internal.hash.Holes;
import dev.coffer.internal.hash.Load;
import dev.coffer.internal.hash.ProbeSurvey;
import dev.coffer.internal.hash.SavedChains;
import dev.coffer.internal.hash.SavedSeats;
import dev.coffer.internal.hash.Scans;
import dev.coffer.internal.hash.Seating;
import dev.coffer.internal.hash.Seats;
import dev.coffer.internal.hash.WalkGuide;
import dev.coffer.internal.hash.Ways;
import dev.coffer.internal.save.RowWords;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import dev.coffer.internal.storage.StorageLayout;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
</#macro>

<#macro fields>
    <#if offHeap || !(hasValues && V.kind() == "int" && !counts)>private </#if>static final StorageLayout LAYOUT =
  <#if K.isObject()>
            Load.CHAINED.controlLayout(${className}.class)
                    .plus(ArrayType.INT, Load.CHAINED::slotsFor)
                    .plus(ArrayType.INT, capacity -> capacity)
                    .plus(ArrayType.INT, capacity -> capacity)
                    .plus(ArrayType.OBJECT, capacity -> capacity)
  <#else>
            ${load}.controlLayout(${className}.class).plus(${keyArrayType},
                    ${twoElements?then("capacity -> 2 * ${load}.slotsFor(capacity)", "${load}::slotsFor")})
  </#if>
  <#if hasValues && !paired>
                    .plus(${V.arrayType()}, ${K.isObject()?then("capacity -> capacity", "${load}::slotsFor")})
  </#if>;

  <#if K.isObject()>
    <@keyFields/>
  </#if>
  <#if paired>
    /** Each slot's key ${packed?then("in the low half, and in the high half", "and then")} its value<#if V.isFloating()>'s bits</#if>, so that a hit reads one cache line. */
  </#if>
  <#if !K.isObject()>
    private ${keyArrayOf} ${keyArray} = ${keyArrayType}.empty();
  </#if>
  <#if hasValues && !paired>
    private ${V.array()} values = ${V.arrayType()}.empty();
  </#if>
</#macro>

<#macro creation noun parameters arguments>
  <@common.creation noun=noun parameters=parameters arguments=arguments rules=K.isObject()?then(["hashing()"], [])>
        ${K.isObject()?then("this(Hashing.natural(), allocator)", offHeap?then("setControl(new LongSpan())", "super(allocator)"))};
  </@common.creation>
  <#if K.isObject()>

    /** Makes a growable ${noun} with a hashing strategy, on plain, uncounted arrays. */
    public ${className}(Hashing<? super K> hashing) {
        this(hashing, ArrayAllocator.plain());
    }

    /** Makes a growable ${noun} with a hashing strategy and an allocator. */
    public ${className}(Hashing<? super K> hashing, ArrayAllocator allocator) {
        super(allocator);
        this.hashing = Objects.requireNonNull(hashing, "hashing");
    }

    /** Makes a fixed ${noun} with a hashing strategy. */
    public static ${parameters} ${className}${arguments} fixed(
            int capacity, Hashing<? super K> hashing, ArrayAllocator allocator, Overflow overflow) {
        ${className}${arguments} ${noun} = new ${className}<>(hashing, allocator);
        ${noun}.fix(capacity, overflow);
        return ${noun};
    }
  </#if>
</#macro>

<#-- Runs the nested statements for each `index` in use, the fastest way. -->
<#macro scan>
  <#if K.isObject()>
        for (int from = 0, to; from < end(); from = runFrom(to)) {
            to = runEnd(from);
            for (int index = from; index < to; index++) {
                if (keys[index] != null) {
                    <#nested>
                }
            }
        }
    <#return>
  </#if>
        for (int first = 0; first < groups(); first = WalkGuide.cellFrom(this, first + Groups.BLOCK)) {
            // A counted loop has no safepoint, so the compiler can keep a callback's state in registers.
            long bits = Scans.occupiedBlock(this, first);
            for (int left = Long.bitCount(bits); left > 0; left--, bits &= bits - 1) {
                int index = first * Groups.SLOTS + Long.numberOfTrailingZeros(bits);
                <#nested>
            }
        }
</#macro>

<#-- Runs the nested statements for each `index` in use of a table, in the least code. -->
<#macro each of="">
        for (int index = ${of}indexFrom(0); index >= 0; index = ${of}indexFrom(index + 1)) {
            <#nested>
        }
</#macro>

<#-- forEach and removeIf; `entry` is the callback's argument list for `index`. -->
<#macro walks noun consumer predicate entry inheritsForEach inheritsRemoveIf>
  <#-- On a set, `first` would let a cursor pass for an element. -->
    /** Returns the cursor of the first ${hasValues?then("entry", "key")}, or {@link Cursor#END}. */
    <#if readable??>@Override</#if>
    public long first${className?ends_with("Map")?then("", "Cursor")}() {
        return cursorAt(indexFrom(0));
    }

    /** Passes each ${noun} to an action, which must not add or remove any. It is the fastest walk. */
    <#if inheritsForEach>@Override</#if>
    public void forEach(${consumer} action) {
        Objects.requireNonNull(action);
        checkReadable();
        int seen = stamp;
        <@scan>
                action.accept(${entry});
                checkStamp(seen);
        </@scan>
    }

    /** Removes each ${noun} that passes a test, and returns whether there was any. */
    <#if inheritsRemoveIf>@Override</#if>
    public boolean removeIf(${predicate} test) {
        Objects.requireNonNull(test);
        checkWritable();
        int before = size;
        <@scan>
                int seen = stamp;
                boolean passes = test.test(${entry});
                checkStamp(seen);
                if (passes) {
                    removeIndex(index);
                }
        </@scan>
        return size < before;
    }
</#macro>

<#-- The streams of a set of primitives or a map. It needs /streams.ftl as `streams`. -->
<#macro streamed>
  <#if K.isObject()>
    <@streams.inRuns K=K V=V key=key("index") value=value("index")/>
  <#else>
    <@streams.keyed K=K V=V!"" key=key("index") value=hasValues?then(value("index"), "") signature="passSlots(int first, long slotBits"
        loop="long bits = slotBits; bits != 0; bits &= bits - 1">
            int index = first + Long.numberOfTrailingZeros(bits);
    </@streams.keyed>
  </#if>
</#macro>

<#-- Grows once for the keys of `other` that are new here, so that a refusal changes nothing. -->
<#macro makeRoomForOther>
        checkWritable();
  <#if K.isObject()>
        if (!hashing().equals(other.hashing())) {
            makeRoomForBoxed(other.keyView());
        } else
  </#if>
        if (other.size > room() - size) {
            int seen = other.stamp;
            long needed = size;
            <@each of="other.">
                needed += indexOf(${ofOther(key("index"))}) < 0 ? 1 : 0;
            </@each>
            if (needed > room()) {
                grow(needed);
            }
            other.checkStamp(seen);
        }
</#macro>

<#macro locateToRemove>
  <#if K.isObject()>
        <@locate/>
  <#else>
        long hash = key * multiplier;
        int index = indexToRemove(key, hash);
  </#if>
</#macro>

<#macro remove>
        checkWritable();
        <@locateToRemove/>
        if (index >= 0) {
            removeIndex(index, ${known});
        }
        return index >= 0;
</#macro>

<#-- Lets go of the value at `index`, whose entry is being removed. -->
<#macro forgetValue index>
  <#if objectValues || counts>
        ${counts?then("totalCount -= " + value(index), "values[${index}] = null")};
  </#if>
</#macro>

<#-- The hooks that let the base classes manage the arrays. -->
<#macro storage self>
  <#local keyTerm = common.term("index", key("index"), K)>
  <#local entryTerm = hasValues?then(common.term(keyTerm, value("index"), V), keyTerm)>
    @Override
    protected long sumOf(int lane, int from, int to) {
        if (to == Logging.ALL) {
            return sumOfEntries();
        }
        long sum = 0;
        for (int index = from; index < Math.min(to, span()); index++) {
            sum += ${K.isObject()?then("keys[index] == null", "Groups.tagIn(" + controlWord("index >>> 3") + ", index) == 0")} ? 0 : termAt(index);
        }
        return sum;
    }

    private long sumOfEntries() {
        long sum = 0;
        <@scan>
            sum += termAt(index);
        </@scan>
        return sum;
    }

    private long termAt(int index) {
        return ${entryTerm};
    }

    <@common.logging "HashLogging." + K.isObject()?then("CHAINED", twoElements?then("SEATED_PAIRS", "SEATED"))/>
  <#if K.isObject() || counts>

    @Override
    protected void passScalars(Scalars scalars) {
        super.passScalars(scalars);
    <#if K.isObject()>
        holes = scalars.pass(holes);
        wayBits = (byte) scalars.pass(wayBits);
    </#if>
    <#if counts>
        totalCount = scalars.pass(totalCount);
    </#if>
    }
  </#if>

    <@saving self/>

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

  <#local arrays = K.isObject()?then({"stubs": "int[]", "links": "int[]", "codes": "int[]", "keys": K.array()}, {keyArray: keyArrayOf})>
  <#local arrays += (hasValues && !paired)?then({"values": V.array()}, {})>
    @Override
    protected Object array(int part) {
        return switch (part) {
            case 0 -> controlArray();
  <#list arrays?keys as name>
            ${name?has_next?then("case " + name?counter, "default")} -> ${name};
  </#list>
        };
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case 0 -> setControl(array);
  <#list arrays as name, type>
            ${name?has_next?then("case " + name?counter, "default")} -> ${name} = (${type}) array;
  </#list>
        }
    }

    @Override
    protected void copyEntries(${self} source) {
  <#if K.isObject()>
        copyKeys(source);
  <#else>
        System.arraycopy(source.${keyArray}, 0, ${keyArray}, 0, <#if twoElements>2 * </#if>source.slots);
  </#if>
  <#if hasValues && !paired>
        System.arraycopy(source.values, 0, values, 0, ${K.isObject()?then("end()", "source.slots")});
  </#if>
  <#if counts>
        totalCount = source.totalCount;
  </#if>
    }

    @Override
    protected void validateArrays() {
  <#if K.isObject()>
        validateKeys();
  <#else>
        Seats.validate(this, ${keyArray}.length${offHeap?then("()", "")}<#if twoElements> / 2</#if>);
  </#if>
  <#if objectValues>
        for (int index = 0; index < values.length; index++) {
            require(values[index] == null || indexFrom(index) == index, "a removed value is still reachable");
        }
  </#if>
    }

    @Override
    protected void forgetAll() {
  <#if K.isObject()>
        for (int part = Buckets.LINKS; part < LAYOUT.partCount(); part++) {
            touchRange(part, 0, end());
        }
  </#if>
  <#if counts>
        totalCount = 0;
  </#if>
  <#if K.isObject()>
    <#if objectValues>
        Arrays.fill(values, 0, end(), null);
    </#if>
        forgetKeys();
  <#else>
        if (size > 0) {
            <@scan>
                ${element("index")} = ${narrowed("Seats.blank(this, index)")};
    <#if objectValues>
                values[index] = null;
    </#if>
            </@scan>
            guests = 0;
        }
  </#if>
    }
  <#if objectValues>

    @SuppressWarnings({"unchecked", "NullAway"}) // An index in use holds a V.
    private V valueIn(int index) {
        return (V) values[index];
    }
    <#if !K.isObject()>

    /** It is so short that even a rare call is inlined. */
    @SuppressWarnings({"unchecked", "NullAway"}) // A slot in use holds a V.
    private V asValue(@Nullable Object value) {
        return (V) value;
    }
    </#if>
  </#if>
</#macro>

<#-- A boxed argument as the element type. -->
<#function unboxed type name>
  <#if type.isObject() && type.variable() == "V"><#return "(V) ${name}"></#if>
  <#return "(${type.boxed()}) Objects.requireNonNull(${name}, \"null ${name}s are refused\")">
</#function>
