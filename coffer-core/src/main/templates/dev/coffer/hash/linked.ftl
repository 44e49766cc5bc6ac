<#-- What the templates of linked sets and maps share. It only defines variables and macros.
     Needs:
       K, V    the key type, and any value type
       common  /common.ftl -->
<#assign form = "linked", object = K.isObject(), hasValues = V??, objectValues = hasValues && V.isObject()>
<#assign arguments = hasValues?then(common.typeArguments("", K, V), common.typeArguments("", K)), self = className + arguments>
<#assign parameters = hasValues?then(common.typeParameters(K, V), common.typeParameters(K)), anyOfClass = className + arguments?replace("[KV]", "?", "r")>
<#assign noun = hasValues?then("map", "set"), item = hasValues?then("entry", "key"), query = object?then("@Nullable Object", K.type())>
<#assign columns = {"keys": K} + hasValues?then({"values": V}, {})>
<#-- The column whose zero makes a slot blank, and all columns with their types. -->
<#assign marks = object?then("codes", "keys")>
<#assign cells = {"keys": object?then("Object", K.type())} + hasValues?then({"values": objectValues?then("Object", V.type())}, {}) + object?then({"codes": "int"}, {})>
<#assign ends = {"First": "true", "Last": "false"}>

<#-- What the templates under /keyed need to know. -->
<#assign known = object?then("code", "index"), knownType = "int", mapType = "Map", mapView = "mapView()">

<#function key index><#return object?then("keyIn(${index})", "keys[${index}]")></#function>
<#function value index><#return V.isObject()?then("valueIn(${index})", "values[${index}]")></#function>
<#function store index expression><#return "values[touched(VALUES, ${index})] = ${expression}"></#function>
<#function keyHash index><#return object?then("hashCodeOf(keyIn(${index}))", K.hash(key(index)))></#function>

<#-- A boxed argument as the element type. -->
<#function unboxed type name>
  <#if type.isObject() && type.variable() == "V"><#return "(V) ${name}"></#if>
  <#return "(${type.boxed()}) Objects.requireNonNull(${name}, \"null ${name}s are refused\")">
</#function>

<#macro imports>
import dev.coffer.Checksum;
import dev.coffer.Cursor;
import dev.coffer.internal.Failures;
import dev.coffer.internal.ValueKeys;
<#list ["FewEntries", "LinkedSlots", "LinkedTable", "SavedChains"] as name>
import dev.coffer.internal.hash.${name};
</#list>
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
<#list ["Arrays", "Iterator", "NoSuchElementException", "Objects", "Spliterator", "function.BiConsumer", "function.BiFunction", "function.BiPredicate", "function.Function"] as name>
import java.util.${name};
</#list>
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
</#macro>

<#-- The Javadoc paragraphs on the costs and the order. -->
<#macro costs>
  <#local bytes = K.bits() / 8 + object?then(4, 0) + hasValues?then(V.bits() / 8, 0)>
 * <p>A new key goes to the end, and one that is present keeps its place until it is moved. A move invalidates
 * cursors, as an insert or a removal does. The order counts in the {@link #checksum}, but not in {@code equals}.
 *
 * <p>Look-ups, inserts, moves and removals take constant time on average, and a growth doubles the storage. A walk
 * and {@link #clear} cost the size. An entry of capacity takes ${bytes} bytes up to a capacity of eight, and ${2 * bytes + 16} in a
 * larger ${noun}. A ${noun} that meets colliding keys picks a random seed and rehashes in place, which shows in no order.
  <#if object>
 *
 * <p>A {@link Hashing} says which keys are equal. Null keys are refused, in searches too. A growth runs none of your code.
 * Keys that share hash codes are parted as in an {@link ObjectSet}.
  </#if>
</#macro>

<#macro fieldsAndCreation>
    private static final StorageLayout LAYOUT = layoutOf(${className}.class, ${columns?values?map(type -> type.arrayType())?join(", ")}<#if object>, ArrayType.INT</#if>);

  <#list columns as name, type>
    private ${type.array()} ${name} = ${type.arrayType()}.empty();
  </#list>
  <#if object>

    /** Each key's {@link #codeOf}, so that a rehash or a removal need not ask the key. */
    private int[] codes = ArrayType.INT.empty();

    private Hashing<? super K> hashing;

    /** Whether hash codes have collided, so that the keys that {@link ValueKeys} can read go by their values. */
    private boolean hashesValues;
  </#if>

  <@common.creation noun=noun parameters=parameters arguments=arguments rules=object?then(["hashing()"], [])>
        ${object?then("this(Hashing.natural(), allocator)", "super(allocator)")};
  </@common.creation>
  <#if object>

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
    public static ${parameters} ${self} fixed(int capacity, Hashing<? super K> hashing, ArrayAllocator allocator, Overflow overflow) {
        ${self} ${noun} = new ${className}<>(hashing, allocator);
        ${noun}.fix(capacity, overflow);
        return ${noun};
    }

    /** Returns how this ${noun} hashes and compares keys. */
    public Hashing<? super K> hashing() {
        return hashing;
    }
  </#if>
</#macro>

<#-- Sets `index` to that of `key`, or a negative number, and keeps what an insert would need. -->
<#macro locate>
  <#if object>
        int code = codeOf(key);
  </#if>
        int index = search(key<#if object>, code</#if>);
</#macro>

<#-- Returns the value of `key`, or else runs a statement. -->
<#macro valueOr absent>
        int index = indexOf(key);
        if (index < 0) {
            ${absent}
        }
        return ${value("index")};
</#macro>

<#macro remove>
        checkWritable();
        int index = indexOf(key);
        if (index >= 0) {
            removeIndex(index);
        }
        return index >= 0;
</#macro>

<#macro removeAndReturnValue>
        int index = indexOf(key);
        if (index < 0) {
            return null;
        }
        V old = valueIn(index);
        removeIndex(index);
        return old;
</#macro>

<#-- Runs the nested statements for each `index`, in order. -->
<#macro each>
        for (int index = firstIndex(); index >= 0; index = indexAfter(index)) {
            <#nested>
        }
</#macro>

<#-- The methods on the order that sets and maps have alike. `entry` is a callback's argument list for `index`. -->
<#macro walks consumer predicate entry>
    /** Returns the cursor of a key, or {@link Cursor#END}. */
    @Override
    public long find(${K.type()} key) {
        return cursorAt(indexOf(key));
    }

    /** Returns the key at a cursor. */
    @Override
    public ${K.type()} keyAt(long cursor) {
        return ${key("indexAt(cursor)")};
    }

  <#list ends as end, isFirst>
    <#local lower = end?lower_case>
    /** Returns the cursor of the ${lower} ${item}, or {@link Cursor#END}. */
    <#if end == "First">@Override</#if>
    public long ${lower}${hasValues?then("", "Cursor")}() {
        return cursorAt(${lower}Index());
    }

    /** Returns the ${lower} key, or throws {@link NoSuchElementException} if there is none. */
    public ${K.type()} ${lower}Key() {
        return ${key("endIndex(${isFirst})")};
    }

    /** Makes a key the ${lower} if it is present, and returns whether it is. */
    public boolean moveTo${end}(${K.type()} key) {
        return findAndMove(key, ${isFirst}) >= 0;
    }

    <#local result = hasValues?then(V, K)>
    /** Removes the ${lower} ${item} and returns ${hasValues?then("its value", "it")}, or throws {@link NoSuchElementException} if there is none. */
    public ${result.type()} remove${end}() {
        int index = endIndex(${isFirst});
        ${result.type()} removed = ${hasValues?then(value("index"), key("index"))};
        removeIndex(index);
        return removed;
    }

  </#list>
    /** Passes each ${item} to an action, in order. The action must not add, move or remove any. It is the fastest walk. */
    @Override
    public void forEach(${consumer} action) {
        Objects.requireNonNull(action);
        int seen = stamp;
        for (int left = size(), step = order; left > 0; left--) {
            int index = indexOfStep(step);
            step = stepAfter(step);
            action.accept(${entry});
            checkStamp(seen);
        }
    }

    /** Removes each ${item} that passes a test, and returns whether there was any. It tests them in order. */
    <#if object && !hasValues>@Override</#if>
    public boolean removeIf(${predicate} test) {
        Objects.requireNonNull(test);
        checkWritable();
        int before = size;
        for (int index = firstIndex(), after; index >= 0; index = after) {
            after = indexAfter(index);
            int seen = stamp;
            boolean passes = test.test(${entry});
            checkStamp(seen);
            if (passes) {
                after = removeAndFollow(index, after);
            }
        }
        return size < before;
    }
</#macro>

<#-- The hooks that let the base classes manage, sum and save the columns. -->
<#macro storage>
  <#local arrays = {"links": "int[]", "keys": K.array()} + hasValues?then({"values": V.array()}, {}) + object?then({"codes": "int[]"}, {})>
    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return switch (part) {
  <#list arrays?keys as name>
            ${name?has_next?then("case " + name?upper_case, "default")} -> ${name};
  </#list>
        };
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
  <#list arrays as name, type>
            ${name?has_next?then("case " + name?upper_case, "default")} -> ${name} = (${type}) array;
  </#list>
        }
    }

    @Override
    protected void takeFirstColumns() {
  <#local made = columns?keys + object?then(["codes"], [])>
  <#list made as name>
        ${arrays[name]} new${name?cap_first} = new ${arrays[name]?remove_beginning("@Nullable ")?remove_ending("[]")}[FewEntries.MOST];
  </#list>
  <#list made as name>
        ${name} = new${name?cap_first};
  </#list>
    }

    @Override
    protected long codeAt(int index) {
        return ${marks}[index];
    }

    @Override
    protected void blank(int from, int to) {
        Arrays.fill(${marks}, from, to, 0);
  <#list columns as name, type><#if type.isObject()>
        Arrays.fill(${name}, from, to, null);
  </#if></#list>
    }

    @Override
    protected void swapColumns(int index, int other) {
  <#list cells as name, type>
        ${type} ${name?remove_ending("s")} = ${name}[index];
        ${name}[index] = ${name}[other];
        ${name}[other] = ${name?remove_ending("s")};
  </#list>
    }

    @Override
    protected long termAt(int before, int index) {
        long pair = ${common.term(common.term("0", key("before"), K), key("index"), K)};
        return ${hasValues?then(common.term("pair", value("index"), V), "pair")};
    }

    @Override
    protected void saveState(Encoder out) {
        out.begin("linked ${noun}")<#if object>.putString("hashing", SavedChains.nameOf(hashing))</#if>;
        out.rows("entries", size, ${columns?size}).column("key", ${common.cellType(K)})<#if hasValues>.column("value", ${common.cellType(V)})</#if>;
        int seen = stamp;
        <@each>
            ${common.cell(K, key("index"))};
  <#if hasValues>
    <#if object>
            checkStamp(seen);
    </#if>
            ${common.cell(V, value("index"))};
  </#if>
            checkStamp(seen);
        </@each>
    }

    @Override
    protected void loadState(SavedNode in, ${self} target) {
        SavedRows rows = in.expect("linked ${noun}").rows("entries");
        SavedColumn savedKeys = rows.column("key", ${common.cellType(K)});
  <#if hasValues>
        SavedColumn savedValues = rows.column("value", ${common.cellType(V)});
  </#if>
  <#if object>
        in.expectRule("hashing", SavedChains.nameOf(hashing));
  </#if>
        multiplier = target.multiplier;
        Saving.makeRoom(in, target, this, rows.count);
        for (int row = 0; row < rows.count; row++) {
            int index = ~indexOrAdd(${common.saved(K, "savedKeys", "row")});
            Refusal.unless(index >= 0, "a key comes twice");
  <#if hasValues>
            values[index] = ${common.saved(V, "savedValues", "row")};
  </#if>
  <#if object>
            chargeCollisions(in, index);
  </#if>
        }
    }

    @Override
    protected boolean isMap() {
        return ${hasValues?c};
    }

    @Override
    protected Object boxedKey(int index) {
        return ${key("index")};
    }

    @Override
    protected int indexOfBoxed(@Nullable Object key) {
  <#if object>
        return indexOf(key);
  <#else>
        return key instanceof ${K.boxed()} number ? indexOf(number) : none();
  </#if>
    }
  <#list columns as name, type><#if type.isObject()>

    @SuppressWarnings({"unchecked", "NullAway"}) // An index in use holds a ${type.type()}.
    private ${type.type()} ${name?remove_ending("s")}In(int index) {
        return (${type.type()}) ${name}[index];
    }
  </#if></#list>
</#macro>

<#-- Searching, adding, moving and removing. -->
<#macro keyInternals>
  <#local code = object?then("code", "key"), keyAndCode = object?then("key, code", "key"), withCode = object?then(", int code", "")>
    @Override
    protected int searchFor(int index) {
        return <#if object>codeOf(keys[index]) != codes[index] ? -1 : </#if>indexOf(keys[index]);
    }

    @Override
    protected int removeAndFollow(int index, int followed) {
        unlink(index);
        if (isSmall()) {
            <@dropObjects "index"/>
            return followed;
        }
        return closeHole(index, followed);
    }

    /** Moves back each later entry of the run that a search would no longer reach. */
    private int closeHole(int index, int followed) {
        int hole = index;
        int result = followed;
        for (int slot = LinkedSlots.after(index, bits); !isFree(slot); slot = LinkedSlots.after(slot, bits)) {
            if (LinkedSlots.passes(hole, slot, homeOf(${marks}[slot]), bits)) {
  <#list cells?keys as name>
                ${name}[hole] = ${name}[slot];
  </#list>
                relink(slot, hole);
                result = slot == followed ? hole : result;
                hole = slot;
            }
        }
        ${marks}[hole] = 0;
        <@dropObjects "hole"/>
        return result;
    }

    private boolean isFree(int slot) {
        return ${marks}[slot] == 0<#if !object> && slot != zeroSlot()</#if>;
    }

    /** Returns the index of a key, or a negative number. */
    private int indexOf(${query} key) {
        return ${object?then("search(key, codeOf(key))", "isSmall() ? searchFew(key) : peek(key)")};
    }

    /** Returns the index of a key. If it is absent from a large table, returns the complement of the slot that it would take. */
    private int search(${query} key${withCode}) {
        return isSmall() ? searchFew(${keyAndCode}) : searchRun(${keyAndCode}, homeOf(${code}));
    }

    <#if object>@SuppressWarnings("ReferenceEquality")</#if>
    private int searchFew(${query} key${withCode}) {
        for (long left = FewEntries.candidates(places, ${code}); left != 0; left &= left - 1) {
            int index = FewEntries.lowest(left);
            if (keys[index] == key<#if object> || equal(key, keys[index])</#if>) {
                return index;
            }
        }
        return none();
    }

  <#if object>
    /** The codes are read only where the keys do not settle it, since they lie elsewhere in memory. */
    @SuppressWarnings("ReferenceEquality")
    private int searchRun(@Nullable Object key, int code, int home) {
        int slot = home;
        Object there = keys[slot];
        if (there == key) {
            return slot;
        }
        while (there != null) {
            if (codes[slot] == code && equal(key, there)) {
                return slot;
            }
            slot = LinkedSlots.after(slot, bits);
            there = keys[slot];
            if (there == key) {
                return slot;
            }
        }
        checkReadable();
        return ~slot;
    }
  <#else>
    /** Asks in one branch whether either of two slots is free, which a processor guesses right more often. */
    private int peek(${K.type()} key) {
        int slot = homeOf(key);
        ${K.type()} first = keys[slot];
        if (first == key && key != 0) {
            return slot;
        }
        // The key zero has the first slot for its home, and looks like a free slot wherever it lies.
        if (slot > zeroSlot() + 1 && slot + 1 < 1 << bits) {
            ${K.type()} second = keys[slot + 1];
            if (second == key) {
                return slot + 1;
            }
            if ((LinkedSlots.taken(first) & LinkedSlots.taken(second)) >= 0) {
                return none();
            }
            slot = LinkedSlots.after(slot + 1, bits);
        }
        // Inserts would teach the compiler that a loop shared with them finds nothing.
        for (; !isFree(slot); slot = LinkedSlots.after(slot, bits)) {
            if (keys[slot] == key) {
                return slot;
            }
        }
        return none();
    }

    private int searchRun(${K.type()} key, int home) {
        if (keys[home] == key && key != 0) {
            return home;
        }
        int slot = home;
        while (!isFree(slot)) {
            if (keys[slot] == key) {
                return slot;
            }
            slot = LinkedSlots.after(slot, bits);
        }
        checkReadable();
        return ~slot;
    }
  </#if>

    /** Returns the index of a key, or adds the key and returns the complement of its index. */
    private int indexOrAdd(${K.type()} key) {
        checkWritable();
        <@locate/>
        return index >= 0 ? index : ~${object?then("(size < threshold() ? insertAt(~index, key, code) : insert(key, code))", "insert(key, index)")};
    }

    /** Leaves an entry at one end, given what {@link #indexOrAdd} returned for it. */
    private void moveFound(int found, boolean toFirst) {
        if (found >= 0 || toFirst) {
            move(found < 0 ? ~found : found, toFirst);
        }
    }

    /** Moves a key's entry to one end, and returns its index, which is negative if there is none. */
    private int findAndMove(${K.type()} key, boolean toFirst) {
        checkWritable();
        int index = indexOf(key);
        if (index >= 0) {
            move(index, toFirst);
        }
        return index;
    }

  <#if object>
    /** Adds a key that is absent as the last, and returns its index. */
    private int insert(K key, int knownCode) {
        makeRoom();
        int code = goesByValue(key) ? codeOfValue(key) : knownCode;
        return insertAt(slotForInsert(code), key, code);
    }
  <#else>
    /** Adds a key as the last, given what {@link #search} returned for it, and returns its index. */
    private int insert(${K.type()} key, int searched) {
        int slot = ~searched;
        if (size >= threshold()) {
            makeRoom();
            slot = slotForInsert(key);
        }
        return insertAt(slot, key);
    }
  </#if>

    private int insertAt(int slot, ${K.type()} key${withCode}) {
        int index = link(slot, ${code});
  <#if object>
        codes[index] = code;
  </#if>
        keys[index] = key;
        if (!isSmall()) {
  <#if !object>
            places = key == 0 ? index : places;
  </#if>
            int group = index & -LinkedSlots.GROUP;
            noteInsert(index, ${code}, (<#list [0, 4, 8, 12] as offset>LinkedSlots.taken(${marks}[group<#if offset != 0> + ${offset}</#if>])<#sep> & </#list>) < 0);
        }
        return index;
    }
  <#if object>

    <@objectKeys/>
  </#if>
</#macro>

<#macro dropObjects index>
  <#list columns as name, type><#if type.isObject()>
        ${name}[${index}] = null;
  </#if></#list>
</#macro>

<#macro objectKeys>
    <@common.portable.rules [["SavedChains.noteHashing(hashing, rules)", "hashing = SavedChains.hashingIn(rules)"]]/>

    @Override
    protected void prepareCopy(${self} source) {
        checkSameHashing(source);
        super.prepareCopy(source);
    }

    @Override
    protected void copyElements(${self} source) {
        hashesValues = source.hashesValues;
        super.copyElements(source);
    }

    @Override
    protected void swapState(${self} other) {
        checkSameHashing(other);
        super.swapState(other);
        boolean mine = hashesValues;
        hashesValues = other.hashesValues;
        other.hashesValues = mine;
    }

    @Override
    protected void startAfresh() {
        super.startAfresh();
        hashesValues = false;
    }

    @Override
    protected void passScalars(Scalars scalars) {
        super.passScalars(scalars);
        hashesValues = scalars.pass(hashesValues);
    }

    @Override
    protected void partEqualCodes(int end) {
        hashesValues |= (isNatural() || isCaseBlind()) && LinkedSlots.hasEqualCodes(codes, end);
    }

    @Override
    protected void recode(int end) {
        for (int index = 0; hashesValues && index < end; index++) {
            if (goesByValue(keys[index])) {
                codes[index] = codeOfValue(keys[index]);
            }
        }
    }

    /** Keys that differ by {@code equals} may be one key under this ${noun}'s strategy. */
    @Override
    @SuppressWarnings("unchecked") // The caller is about to add these keys.
    protected long countNew(Collection<?> others) {
        ObjectSet<K> absent = new ObjectSet<>(hashing);
        for (Object key : others) {
            if (indexOf(key) < 0) {
                absent.add((K) key);
            }
        }
        return absent.size();
    }

    private void checkSameHashing(${self} other) {
        if (!hashing.equals(other.hashing)) {
            throw new IllegalArgumentException("the ${noun}s hash their keys differently: add the entries one by one instead");
        }
    }

    /** A key of the wrong class makes a custom strategy throw, as {@code java.util} allows. */
    @SuppressWarnings("unchecked")
    private int codeOf(@Nullable Object key) {
        Objects.requireNonNull(key, "null keys are refused");
        if (goesByValue(key)) {
            return codeOfValue(key);
        }
        int seen = stamp;
        int code = isNatural() ? StandardHashing.NATURAL.hash(key) : hashing.hash((K) key);
        checkStamp(seen);
        return nonZero(code);
    }

    /** Zero is the code of a free slot. */
    private static int nonZero(int code) {
        return code == 0 ? Integer.MIN_VALUE : code;
    }

    private boolean goesByValue(@Nullable Object key) {
        return hashesValues && ValueKeys.isReadable(key);
    }

    private int codeOfValue(@Nullable Object key) {
        return nonZero(ValueKeys.seededHash(key, isCaseBlind(), multiplier));
    }

    /** Returns a key's share of the ${noun}'s own hash code, which must agree with its equality. */
    private int hashCodeOf(K key) {
        return isNatural() ? key.hashCode() : hashing.hash(key);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // codeOf has refused null and tried the cast.
    private boolean equal(@Nullable Object key, @Nullable Object candidate) {
        int seen = stamp;
        boolean equal = isNatural() ? StandardHashing.NATURAL.equal(key, candidate) : hashing.equal((K) key, (K) candidate);
        checkStamp(seen);
        return equal;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isNatural() {
        return hashing == StandardHashing.NATURAL;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isCaseBlind() {
        return hashing == StandardHashing.CASE_BLIND;
    }
</#macro>

<#-- Grows once for the keys of `other` that are new here, so that a refusal changes nothing. It makes no garbage. -->
<#macro makeRoomForOther>
        checkWritable();
        int seen = other.stamp;
  <#if object>
        if (!hashing.equals(other.hashing)) {
            makeRoomForBoxed(other.keyView());
        } else
  </#if>
        if (other.size > room() - size) {
            int absent = 0;
            <@eachOfOther>
                absent += indexOf(other.${key("index")}) < 0 ? 1 : 0;
            </@eachOfOther>
            makeRoomFor(absent);
        }
        other.checkStamp(seen);
</#macro>

<#-- Runs the nested statements for each `index` of `other`, whose stamp was `seen`. A key's code could change it. -->
<#macro eachOfOther>
        for (int index = other.firstIndex(); index >= 0; index = other.indexAfter(index)) {
            <#nested>
  <#if object>
            other.checkStamp(seen);
  </#if>
        }
</#macro>
