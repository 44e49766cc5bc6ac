<#-- What the templates of hash sets and maps share. K is the key type; V, if any, the value type. -->

<#assign hasValues = V??>
<#assign valueBytes = hasValues?then(V.bits() / 8, 0)>
<#assign bytesPerEntry = K.isObject()?then(5 * 8 / 6 + 8 + valueBytes, (1 + K.bits() / 8 + valueBytes) * 8 / 7)?string("0.0")>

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

<#-- An expression of `key` or `value`, for the same index in another table. -->
<#function ofOther expression><#return expression?replace("(entries|keys|keyIn|values|valueIn)", "other.$1", "r")></#function>

<#function value slot>
  <#if packed><#return V.fromBits("(int) (entries[${slot}] >>> 32)")></#if>
  <#if paired><#return V.fromBits("entries[2 * ${slot} + 1]")></#if>
  <#return V.isObject()?then("valueIn(${slot})", "values[${slot}]")>
</#function>

<#function store slot expression>
  <#if packed><#return "storeValue(${slot}, ${V.toBits(expression)})"></#if>
  <#return paired?then("entries[2 * ${slot} + 1] = ${V.toBits(expression)}", "values[${slot}] = ${expression}")>
</#function>

<#-- A heap table reads its control words directly, and so never tests where they lie. -->
<#function controlWord group><#return offHeap?then("controlWord(${group})", "control[${group}]")></#function>

<#-- What the templates under /keyed need to know. -->
<#assign known = K.isObject()?then("code", "hash"), knownType = K.isObject()?then("int", "long")>
<#assign mapType = "Map", mapView = "mapView()">

<#function keyHash index><#return K.isObject()?then("hashCodeOfKey(${index})", K.hash(key(index)))></#function>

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
        ${K.isObject()?then("int code = codeOf(key)", "long hash = hash(key)")};
        int index = indexOf(key, ${known});
</#macro>

<#-- Returns the value of `key`, or else runs a statement. -->
<#macro valueOr absent>
  <#if K.isObject()>
        int index = indexOf(key);
        if (index >= 0) {
            return ${value("index")};
        }
  <#else>
        long hash = hash(key);
        <@search found="return ${value('slot')};" reading=true/>
        checkReadable();
  </#if>
        ${absent}
</#macro>

<#macro removeAndReturnValue>
        long hash = hash(codeOf(key));
        int slot = slotToRemove(key, hash);
        if (slot < 0) {
            return null;
        }
        V old = valueIn(indexIn(slot));
        removeSlot(slot, hash);
        return old;
</#macro>

<#macro imports>
import dev.coffer.Checksum;
import dev.coffer.Cursor;
<@common.importsOfTwin "hash" "HashTable"/>
import dev.coffer.internal.Groups;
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
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
</#macro>

<#macro fields>
    <#if offHeap || !(hasValues && V.kind() == "int" && !(multiset!false))>private </#if>static final StorageLayout LAYOUT =
  <#if K.isObject()>
            keyLayout()
  <#else>
            controlLayout().plus(${keyArrayType},
                    ${twoElements?then("capacity -> 2 * slotsFor(capacity)", "capacity -> slotsFor(capacity)")})
  </#if>
  <#if hasValues && !paired>
                    .plus(${V.arrayType()}, ${K.isObject()?then("capacity -> capacity", "capacity -> slotsFor(capacity)")})
  </#if>;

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
        super(hashing, allocator);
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

<#-- The search for a primitive `key` with a `hash`. It runs `found` with `slot` set, or falls
     through. Callers expand it rather than call indexOf where a second test of the result costs. -->
<#macro search found reading=false>
        long pattern = Groups.${reading?then("pattern", "computedPattern")}(hash);
  <#if reading>
        if (groups > LARGE_GROUPS) {
            // This slot follows from the hash alone, so its cache miss overlaps the control word's.
            int slot = Groups.preferredSlot(hash, groups);
            if (Groups.hasTag(${controlWord("slot >>> 3")}, slot, pattern) && ${key("slot")} == key) {
                ${found}
            }
        }
  </#if>
        int home = Groups.home(hash, groups);
        int group = home;
        do {
            long word = ${controlWord("group")};
            for (long lanes = Groups.matching(word, pattern); lanes != 0; lanes &= lanes - 1) {
                int slot = Groups.firstSlot(group, lanes);
                if (${key("slot")} == key) {
                    ${found}
                }
            }
            if ((word & Groups.overflowBit(hash)) == 0) {
                break;
            }
            group = Groups.after(group, groups);
        } while (group != home);
</#macro>

<#-- Runs the nested statements for each `index` in use, the fastest way. -->
<#macro scan>
  <#if K.isObject()>
        for (int from = 0, to; from < end; from = runFrom(to)) {
            to = runEnd(from);
            for (int index = from; index < to; index++) {
                if (keys[index] != null) {
                    <#nested>
                }
            }
        }
    <#return>
  </#if>
        for (int first = 0; first < groups; first = cellFrom(first + Groups.BLOCK)) {
            // A counted loop has no safepoint, so the compiler can keep a callback's state in registers.
            long bits = occupiedBlock(first);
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

<#-- The public methods on keys that ObjectKeyTable has for object keys. -->
<#macro primitiveKeyAccess>
    /** Returns the cursor of a key, or {@link Cursor#END}. */
    <#if readable??>@Override</#if>
    public long find(${K.type()} key) {
        return cursorAt(indexOf(key));
    }

    /**
     * Writes the cursor of each key in {@code wanted[from..to)}, or {@link Cursor#END}, into {@code cursors} from an
     * index on. Choose it over a loop of {@link #find} when the table is larger than the cache: it overlaps the cache misses.
     * Ask for a hundred or so at a time, and read their values while those are still near.
     */
    public void findAll(${K.array()} wanted, int from, int to, long[] cursors, int cursorIndex) {
        checkReadable();
        checkBatch(wanted, wanted.length, from, to, cursors, cursorIndex);
        for (int done = 0; done < to - from; done += BATCH) {
            findBatch(wanted, from + done, cursors, cursorIndex + done, Math.min(BATCH, to - from - done));
        }
    }

    /** Returns the key at a cursor. */
    <#if readable??>@Override</#if>
    public ${K.type()} keyAt(long cursor) {
        return ${key("indexAt(cursor)")};
    }
</#macro>

<#macro remove>
        <#if K.isObject()>
        return discard(key);
        <#else>
        checkWritable();
        long hash = hash(key);
        if (groups > LARGE_GROUPS) {
            touched = <#if K.bits() == 64 || packed>(int) </#if>${element("Groups.preferredSlot(hash, groups)")};
        }
        int index = indexOf(key, hash);
        if (index >= 0) {
            removeIndex(index, hash);
        }
        return index >= 0;
        </#if>
</#macro>

<#-- The hooks that let Container and HashTable manage the arrays. -->
<#macro storage self>
  <@common.checksum>
        <@each>
            ${K.type()} key = ${key("index")};
            <@common.sum value="key" type=K/>
    <#if hasValues>
            ${V.type()} value = ${value("index")};
            <@common.sum value="value" type=V/>
    </#if>
        </@each>
  </@common.checksum>

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

  <#if K.isObject() && hasValues>
    @Override
    protected Object array(int part) {
        return part == VALUES_PART ? values : super.array(part);
    }

    @Override
    protected void setArray(int part, Object array) {
        if (part == VALUES_PART) {
            values = (${V.array()}) array;
        } else {
            super.setArray(part, array);
        }
    }
  <#elseif !K.isObject()>
    @Override
    protected Object array(int part) {
        return switch (part) {
            case 0 -> controlArray();
    <#if hasValues && !paired>
            case 1 -> keys;
            default -> values;
    <#else>
            default -> ${keyArray};
    </#if>
        };
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case 0 -> setControl(array);
    <#if hasValues && !paired>
            case 1 -> keys = (${K.array()}) array;
            default -> values = (${V.array()}) array;
    <#else>
            default -> ${keyArray} = (${keyArrayOf}) array;
    </#if>
        }
    }
  </#if>

  <#if hasValues || !K.isObject()>
    @Override
    protected void copyEntries(${self} source, int slots) {
    <#if K.isObject()>
        super.copyEntries(source, slots);
    <#else>
        System.arraycopy(source.${keyArray}, 0, ${keyArray}, 0, <#if twoElements>2 * </#if>slots);
    </#if>
    <#if hasValues && !paired>
        System.arraycopy(source.values, 0, values, 0, ${K.isObject()?then("end", "slots")});
    </#if>
    <#if multiset!false>
        totalCount = source.totalCount;
    </#if>
    }
  </#if>
  <#if hasValues && K.isObject()>

    @Override
    void moveValue(int from, int to) {
        values[to] = values[from];
    <#if V.isObject()>
        values[from] = null;
    </#if>
    }
  </#if>
  <#if hasValues && V.isObject()>

    @Override
    protected void validateElements() {
        super.validateElements();
        for (int index = 0; index < values.length; index++) {
            require(values[index] == null || indexFrom(index) == index, "a removed value is still reachable");
        }
    }

    @Override
    void forget(int index) {
        values[index] = null;
    }

    @Override
    void forgetAll() {
    <#if K.isObject()>
        Arrays.fill(values, 0, end, null);
        super.forgetAll();
    <#else>
        <@each>
            values[index] = null;
        </@each>
    </#if>
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // An index in use holds a V.
    private V valueIn(int index) {
        return (V) values[index];
    }
  </#if>
</#macro>

<#macro swap type name a b>
        ${type} ${name} = ${a};
        ${a} = ${b};
        ${b} = ${name};
</#macro>

<#-- The searching and adding that ObjectKeyTable has for object keys. -->
<#macro primitiveKeyInternals>
    @Override
    protected long hashAt(int slot) {
        ${K.type()} key = ${key("slot")};
        return hash(key);
    }

    @Override
    protected void swapSlots(int a, int b) {
        <@swap type=keyArrayOf?keep_before("[") name=packed?then("entry", "key") a=element("a") b=element("b")/>
  <#if twoElements>
        <@swap type=K.type() name="value" a="entries[2 * a + 1]" b="entries[2 * b + 1]"/>
  <#elseif hasValues && !paired>
        <@swap type=V.kind() name="value" a="values[a]" b="values[b]"/>
  </#if>
    }

    @Override
    protected long moveHome(int firstGroup, long waiting) {
        long left = 0;
        for (long bits = waiting; bits != 0; bits &= bits - 1) {
            int slot = Groups.firstCrosswise(firstGroup, bits);
            int target = claimAtHome(hashAt(slot));
            if (target < 0) {
                left |= Long.lowestOneBit(bits);
                continue;
            }
            ${element("target")} = ${element("slot")};
  <#if twoElements>
            entries[2 * target + 1] = entries[2 * slot + 1];
  <#elseif hasValues && !paired>
            values[target] = values[slot];
    <#if V.isObject()>
            values[slot] = null;
    </#if>
  </#if>
        }
        return left;
    }

    @Override
    protected long split(int group) {
        long homes = 0;
        for (int lane = Groups.SLOTS - 1; lane >= 0; lane--) {
            homes = homes << Byte.SIZE | Groups.homeFrom(2 * group, hashAt(group * Groups.SLOTS + lane), groups);
        }
        int length = ${twoElements?then("2 * ", "")}Groups.SLOTS;
        int from = group * length;
  <#list [keyArray] + (hasValues && !paired && !V.isObject())?then(["values"], []) as array>
        System.arraycopy(${array}, from, ${array}, 2 * from + length, length);
        System.arraycopy(${array}, from, ${array}, 2 * from, length);
  </#list>
  <#if hasValues && V.isObject()>
        for (int lane = 0; lane < length; lane++) {
            Object value = values[from + lane];
            values[from + lane] = null;
            values[2 * from + ((int) (homes >>> (lane * Byte.SIZE)) & 1) * length + lane] = value;
        }
  </#if>
        return homes;
    }

    @Override
    protected int searchFor(int index) {
        return indexOf(${key("index")});
    }

    @Override
    protected int indexOfBoxed(@Nullable Object key) {
        return key instanceof ${K.boxed()} boxed ? indexOf(boxed) : -1;
    }

    @Override
    protected Object boxedKey(int index) {
        return ${key("index")};
    }

    private void findBatch(${K.array()} wanted, int from, long[] work, int at, int count) {
        if (groups <= LARGE_GROUPS) {
            for (int i = 0; i < count; i++) {
                work[at + i] = find(wanted[from + i]);
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            work[at + i] = hash(wanted[from + i]);
        }
        hashesToCandidates(work, at, count);
        long sum = 0;
        for (int i = at; i < at + count; i++) {
            int slot = (int) work[i] & Integer.MAX_VALUE;
            sum += ${element("slot")};
        }
        keep(sum);
        for (int i = 0; i < count; i++) {
            int slot = (int) work[at + i];
            ${K.type()} key = wanted[from + i];
            work[at + i] = cursorAt(slot < 0 || ${key("slot")} == key ? slot : indexOf(key));
        }
    }

    /** Returns the index of a key, or -1. */
    private int indexOf(${K.type()} key) {
        long hash = hash(key);
        <@search found="return slot;" reading=true/>
        return none();
    }

    /** Ends at a clear overflow bit, or after one round if churn has set the bit in every group. */
    private int indexOf(${K.type()} key, long hash) {
        <@search found="return slot;"/>
        return -1;
    }

  <#if !(multiset!false)>
    /** Returns the index of a key, or adds the key and returns the complement of its index. */
    private int indexOrAdd(${K.type()} key) {
        checkWritable();
        long hash = hash(key);
        <@search found="return slot;"/>
        return ~insert(key, hash);
    }
  </#if>

    /** Adds a key that is absent, and returns its index. */
    private int insert(${K.type()} key, long hash) {
        // The paths do not join, so the common one reuses what the search has computed.
        if (size >= threshold()) {
            makeRoom();
            <@place "hash(key)">noteInsert(index);</@place>
        }
        <@place "hash"/>
    }
  <#if offHeap>

    /** All spans lie in one chunk. Reaching it by one path lets the compiler check it only once. */
    private MemorySegment chunk() {
        return ((Span) controlArray()).memory;
    }
  </#if>
  <#if packed>

    private void storeValue(int index, int bits) {
        entries[index] = (long) bits << 32 | (entries[index] & 0xffffffffL);
    }
  </#if>
</#macro>

<#-- Not a method: off the heap, one more call would push the JDK's checks past the compiler's inlining depth. -->
<#macro place hash>
        int index = claim(${hash});
        ${element("index")} = key;
        <#nested>
        return index;
</#macro>

<#-- A boxed argument as the element type. -->
<#function unboxed type name>
  <#if type.isObject() && type.variable() == "V"><#return "(V) ${name}"></#if>
  <#return "(${type.boxed()}) Objects.requireNonNull(${name}, \"null ${name}s are refused\")">
</#function>
