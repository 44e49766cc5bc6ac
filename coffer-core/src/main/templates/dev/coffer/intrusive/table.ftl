<#-- The parts of intrusive sets and maps that depend on the type of the key. A map's template has a
     type K; a set's has none, since its elements are its keys.
     Needs: className, and K in a map. The includer opens the class's Javadoc, and then calls `hashTable` or `tree`. -->
<#import "/common.ftl" as common>
<#assign map = K??>
<#assign object = !map || K.isObject()>
<#assign keyType = map?then(K.type(), "E")>
<#assign parameters = (map && object)?then("<K, E>", "<E>")>
<#assign noun = map?then("map", "set")>

<#-- The parameters that every constructor starts with, and the matching arguments. -->
<#function accessors link>
  <#local keyOf = map?then(object?then("Function<? super E, ? extends K>", "To" + K.name() + "Function<? super E>"), "")>
  <#return "Function<? super E, ? extends " + link + "<E>> linkOf" + map?then(", " + keyOf + " keyOf", "")>
</#function>
<#assign accessorNames = map?then("linkOf, keyOf", "linkOf")>

<#-- A key as the two arguments that the base classes take, so that one body serves all types without boxing. -->
<#function pair key><#return object?then("0, KeyedLink.checked(" + key + ")", key + ", null")></#function>

<#macro imports>
<@common.portable.imports/>
import dev.coffer.hash.Hashing;
import dev.coffer.internal.Failures;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
import dev.coffer.ordered.EqualKeys;
import java.util.Comparator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
</#macro>

<#macro typeTags>
 *
<#if map && object>
 * @param <K> the type of the keys
</#if>
 * @param <E> the type of the elements
</#macro>

<#macro keyField>
<#if map>
    private final ${object?then("Function<? super E, ? extends K>", "To" + K.name() + "Function<? super E>")} keyOf;

</#if>
</#macro>

<#macro setKeyField>
<#if map>
        this.keyOf = Objects.requireNonNull(keyOf, "keyOf");
</#if>
</#macro>

<#macro keyedMethods>
    @Override
    public boolean add(E element) {
        Link<E> link = unlinked(link(element));
        insertByOwnKey(link, false);
        return link.container == this;
    }

    @Override
    public @Nullable E put(E element) {
        return elementOf(insertByOwnKey(unlinked(link(element)), true));
    }

    @Override
    public @Nullable E nextOfKey(E element) {
        return elementOf(sameKeyAfter((KeyedLink<E>) member(link(element))));
    }

    /** Returns the element with a key, or null. */
    public @Nullable E find(${keyType} key) {
        return elementOf(search(${pair("key")}));
    }

    /**
     * Returns the element with a key.
     *
     * @throws NoSuchElementException if there is none
     */
    public E get(${keyType} key) {
        E element = find(key);
        if (element == null) {
            throw Failures.absentKey(name(), key, "find");
        }
        return element;
    }

    /** Returns whether any element has this key. */
    public boolean containsKey(${keyType} key) {
        return search(${pair("key")}) != null;
    }

    /** Returns how many elements have a key, at about the cost of a search. */
    public int count(${keyType} key) {
        return countOfKey(${pair("key")});
    }

    /** Visits the elements with a key, oldest first. */
    public void forEachOfKey(${keyType} key, Consumer<? super E> action) {
        KeyedLink<E> first = search(${pair("key")});
        visit(first, endOfKey(first), action);
    }

    /** Removes and returns the element with a key, or returns null. */
    public @Nullable E removeKey(${keyType} key) {
        return take(search(${pair("key")}));
    }

    /** Removes every element with a key, and returns how many there were. */
    public int removeAllOfKey(${keyType} key) {
        // The end is found before the first removal, so a comparator that throws changes nothing.
        KeyedLink<E> first = search(${pair("key")});
        return first == null ? 0 : detachBetween(first.previous, endOfKey(first));
    }

    @Override
    long primitiveKeyOf(E element) {
        return ${object?then("0", "keyOf.applyAs" + K.name() + "(element)")};
    }

    @Override
    @Nullable Object objectKeyOf(E element) {
        return ${object?then(map?then("KeyedLink.checked(keyOf.apply(element))", "element"), "null")};
    }

    @Override
    Object label(Link<E> link) {
        KeyedLink<E> keyed = (KeyedLink<E>) link;
        return keyed.key == null ? Long.valueOf(keyed.keyNumber()) : keyed.key;
    }
<#if map>

    @Override
    boolean isMap() {
        return true;
    }
</#if>

    private @Nullable Link<E> insertByOwnKey(Link<E> link, boolean replace) {
        int seen = stamp();
        long number = primitiveKeyOf(link.element);
        Object key = objectKeyOf(link.element);
        checkStamp(seen);
        return insert((KeyedLink<E>) link, number, key, replace);
    }

    /** Returns the link after all those with the key of this one. */
    private @Nullable Link<E> endOfKey(@Nullable KeyedLink<E> first) {
        Link<E> end = null;
        for (KeyedLink<E> link = first; link != null; link = sameKeyAfter(link)) {
            end = link.next;
        }
        return end;
    }
</#macro>

<#macro hashTable>
<#local start = accessors("HashLink")>
<#local options = object?then("Hashing<? super " + keyType + "> hashing, ", "") + "EqualKeys equalKeys, ArrayAllocator allocator">
<#local defaults = object?then("Hashing.natural(), ", "") + "EqualKeys.REJECT, allocator">
 *
 * <p>Operations on one element or key take constant time on average. Only a growth, iterators,
 * streams and {@code toString} allocate. {@link IntrusiveHashTable} tells of order and storage.
<@typeTags/>
 */
<@common.portable.annotations jsonForm=false suppress="ReferenceEquality"/>
public final class ${className}${parameters} extends IntrusiveHashTable<E> implements Portable {
    <@common.portable.version/>
<@keyField/>
    /** Makes a growable ${noun} of distinct keys, on plain, uncounted arrays. */
    public ${className}(${start}) {
        this(${accessorNames}, ArrayAllocator.plain());
    }

    /** Makes a growable ${noun} of distinct keys, whose buckets come from an allocator. */
    public ${className}(${start}, ArrayAllocator allocator) {
        this(${accessorNames}, ${defaults});
    }

    /** Makes a growable ${noun}, or with {@link EqualKeys#KEEP} a multi${noun}. */
    public ${className}(${start}, ${options}) {
        super(linkOf, ${object?then("hashing", "Hashing.natural()")}, equalKeys, allocator);
<@setKeyField/>
    }

    /** Makes a growable ${noun} of distinct keys with room for so many, on plain, uncounted arrays. */
    public static ${parameters} ${className}${parameters} withCapacity(int capacity, ${start}) {
        return withCapacity(capacity, ${accessorNames}, ArrayAllocator.plain());
    }

    /** Makes a growable ${noun} of distinct keys that takes the buckets for so many now. */
    public static ${parameters} ${className}${parameters} withCapacity(int capacity, ${start}, ArrayAllocator allocator) {
        ${className}${parameters} ${noun} = new ${className}<>(${accessorNames}, allocator);
        ${noun}.setCapacity(capacity);
        return ${noun};
    }

    /** Makes a fixed ${noun} of distinct keys, on plain, uncounted arrays. It throws when full. */
    public static ${parameters} ${className}${parameters} fixed(int capacity, ${start}) {
        return fixed(capacity, ${accessorNames}, ArrayAllocator.plain());
    }

    /** Makes a fixed ${noun} of distinct keys that takes all its storage now. It throws when full. */
    public static ${parameters} ${className}${parameters} fixed(int capacity, ${start}, ArrayAllocator allocator) {
        return fixed(capacity, ${accessorNames}, ${defaults}, Overflow.REFUSE);
    }

    /** Makes a fixed ${noun} or multi${noun} that takes all its storage now, and refuses or spills when full. */
    public static ${parameters} ${className}${parameters} fixed(int capacity, ${start}, ${options}, Overflow overflow) {
        ${className}${parameters} ${noun} = new ${className}<>(${accessorNames}, ${object?then("hashing, ", "")}equalKeys, allocator);
        ${noun}.fix(capacity, overflow);
        return ${noun};
    }

<@keyedMethods/>
}
</#macro>

<#macro tree>
<#local start = accessors("TreeLink")>
 *
 * <p>Operations on one element or key take O(log n). It owns no storage; only iterators, streams and
 * {@code toString} allocate.
<@typeTags/>
 */
<@common.portable.annotations jsonForm=false suppress="ReferenceEquality"/>
public final class ${className}${parameters} extends IntrusiveTree<E> implements Portable {
    <@common.portable.version/>
<@keyField/>
    /** Makes a ${noun} of distinct keys in natural order. */
    public ${className}(${start}) {
        this(${accessorNames}, EqualKeys.REJECT);
    }

    /** Makes a ${noun} in natural order, or with {@link EqualKeys#KEEP} a multi${noun}. */
    public ${className}(${start}, EqualKeys equalKeys) {
        super(linkOf, null, equalKeys);
<@setKeyField/>
    }
<#if object>

    /** Makes a ${noun} of distinct keys in a comparator's order. */
    public ${className}(${start}, Comparator<? super ${keyType}> order) {
        this(${accessorNames}, order, EqualKeys.REJECT);
    }

    /** Makes a ${noun} or multi${noun} in a comparator's order. */
    public ${className}(${start}, Comparator<? super ${keyType}> order, EqualKeys equalKeys) {
        super(linkOf, Objects.requireNonNull(order, "order"), equalKeys);
<@setKeyField/>
    }
</#if>

<#list [["floor", "last", "at most", "below", "true"], ["lower", "last", "less than", "below", "false"],
        ["ceiling", "first", "at least", "above", "true"], ["higher", "first", "greater than", "above", "false"]] as step>
    /** Returns the ${step[1]} element whose key is ${step[2]} this one, or null. */
    public @Nullable E ${step[0]}(${keyType} key) {
        return elementOf(${step[3]}(${pair("key")}, ${step[4]}));
    }

</#list>
    /** Visits the elements with keys from one up to, but not including, another. */
    public void forEachInRange(${keyType} from, ${keyType} to, Consumer<? super E> action) {
        visitRange(${pair("from")}, ${pair("to")}, action);
    }

    /** Removes the elements with keys from one up to, but not including, another, and returns how many. */
    public int removeRange(${keyType} from, ${keyType} to) {
        return detachRange(${pair("from")}, ${pair("to")});
    }

<@keyedMethods/>
}
</#macro>
