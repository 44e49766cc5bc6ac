<#-- What lists, deques and segmented lists share: macros to place among their own methods.
     Needs:
       E, className   the element type and the class
       form           "list", "deque" or "segmented"
       loadAt(index), storeAt(index, value)
                      functions that give the Java to read and write the slot of any index below the capacity
       indexOf        a method. `flatStorage` also needs the fields `elements` and LAYOUT -->
<#import "/common.ftl" as common>
<#import "/compaction.ftl" as compaction>
<#import "/streams.ftl" as streams>
<#import "/readonly/readable.ftl" as readable>
<#assign object = E.isObject(), type = E.type(), query = readable.query(E), noun = (form == "deque")?then("deque", "list")>
<#assign typeParameters = common.typeParameters(E), arguments = common.typeArguments("", E)>
<#assign self = className + arguments, diamond = object?then("<>", "")>

<#-- Marks a method that, for objects, is java.util's. -->
<#macro inherited><#if object>@Override</#if></#macro>

<#-- The element in a slot of the array `elements`. -->
<#function at slot><#return object?then("elementAt(${slot})", "elements[${slot}]")></#function>

<#-- The index of a write. Of the three forms, a history logs only lists. -->
<#function touched index><#return (form == "list")?then(common.touched(0, index), index)></#function>
<#macro touch from to><#if form == "list"><@common.touch 0 from to/></#if></#macro>

<#macro imports>
import dev.coffer.Checksum;
import dev.coffer.internal.Membership;
<#list ["Chunked", "IndexedSequence", "Ring"] as name>
import dev.coffer.internal.sequence.${name};
</#list>
import dev.coffer.internal.storage.StorageLayout;
<#list ["ArrayAllocator", "ArrayType", "Overflow"] as name>
import dev.coffer.memory.${name};
</#list>
<#list ["Arrays", "Collection", "Deque", "Iterator", "List", "ListIterator", "NoSuchElementException", "Objects",
    "RandomAccess", "Spliterator", "function.BiPredicate", "function.UnaryOperator"] as name>
import java.util.${name};
</#list>
import org.jspecify.annotations.Nullable;
<@common.importsOfTwin "sequence"/>
<@common.importCallbacks/>
<@readable.imports E/>
<@streams.imports/>
</#macro>

<#macro factoryOf>
    /** Makes a growable ${noun} of these values, on plain, uncounted arrays. */
<#if object>
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
</#if>
    public static ${typeParameters} ${self} of(${type}... values) {
        ${self} ${noun} = new ${className}${diamond}();
        ${noun}.addAll(values);
        return ${noun};
    }
</#macro>

<#-- Reading, replacing and inserting one element. `first` is the Java for the first one. -->
<#macro indexing first=loadAt("0")>
    @Override
    protected boolean isGated() {
        return threshold() < 0;
    }

    /** Returns the element at an index<#if form == "deque">, counted from the front</#if>. */
    @Override
    public ${type} get(int index) {
        checkReadable();
        return ${loadAt("Objects.checkIndex(index, size)")};
    }

  <#list {"First": first, "Last": loadAt("size - 1")} as end, element>
    /** Returns the ${end?lower_case} element, or throws {@link NoSuchElementException}. */
    @Override
    public ${type} get${end}() {
        checkNotEmpty();
        return ${element};
    }

  </#list>
    /** Replaces the element at an index, and returns the old one. */
    <#if form == "list"><@inherited/></#if>
    public ${type} set(int index, ${type} value) {
        checkWritable();
        ${type} old = get(index);
        ${storeAt(touched("index"), "value")};
        return old;
    }

  <#if form != "deque">
    /** Appends an element. */
    <@inherited/>
    public ${object?then("boolean", "void")} add(${type} value) {
        int index = append();
        ${storeAt("index", "value")};
    <#if object>
        return true;
    </#if>
    }

  </#if>
    /** Inserts an element before an index, which may be the size. */
    <#if form == "list"><@inherited/></#if>
    public void add(int index, ${type} value) {
        openGap(index, 1);
        ${storeAt("index", "value")};
    }
</#macro>

<#macro removals>
    /** Removes and returns the element at an index, moving those ${(form == "deque")?then("on the shorter side", "behind it forward")}. */
    public ${type} removeAt(int index) {
        ${type} removed = get(index);
        removeRange(index, index + 1);
        return removed;
    }

  <#if form != "deque">
    /** Removes and returns the element at an index, moving the last one into its place. */
    public ${type} removeAtUnordered(int index) {
        ${type} removed = get(index);
        beforeRemoval();
        int last = --size;
        ${storeAt(touched("index"), loadAt(touched("last")))};
    <#if object>
        forgetAt(last);
    </#if>
        return removed;
    }

    /** Removes and returns the last element, or throws {@link NoSuchElementException}. */
    public ${type} removeLast() {
        ${type} removed = getLast();
        beforeRemoval();
        <@touch "size - 1" "size"/>
        size--;
    <#if object>
        forgetAt(size);
    </#if>
        return removed;
    }

    <#if object>
    @SuppressWarnings("NullAway") // A slot beyond the size holds null, whatever E is.
    private void forgetAt(int index) {
        ${storeAt("index", "null")};
    }

    </#if>
  </#if>
  <#if form != "segmented">
    /** Removes the first element equal to a value, and returns whether there was one. */
    public boolean removeValue(${query} value) {
        checkWritable();
        return removeFound(indexOf(value));
    }

  </#if>
    /**
     * Removes every element that passes a test, in one pass, and returns whether there was any. The
     * test cannot read or change this ${noun}, which is being compacted. If it throws, the elements that it
     * has not passed all stay, in order.
     */
  <#if form == "segmented">
    <@inherited/>
    public boolean removeIf(${E.predicate()} test) {
        Objects.requireNonNull(test);
        <@compactBy "test.test("/>
    }
  <#else>
    <@compaction.removeIf E; call><@compactBy call/></@compaction.removeIf>
  </#if>
</#macro>

<#-- Moves the element `value` from `index` to `kept`. -->
<#macro keep>
  <#if form == "list" && !offHeap>
        if (isLogged && kept != index) {
            touched(0, kept);
        }
  </#if>
        ${storeAt("kept", "value")};
</#macro>

<#macro beforeCompacting><#if form == "list" && !offHeap>boolean isLogged = Guards.mayBeLogged(this);</#if></#macro>

<#macro compactBy call>
        <@beforeCompacting/>
  <@compaction.compact goes=call + "value)" load="${type} value = ${loadAt('index')}">
                    <@keep/>
  </@compaction.compact>
</#macro>

<#-- Returns `result` at the first turn of a loop at which `element` equals `value`, and else -1. -->
<#macro scan loop element result>
  <#if object>
        long seen = version();
        for (${loop}) {
            boolean found = ${common.matches(E, "value", element)};
            checkVersion(seen);
            if (found) {
  <#else>
        <#if form != "deque">checkReadable();</#if>
        for (${loop}) {
            if (${E.equal(element, "value")}) {
  </#if>
                return ${result};
            }
        }
        return -1;
</#macro>

<#-- Passes `element` to `action` at each turn of a loop. -->
<#macro visit loop element>
        long seen = version();
        for (${loop}) {
            action.accept(${element});
            checkVersion(seen);
        }
</#macro>

<#-- Searches that compare references. They run no foreign code, so nothing can change meanwhile. -->
<#macro identity>
  <#list {"indexOf": "int index = 0; index < size; index++", "lastIndexOf": "int index = size - 1; index >= 0; index--"} as search, loop>
    /** Returns the index of the ${search?is_first?then("first", "last")} element that is this very object, or -1. It never calls {@code equals}. */
    @SuppressWarnings("ReferenceEquality")
    public int ${search}Identical(@Nullable Object value) {
        checkReadable();
        for (${loop}) {
            if (${loadAt("index")} == value) {
                return index;
            }
        }
        return -1;
    }

  </#list>
    /** Returns whether some element is this very object. */
    public boolean containsIdentical(@Nullable Object value) {
        return indexOfIdentical(value) >= 0;
    }

    /** Removes the first element that is this very object, as {@link #removeAt} does, and returns whether there was one. */
    public boolean removeIdentical(@Nullable Object value) {
        checkWritable();
        return removeFound(indexOfIdentical(value));
    }
</#macro>

<#-- The stream of a sequence of primitives. -->
<#macro stream>
    @Override
    public ${streams.type(E)} stream() {
        return feed().${streams.factory(E)}();
    }

    @Override
    protected void passRange(int from, int to, Object sink) {
        ${streams.consumer(E)} action = (${streams.consumer(E)}) sink;
        <@visit loop="int index = from; index < to; index++" element=loadAt("index")/>
    }
</#macro>

<#-- The reads that do not depend on how the elements are stored. -->
<#macro wholeReads>
    /** Returns whether some element equals a value. */
    @Override
    public boolean contains(${query} value) {
        return indexOf(value) >= 0;
    }

  <#if form != "list">
    <#local read = (form == "deque")?then("get(index)", "load(index)")>
    /** Returns whether the other is a {@code ${className}} with equal elements in the same order. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof ${className}${object?then("<?>", "")} that) || !sameSize(that)) {
            return false;
        }
        for (int index = 0; index < size; index++) {
            if (${E.unequal(read, "that." + read)}) {
                return false;
            }
        }
        return true;
    }

  </#if>
    /** Returns the same hash as a {@link List} of the same elements. */
    @Override
    public int hashCode() {
        checkReadable();
        int hash = 1;
        for (int index = 0; index < size; index++) {
            hash = 31 * hash + ${E.hash(loadAt("index"))};
        }
        return hash;
    }

  <@common.indexedSum element=loadAt("index") type=E/>

    @Override
    protected void saveState(Encoder out) {
        out.begin("${noun}")<#if form == "deque">.putInt("ring size", circular ? fixedCapacity() : 0)</#if>;
        out.rows("elements", size, 1).column("value", ${common.cellType(E)});
  <#local inBulk = !object && !offHeap && form != "segmented">
  <#if !inBulk>
        for (int index = 0, count = size; index < count; index++) {
            ${common.cell(E, loadAt("index"))};
        }
  <#elseif form == "deque">
        int run = Ring.runFrom(head, ring, size);
        out.cells(${common.cellType(E)}, elements, head, run);
        out.cells(${common.cellType(E)}, elements, 0, size - run);
  <#else>
        out.cells(${common.cellType(E)}, elements, 0, size);
  </#if>
    }

    @Override
    protected void loadState(SavedNode in, ${self} target) {
        SavedColumn saved = in.expect("${noun}").rows("elements").column("value", ${common.cellType(E)});
  <#if form == "deque">
        in.expectRule("ring size", target.circular ? target.fixedCapacity() : 0L);
  </#if>
        Saving.makeRoom(in, target, this, saved.count);
  <#if inBulk>
        saved.copyTo(elements);
  <#else>
        for (int index = 0; index < saved.count; index++) {
            ${storeAt("index", common.saved(E, "saved", "index"))};
        }
  </#if>
        size = saved.count;
    }
</#macro>

<#-- The methods of Collection that all three have alike. `view` is the Java for a List of the elements. -->
<#macro collection view>
    @Override
    public boolean remove(@Nullable Object value) {
        checkWritable();
        return removeFound(indexOf(value));
    }

  <#local viewed = ["<T extends @Nullable Object> T[] toArray(T[] destination)", "Iterator<E> iterator()", "Spliterator<E> spliterator()"]>
  <#if form != "list">
    <#local viewed += ["boolean containsAll(Collection<?> other)"]>
  </#if>
  <#if form == "segmented">
    <#local viewed += ["boolean addAll(Collection<? extends E> other)", "boolean removeAll(Collection<?> unwanted)", "boolean retainAll(Collection<?> wanted)"]>
  <#else>
    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return removeWhere(Collection::contains, askedWhileCompacting(unwanted));
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return removeWhere((among, value) -> !among.contains(value), askedWhileCompacting(wanted));
    }

  </#if>
  <#list viewed as signature>
    @Override
    public ${signature} {
        return ${view}.${signature?keep_before("(")?keep_after_last(" ")}(${signature?keep_after("(")?keep_before(")")?keep_after_last(" ")});
    }

  </#list>
</#macro>

<#-- What the java.util views call. -->
<#macro boxedAccess>
    @Override
    protected <#if object>@Nullable </#if>Object getBoxed(int index) {
        return get(index);
    }

  <#list ["set", "add"] as write>
    @Override
    <#if object>
    @SuppressWarnings({"unchecked", "NullAway"}) // Only views typed with E call this.
    </#if>
    protected void ${write}Boxed(int index, @Nullable Object value) {
        ${write}(index, <#if object>(E) value<#else>(${E.boxed()}) Objects.requireNonNull(value)</#if>);
    }

  </#list>
</#macro>

<#-- The storage of a sequence that lies in the one array `elements`. -->
<#macro flatStorage>
    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return elements;
    }

    @Override
    protected void setArray(int part, Object array) {
        elements = (${E.array()}) array;
    }

  <#if object>
    @SuppressWarnings({"unchecked", "NullAway"}) // Only values of E are stored in the slots in use.
    private E elementAt(int slot) {
        return (E) elements[slot];
    }
  </#if>
</#macro>
