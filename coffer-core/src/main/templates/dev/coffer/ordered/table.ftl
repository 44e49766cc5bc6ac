<#-- What the templates of trees and sorted vectors share. It only defines variables and macros.
     Needs:
       K, V                the key type, and any value type
       common              /common.ftl
       tree                false for a vector
       multimap, multiset  true in those
       readable            /readonly/readable.ftl, if the class has a read-only type
       self, arguments     the class with its type arguments, and those alone -->
<#import "/compaction.ftl" as compaction>

<#assign hasValues = V??, object = K.isObject(), multimap = multimap!false>
<#assign query = object?then("@Nullable Object", K.type())>

<#-- What the templates under /keyed need to know. -->
<#assign known = "gap", knownType = "int", mapType = "NavigableMap", mapView = "mapView()">

<#function key index><#return object?then("keyIn(${index})", "keys[${index}]")></#function>
<#function keyHash index><#return K.hash(key(index))></#function>
<#function value index><#return V.isObject()?then("valueIn(${index})", "values[${index}]")></#function>
<#function store index expression><#return "values[${tree?then('touched(BTree.VALUES_PART, ' + index + ')', index)}] = ${expression}"></#function>
<#function same a b><#return object?then("compareBoxed(${a}, ${b}) == 0", "${a} == ${b}")></#function>

<#macro locate>
        int gap = gapBefore(key);
        int index = indexOf(key, gap);
</#macro>

<#macro valueOr absent>
        int index = indexOf(key);
        if (index >= 0) {
            return ${value("index")};
        }
        ${absent}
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

<#macro each of="">
        for (int index = ${of}firstIndex(); index >= 0; index = ${of}indexAfter(index)) {
            <#nested>
        }
</#macro>

<#macro imports>
import dev.coffer.Checksum;
import dev.coffer.Cursor;
<#list ["BTree", "Merging", "Nodes", "OrderedTable", "SortedVector", "TreeLogging"] as name>
import dev.coffer.internal.ordered.${name};
</#list>
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import dev.coffer.internal.storage.StorageLayout;
<#list ["Collection", "Iterator", "Map", "NavigableMap", "NavigableSet", "NoSuchElementException", "Objects", "Set", "SortedMap", "SortedSet", "Spliterator",
    "function.BiConsumer", "function.BiFunction", "function.BiPredicate", "function.Function"] as name>
import java.util.${name};
</#list>
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
</#macro>

<#-- The part of a class's Javadoc that follows its first sentence. -->
<#macro about>
  <#if tree>
 * Choose a tree when entries come and go anywhere in the order.
  <#else>
 * Choose a sorted vector when it is small or rarely changes: it is the most compact and the fastest
 * to walk. {@link EqualKeys#KEEP} lets it hold equal keys,
 * which the contracts of {@code java.util} do not foresee.
  </#if>
 * ${object?then("Keys are in their natural order or a comparator's, and null keys are refused", "No key is reserved")}.
 *
  <#if tree>
 * <p>A search, an insert and a removal take O(log n). A step of a walk takes constant time, and
 * removing a range costs O(log n) for each 16 entries. Counting a range, as the size of a view
 * does, takes O(log n). {@link #clear} costs at most the size.
 *
 * <p>A capacity must hold after any history, so storage allows for every node being half empty.
 * Random inserts use about three quarters of it; see {@link #usedBytes}. A growth adds a half.
  <#else>
 * <p>A search is binary, and a walk reads arrays in sequence. A removal moves the entries on its
 * shorter side, so it is cheap near either end. An insert moves those behind it, or those before it
 * if they are fewer and removals have left room there. Operations on many keys merge or filter in
 * one pass, after a sort if their argument is in another order. {@link #clear} costs at most the
 * size.
  </#if>
 *
 * <p>It has {@code first}, {@code last}, {@code floor}, {@code ceiling}, {@code lower} and {@code
 * higher}, which give a cursor or {@link Cursor#END}. In sets and multisets those names end in
 * {@code Cursor}, so that a cursor cannot pass for an element. No method takes {@code END} as a
 * place: each throws {@link NoSuchElementException}, so a failed search never selects an entry.
</#macro>

<#macro fields>
    private static final StorageLayout LAYOUT = ${tree?then("BTree", "SortedVector")}.layoutOf(${className}.class, ${K.arrayType()}, ${hasValues?then(V.arrayType(), "null")});

  <#if object>
    private @Nullable Comparator<? super K> comparator;
  </#if>
  <#if tree>
    private ${K.array()} branchKeys = ${K.arrayType()}.empty();
  </#if>
    private ${K.array()} keys = ${K.arrayType()}.empty();
  <#if hasValues>
    private ${V.array()} values = ${V.arrayType()}.empty();
  </#if>
  <#if tree>
    private final BTree tree = new BTree(this, keys, ${hasValues?then("values", "null")});
  <#else>
    private boolean keepsEqualKeys;
  </#if>
</#macro>

<#macro rules>
  <@common.portable.rules object?then([["rules.comparator = comparator", "comparator = (Comparator<? super K>) rules.comparator"]], [])
      + tree?then([], [["rules.keepsEqualKeys = keepsEqualKeys", "keepsEqualKeys = rules.keepsEqualKeys"]])/>
</#macro>

<#macro creation noun parameters>
  <#local options = object?then(["@Nullable Comparator<? super K> comparator"], []) + tree?then([], ["EqualKeys equalKeys"])>
  <#local names = options?map(option -> option?keep_after_last(" "))>
  <#local defaults = object?then(["null"], []) + tree?then([], ["EqualKeys.REJECT"])>
  <#local rules = object?then(["comparator"], []) + tree?then([], ["keepsEqualKeys() ? EqualKeys.KEEP : EqualKeys.REJECT"])>
  <@common.creation noun=noun parameters=parameters arguments=arguments rules=rules>
        ${options?has_content?then("this", "super")}(${(defaults + ["allocator"])?join(", ")});
  </@common.creation>
  <#if object>

    /** Makes a growable ${noun} in a comparator's order, on plain, uncounted arrays. */
    public ${className}(@Nullable Comparator<? super K> comparator) {
        this(${(["comparator"] + defaults[1..] + ["ArrayAllocator.plain()"])?join(", ")});
    }
  </#if>
  <#if options?has_content>

    /** Makes a growable ${noun} with every option.<#if object> A null comparator means natural order.</#if> */
    public ${className}(${options?join(", ")}, ArrayAllocator allocator) {
        super(allocator);
    <#if !tree>
        this.keepsEqualKeys = Objects.requireNonNull(equalKeys, "equalKeys") == EqualKeys.KEEP;
    </#if>
    <#if object>
        this.comparator = comparator;
    </#if>
    }

    /** Makes a fixed ${noun} with every option. */
    public static ${parameters} ${self} fixed(int capacity, ${options?join(", ")}, ArrayAllocator allocator, Overflow overflow) {
        ${self} ${noun} = new ${className}${arguments?has_content?then("<>", "")}(${names?join(", ")}, allocator);
        ${noun}.fix(capacity, overflow);
        return ${noun};
    }
  </#if>
</#macro>

<#-- The four neighbours of a key: how to find each, and how to say it. -->
<#assign neighbours = {
    "lower": ["indexBefore(gapBefore(key))", "greatest key below"],
    "floor": ["indexBefore(gapAfter(key))", "greatest key at or below"],
    "ceiling": ["indexAtGap(gapBefore(key))", "least key at or above"],
    "higher": ["indexAtGap(gapAfter(key))", "least key above"]}>

<#-- The methods that give or take cursors. On a set, `suffix` keeps a cursor from passing for an element. -->
<#macro navigation suffix="" inheritsComparator=false>
  <#if object>
    /** Returns the comparator, or null for natural order. */
    <#if inheritsComparator>@Override</#if>
    public @Nullable Comparator<? super K> comparator() {
        return comparator;
    }

  </#if>
  <#if tree>
    /** Returns the part of {@link #storageBytes} that lies in nodes which hold something. */
    public long usedBytes() {
        return tree.usedBytes();
    }
  <#else>
    /** Returns the cursor of the entry that has so many before it. */
    public long cursorOfRank(int rank) {
        return cursorAt(head + Objects.checkIndex(rank, size));
    }

    /** Returns how many entries come before a cursor. */
    public int rankAt(long cursor) {
        return rankOf(indexAt(cursor));
    }
  </#if>

    /** Returns the cursor of a key, the first if there are several, or {@link Cursor#END}. */
    <#if readable??>@Override</#if>
    public long find(${K.type()} key) {
        return cursorAt(indexOf(key));
    }

  <#list ["first", "last"] as end>
    /** Returns the cursor of the ${end} entry, or {@link Cursor#END}. */
    <#if readable?? && end?is_first>@Override</#if>
    public long ${end}${suffix}() {
        return cursorAt(${end}Index());
    }

  </#list>
  <#list neighbours as name, how>
    /** Returns the cursor of the ${how[1]} this one, or {@link Cursor#END}. */
    public long ${name}${suffix}(${K.type()} key) {
        return cursorAt(${how[0]});
    }

  </#list>
  <#list neighbours as name, how>
    /** Returns the ${how[1]} this one, or the fallback if there is none. */
    public ${K.type()} ${name}Key(${K.type()} key, ${K.type()} fallback) {
        int index = ${how[0]};
        return index < 0 ? fallback : ${key("index")};
    }

  </#list>
    /** Returns the key at a cursor. */
    <#if readable??>@Override</#if>
    public ${K.type()} keyAt(long cursor) {
        return ${key("indexAt(cursor)")};
    }

  <#list ["first", "last"] as end>
    /** Returns the ${end?is_first?then("least", "greatest")} key, or throws {@link NoSuchElementException}. */
    <#if inheritsComparator && hasValues>@Override</#if>
    public ${K.type()} ${end}Key() {
        return ${key("present(" + end + "Index())")};
    }

  </#list>
    /** Removes the keys from {@code from} up to but not including {@code to}, and returns how many. */
    public int removeRange(${K.type()} from, ${K.type()} to) {
        return removeRange(from, true, to, false);
    }

    /** Removes the keys between two bounds, each included or not, and returns how many. */
    public int removeRange(${K.type()} from, boolean fromInclusive, ${K.type()} to, boolean toInclusive) {
        checkRange(from, to);
        // Between a key and itself, two exclusive bounds would cross.
        boolean passesTo = toInclusive || (!fromInclusive && ${same("from", "to")});
        return removeIndexes(indexFrom(from, fromInclusive), indexFrom(to, !passesTo));
    }

    /** Removes all keys below this one, and returns how many. */
    public int removeHead(${K.type()} to) {
        return removeHead(to, false);
    }

    /** Removes all keys below this one, or at or below it if inclusive, and returns how many. */
    public int removeHead(${K.type()} to, boolean inclusive) {
        return removeIndexes(firstIndex(), indexFrom(to, !inclusive));
    }

    /** Removes all keys at or above this one, and returns how many. */
    public int removeTail(${K.type()} from) {
        return removeTail(from, true);
    }

    /** Removes all keys above this one, or at or above it if inclusive, and returns how many. */
    public int removeTail(${K.type()} from, boolean inclusive) {
        return removeIndexes(indexFrom(from, inclusive), -1);
    }

    /** Returns the first entry above a key, or at or above it if inclusive. */
    private int indexFrom(${K.type()} key, boolean inclusive) {
        return indexAtGap(inclusive ? gapBefore(key) : gapAfter(key));
    }
</#macro>

<#-- forEach, forEachInRange and removeIf; `entry` is the callback's argument list for `index`. -->
<#macro walks noun consumer predicate entry inheritsForEach inheritsRemoveIf>
    /** Passes each ${noun} to an action in order. The action must not add or remove any. */
    <#if inheritsForEach>@Override</#if>
    public void forEach(${consumer} action) {
        walk(firstIndex(), -1, action);
    }

    /** Does as {@link #forEach} for the keys from {@code from} up to but not including {@code to}. */
    public void forEachInRange(${K.type()} from, ${K.type()} to, ${consumer} action) {
        checkRange(from, to);
        walk(indexAtGap(gapBefore(from)), indexAtGap(gapBefore(to)), action);
    }

    /**
     * Removes each ${noun} that passes a test, and returns whether there was any. The test
     * ${tree?then("must not add or remove any", "cannot read or change this container, which is being compacted")}.
     */
    <#if inheritsRemoveIf>@Override</#if>
    public boolean removeIf(${predicate} test) {
        Objects.requireNonNull(test);
        <@removeWhere condition="test.test(${entry})"/>
    }

    private void walk(int from, int stop, ${consumer} action) {
        Objects.requireNonNull(action);
        int seen = stamp;
        for (int start = from; start != stop && start >= 0; ) {
            int end = runEndBefore(start, stop);
            for (int index = start; index < end; index++) {
                action.accept(${entry});
                checkStamp(seen);
            }
            start = indexAtGap(end);
        }
    }
</#macro>

<#-- Removes the entries for which a condition on `index` holds, and returns whether there was any. -->
<#macro removeWhere condition>
  <#if tree>
        int before = size;
        checkWritable();
        for (int index = firstIndex(); index >= 0; ) {
            int seen = stamp;
            boolean goes = ${condition};
            checkStamp(seen);
            index = goes ? removeIndex(index) : indexAfter(index);
        }
        return size < before;
  <#else>
        <@compaction.compact goes=condition start="head" end="end()" close="removeIndexes(indexAtGap(kept), indexAtGap(index))">
                    keys[kept] = keys[index];
    <#if hasValues>
                    values[kept] = values[index];
    </#if>
        </@compaction.compact>
  </#if>
</#macro>

<#macro loadSorted>
    /**
     * Replaces all entries with those of {@code [from..to)} in <#if hasValues>two arrays<#else>an array</#if>, in linear time.
     *
     * @throws IllegalArgumentException if the keys are not in order; nothing is changed then
     */
    public void loadSorted(${K.type()}[] sortedKeys, <#if hasValues>${V.type()}[] theirValues, </#if>int from, int to) {
        Objects.checkFromToIndex(from, to, sortedKeys.length);
  <#if hasValues>
        Objects.checkFromToIndex(from, to, theirValues.length);
  </#if>
  <#if object>
        if (from < to) {
            compareBoxed(sortedKeys[from], sortedKeys[from]);
        }
  </#if>
        load(sortedKeys, ${hasValues?then("theirValues", "null")}, from, to);
    }
</#macro>

<#-- Takes in the entries of `other`. A vector merges them as `action` says. A tree grows once for
     the keys that will be new, and then runs the nested statement for each. -->
<#macro absorbOther action>
  <#if !tree>
    <#if action == "ADD">
        if (keepsEqualKeys()) {
            checkNotSelf(other);
        }
    </#if>
        SortedVector.absorb(this, other, Merging.Action.${action});
    <#return>
  </#if>
        checkWritable();
        int seen = other.stamp;
        if (other.size() > reserved - size) {
  <#if object>
            if (!hasSameRules(other)) {
                makeRoomForBoxed(other.keyView());
            } else {
  </#if>
            int absent = 0;
            <@each of="other.">
                absent += indexOf(other.${key("index")}) < 0 ? 1 : 0;
            </@each>
            makeRoomFor(absent);
  <#if object>
            }
  </#if>
        }
        other.checkStamp(seen);
        <@each of="other.">
            <#nested>
            other.checkStamp(seen);
        </@each>
</#macro>

<#-- equals, entry by entry; `otherwise` is its result for an object of another kind. -->
<#macro equalEntries otherwise>
  <#-- A class that java.util binds goes by its order; the others by equals, as their hash codes do. -->
  <#local differs = (otherwise == "false")?then(K.unequal("keys[index]", "other.keys[theirs]"), "!sameKey(keyIn(index), other.keyIn(theirs))")>
        if (!(object instanceof ${className}${arguments?replace("[KV]", "?", "r")} other)<#if object> || !Objects.equals(comparator, other.comparator)</#if>) {
            return ${otherwise};
        }
        if (size() != other.size()) {
            return false;
        }
        int theirs = other.firstIndex();
        <@each>
            if (${differs}<#if hasValues> || ${V.unequal(value("index"), "other." + value("theirs"))}</#if>) {
                return false;
            }
            theirs = other.indexAfter(theirs);
        </@each>
        return true;
</#macro>

<#-- The hooks that tell a tree from a vector. They are in the final class, so that a walk calls them directly. -->
<#macro shape>
  <#list {
      "@Nullable BTree tree()": ["tree", "null"],
      "Object array(int part)": ["tree.array(part)", hasValues?then("part == 0 ? keys : values", "keys")],
      "int firstIndex()": ["tree.firstIndex()", "indexAtGap(head)"],
      "int lastGap()": ["tree.lastGap()", "end()"],
      "int indexAtGap(int gap)": ["tree.indexAtGap(gap)", "gap < end() ? gap : -1"],
      "int indexBefore(int gap)": ["tree.indexBefore(gap)", "gap > head ? gap - 1 : -1"],
      "int runEnd(int index)": ["tree.runEnd(index)", "end()"],
      "int rankOf(int index)": ["tree.rankOf(index)", "index - head"]
      } as signature, results>
    @Override
    protected ${signature} {
    <#if !tree && ["int firstIndex()", "int lastGap()"]?seq_contains(signature)>
        checkReadable();
    </#if>
        return ${results[tree?then(0, 1)]};
    }

  </#list>
    @Override
    protected int removeRun(int index, int count) {
  <#if tree>
        int end = tree.runEnd(index);
        tree.touchSlots(0, index, end);
        shift(index + count, index, end + 1 - index - count);
        return tree.closeRun(index, count);
    }

    /** Moves entries within a leaf. With the arrays' types known, that is faster here than in the tree. */
    private void shift(int from, int to, int count) {
        System.arraycopy(keys, from, keys, to, count);
    <#if hasValues>
        System.arraycopy(values, from, values, to, count);
    </#if>
  <#else>
        return SortedVector.removeRun(this, index, count);
  </#if>
    }

    @Override
    protected void setArray(int part, Object array) {
  <#if tree>
        tree.setArray(part, array);
        branchKeys = (${K.array()}) tree.array(BTree.BRANCH_KEYS_PART);
        keys = (${K.array()}) tree.array(BTree.KEYS_PART);
    <#if hasValues>
        values = (${V.array()}) tree.array(BTree.VALUES_PART);
    </#if>
  <#elseif hasValues>
        if (part == 0) {
            keys = (${K.array()}) array;
        } else {
            values = (${V.array()}) array;
        }
  <#else>
        keys = (${K.array()}) array;
  </#if>
    }
  <#if !tree>

    @Override
    protected boolean keepsEqualKeys() {
        return keepsEqualKeys;
    }
  </#if>
</#macro>

<#-- Makes way in a tree's leaf. References move by arraycopy, which pays the collector's barrier once. -->
<#macro openGap>
  <#if object || (hasValues && V.isObject())>
    /** Moves the entries between a gap and the end of its leaf up by one. */
    private void openGap(int gap, int end) {
        tree.touchSlots(0, gap, end + 1);
        if (end > gap) {
            shift(gap, gap + 1, end - gap);
    <#if hasValues && V.isObject()>
            values[gap] = null;
    </#if>
        }
    }
    <#return>
  </#if>
  <#local arrays = hasValues?then(["keys", "values"], ["keys"])>
    /**
     * Moves the entries between a gap and the end of its leaf up by one. Only one branch depends on their
     * number, where {@code arraycopy} would mispredict several.
     */
    private void openGap(int gap, int end) {
        tree.touchSlots(0, gap, end + 1);
        int to = end;
        // The mask changes no value. It keeps the JIT from unrolling a loop that runs a few times.
        for (; to - gap >= 4; to = (to - 4) & Integer.MAX_VALUE) {
  <#list arrays as array>
            ${array}[to] = ${array}[to - 1];
    <#list 1..3 as step>
            ${array}[to - ${step}] = ${array}[to - ${step + 1}];
    </#list>
  </#list>
        }
        // At most three are left. Where there are fewer, the gap is copied onto itself.
        int last = Math.max(to - 1, gap);
        int second = Math.max(to - 2, gap);
        int third = Math.max(to - 3, gap);
  <#list arrays as array>
        ${array}[to] = ${array}[last];
        ${array}[last] = ${array}[second];
        ${array}[second] = ${array}[third];
  </#list>
    }
</#macro>

<#-- The hooks for the base classes, and the searches. -->
<#macro internals>
  <#if tree && !multimap>
    <#local keyBits = common.bitsToSum(key("index"), K)>
    /** The keys decide the order, so no term has a position. Two trees of any shapes sum alike. */
    @Override
    protected long sumOf(int lane, int from, int to) {
        long sum = 0;
        for (int start = from; start < Math.min(to, tree.slotsInUse()); start = Nodes.nextNode(start)) {
            for (int index = start, end = Math.min(to, tree.runEnd(start)); index < end; index++) {
                sum += ${hasValues?then(common.term("Logging.term(0, " + keyBits + ")", value("index"), V), "Logging.term(0, " + keyBits + ")")};
            }
        }
        return sum;
    }
  <#else>
  <@common.checksum>
        <@each>
            <@common.sum value=key("index") type=K/>
            <#if hasValues><@common.sum value=value("index") type=V/></#if>
        </@each>
  </@common.checksum>
  </#if>
  <#if tree>

    <@common.logging "TreeLogging." + multimap?then("WALKED", "SUMMED")/>
    <#if multiset!false>

    @Override
    protected void passScalars(Scalars scalars) {
        super.passScalars(scalars);
        totalCount = scalars.pass(totalCount);
    }
    </#if>
  </#if>

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

<@shape/>

    @Override
    protected Object keyArray() {
        return keys;
    }

    @Override
    protected <#if !hasValues>@Nullable </#if>Object valueArray() {
        return ${hasValues?then("values", "null")};
    }

    @Override
    protected int compareKeys(Object some, int index, Object others, int otherIndex) {
        return <#if object>compareBoxed<#else>${K.boxed()}.compare</#if>(((${K.array()}) some)[index], ((${K.array()}) others)[otherIndex]);
    }

    @Override
    protected Object boxedKey(int index) {
        return ${key("index")};
    }

  <#if object>
    @Override
    protected @Nullable Comparator<?> order() {
        return comparator;
    }

    /** A key of the wrong class makes this throw, as {@code java.util} allows. */
    @Override
    @SuppressWarnings("unchecked")
    protected int compareBoxed(@Nullable Object a, @Nullable Object b) {
        K first = (K) Objects.requireNonNull(a, "null keys are refused");
        K second = (K) Objects.requireNonNull(b, "null keys are refused");
        int seen = stamp;
        int order = comparator == null ? ((Comparable<K>) first).compareTo(second) : comparator.compare(first, second);
        checkStamp(seen);
        return order;
    }

    @Override
    protected int gapOfBoxed(@Nullable Object key, boolean after) {
        if (size == 0) {
            checkNotWithdrawn();
            compareBoxed(key, key);
            return 0;
        }
    <#if tree>
        int node = tree.root;
        for (int level = tree.height; level > 0; level--) {
            node = tree.childBefore(search(branchKeys, node << Nodes.SHIFT, tree.count(level, node), key, after));
        }
        return search(keys, node << Nodes.SHIFT, tree.count(0, node), key, after);
    <#else>
        checkReadable();
        return search(keys, head, size, key, after);
    </#if>
    }

    private int search(${K.array()} sorted, int from, int count, @Nullable Object key, boolean after) {
        int low = from;
        int high = from + count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            int order = compareBoxed(key, sorted[middle]);
            if (order > 0 || (order == 0 && after)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Comparisons are most of the cost. This stops at a match, and needs none to confirm it. */
    private int indexOfUnique(@Nullable Object key) {
    <#if tree>
        int node = tree.root;
        for (int level = tree.height; level > 0; level--) {
            int slot = match(branchKeys, (node << Nodes.SHIFT) + 1, tree.count(level, node) - 1, key);
            node = tree.children[slot >= 0 ? slot : ~slot - 1];
        }
        return Math.max(match(keys, node << Nodes.SHIFT, tree.count(0, node), key), -1);
    <#else>
        checkReadable();
        return Math.max(match(keys, head, size, key), -1);
    </#if>
    }

    /** Returns the index of a key, or the complement of the index where it belongs. */
    private int match(${K.array()} sorted, int from, int count, @Nullable Object key) {
        int low = from;
        int high = from + count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            int order = compareBoxed(key, sorted[middle]);
            if (order > 0) {
                low = middle + 1;
            } else if (order < 0) {
                high = middle;
            } else {
                return middle;
            }
        }
        return ~low;
    }

    private int gapBefore(@Nullable Object key) {
        return gapOfBoxed(key, false);
    }

    private int gapAfter(@Nullable Object key) {
        return gapOfBoxed(key, true);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // An index in use holds a K.
    private K keyIn(int index) {
        return (K) keys[index];
    }
  <#else>
    @Override
    protected int compareBoxed(Object a, Object b) {
        return ${K.boxed()}.compare((${K.boxed()}) a, (${K.boxed()}) b);
    }

    @Override
    protected int gapOfBoxed(Object key, boolean after) {
        return after ? gapAfter((${K.boxed()}) key) : gapBefore((${K.boxed()}) key);
    }

    /** Returns the gap after all keys below this one. */
    private int gapBefore(${K.type()} key) {
        if (size == 0) {
            checkNotWithdrawn();
            return 0;
        }
    <#if tree>
        return Nodes.firstNotBelow(keys, leafFor(key), key);
    }

    /** Returns the leaf that holds {@link #gapBefore}. The tree must not be empty. */
    private int leafFor(${K.type()} key) {
        int node = tree.root;
        for (int level = tree.height; level > 0; level--) {
            node = tree.children[Nodes.slotOfChild(branchKeys, node, key)];
        }
        return node;
    <#else>
        checkReadable();
        // The choice compiles to a conditional move, where a branch would often be mispredicted.
        int gap = head;
        for (int left = size; left > 1; left -= left >>> 1) {
            gap += keys[gap + (left >>> 1) - 1] < key ? left >>> 1 : 0;
        }
        return keys[gap] < key ? gap + 1 : gap;
    </#if>
    }

    private int gapAfter(${K.type()} key) {
        return key == ${K.boxed()}.MAX_VALUE ? lastGap() : gapBefore(key + 1);
    }
  </#if>

    private int indexOf(${query} key) {
  <#if object>
        if (size > 0 && !keepsEqualKeys()) {
            return indexOfUnique(key);
        }
  <#elseif tree && !multimap && !(multiset!false)>
        if (size > 0 && key != ${K.boxed()}.MAX_VALUE) {
            int gap = Nodes.firstNotBelow(keys, leafHolding(key), key);
            return keys[gap] == key ? gap : -1;
        }
  </#if>
        return indexOf(key, gapBefore(key));
    }

    /** Returns the index of a key if it lies just after this gap, else -1. */
    private int indexOf(${query} key, int gap) {
  <#if tree && !object>
        // Only an unused slot, or the largest key, makes it worth reading the leaf's count.
        int index = size > 0 && keys[gap] != ${K.boxed()}.MAX_VALUE ? gap : indexAtGap(gap);
  <#else>
        int index = indexAtGap(gap);
  </#if>
        return index >= 0 && ${same("key", "keys[index]")} ? index : -1;
    }

  <#if !multimap && !(multiset!false)>
    /** Returns the index of a key, or adds the key and returns the complement of its index. */
    private int indexOrAdd(${K.type()} key) {
        checkWritable();
    <#if tree && !object>
        if (size == 0 || size == reserved || key == ${K.boxed()}.MAX_VALUE) {
            return indexOrAddInGeneral(key);
        }
        int leaf = leafHolding(key);
        int gap = Nodes.firstNotBelow(keys, leaf, key);
        if (keys[gap] == key) {
            return gap;
        }
        size++;
        changed();
        openGap(gap, tree.lengthen(leaf));
        keys[gap] = key;
        return ~tree.settle(gap);
    }

    /**
     * Returns the leaf where a key other than the largest is or belongs. The gap before a key may end the
     * previous leaf, but the gap before its successor cannot.
     */
    private int leafHolding(${K.type()} key) {
        return leafFor(key + 1);
    }

    private int indexOrAddInGeneral(${K.type()} key) {
    </#if>
        <@locate/>
    <#if object && !tree>
        // A comparison may have had a history save this, and a vector reports no single write.
        checkWritable();
    </#if>
        return index >= 0 ? index : ~insert(key, gap);
    }

  </#if>
    private int insert(${K.type()} key, int gap) {
  <#if tree>
        makeRoomFor(1);
        int index = gap;
        openGap(gap, tree.lengthenAt(gap));
  <#else>
        int index = SortedVector.openGap(this, gap);
  </#if>
        keys[index] = key;
        size++;
        changed();
        return ${tree?then("tree.settle(index)", "index")};
    }

  <#if tree>
    <@openGap/>

  </#if>
    private void checkRange(${K.type()} from, ${K.type()} to) {
        if (${object?then("compareBoxed(from, to) > 0", "from > to")}) {
            throw backwardRange();
        }
    }
  <#if hasValues && V.isObject()>

    @SuppressWarnings({"unchecked", "NullAway"}) // An index in use holds a V.
    private V valueIn(int index) {
        return (V) values[index];
    }
  </#if>
</#macro>

<#-- A method that a JDK interface demands and the view supplies. -->
<#macro viewed result name parameters...>
    @Override
    public ${result} ${name}(${parameters?join(", ")}) {
        return view().${name}(${parameters?map(p -> p?keep_after_last(" "))?join(", ")});
    }

</#macro>

<#-- The sub-range methods of NavigableSet or NavigableMap, as `kind` says. -->
<#macro subRanges kind result>
  <#local sorted = result?replace("Navigable", "Sorted")>
    <@viewed result "descending${kind}"/>
    <@viewed result "sub${kind}" "K from" "boolean fromInclusive" "K to" "boolean toInclusive"/>
    <@viewed result "head${kind}" "K to" "boolean inclusive"/>
    <@viewed result "tail${kind}" "K from" "boolean inclusive"/>
    <@viewed sorted "sub${kind}" "K from" "K to"/>
    <@viewed sorted "head${kind}" "K to"/>
    <@viewed sorted "tail${kind}" "K from"/>
</#macro>

<#-- floor and its kin, returning keys or null, under names that end in `suffix`. -->
<#macro neighbourKeys suffix>
  <#list neighbours as name, how>
    @Override
    public @Nullable K ${name}${suffix}(K key) {
        int index = ${how[0]};
        return index < 0 ? null : keyIn(index);
    }

  </#list>
</#macro>

<#-- What maps and multimaps do alike with their values. -->
<#macro entryHooks>
    /** Returns the sum of the entries' hashes, as a {@link Map} does. */
    @Override
    public int hashCode() {
        int hash = 0;
        <@each>
            hash += ${keyHash("index")} ^ ${V.hash(value("index"))};
        </@each>
        return hash;
    }

    @Override
    protected <#if V.isObject()>@Nullable </#if>Object boxedValue(int index) {
        return ${value("index")};
    }
</#macro>
