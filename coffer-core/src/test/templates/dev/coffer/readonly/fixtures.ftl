<#-- What the tests of the read-only types share. It needs nothing from the template that includes it. -->
<#import "/testing.ftl" as testing>
<#import "/readonly/readable.ftl" as readable>

<#macro imports types...>
<@testing.imports/>
import static org.junit.jupiter.api.Assertions.assertSame;
<#list ["Collection", "Sequence", "Set"] as kind>
import dev.coffer.Readable${types[0].name()}${kind};
</#list>
<#list {"sequence": ["List", "Deque", "SegmentedList"], "hash": ["Set"], "ordered": ["TreeSet", "VectorSet"]} as package, kinds><#list kinds as kind>
import dev.coffer.${package}.${types[0].name()}${kind};
</#list></#list>
<#if types?size == 2>
  <#local name = types[0].name() + types[1].name()>
import dev.coffer.Readable${name}Map;
  <#list ["hash.${name}Map", "hash.${name}SegmentedMap", "ordered.${name}TreeMap", "ordered.${name}VectorMap"] as class>
import dev.coffer.${class};
  </#list>
</#if>
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.Container;
import dev.coffer.ordered.EqualKeys;
import dev.coffer.testing.Steps;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
<@testing.common.importCallbacks/>
</#macro>

<#-- Java that makes a container of the class `name`. -->
<#function growable name generic>
  <#return "new ${name}${generic?then('<>', '')}(${name?starts_with('OffHeap')?then('MEMORY', '')})">
</#function>
<#function fixed name capacity>
  <#return "${name}.fixed(${capacity}${name?starts_with('OffHeap')?then(', MEMORY', '')})">
</#function>

<#-- Returns the cursor of `key` in a list `keys`. It makes no box, which would count as garbage. -->
<#macro findIn K>
            for (int index = 0; index < keys.size(); index++) {
                if (${K.equal("key", "keys.get(index)")}) {
                    return index + 1L;
                }
            }
            return Cursor.END;
</#macro>

<#macro memory>
  <#if offHeap>
    private static final Allocator MEMORY = new LinearAllocator(Budget.root("test"), 1 << 20, Overflow.SPILL);

  </#if>
</#macro>

<#-- The classes that implement a type's sequence, and its set. -->
<#function sequenceClasses E>
  <#local kinds = (E.kind() == "char")?then(["List"], ["List", "Deque"])>
  <#return (kinds + ["SegmentedList"])?map(kind -> E.name() + kind) + offHeap?then(kinds?map(kind -> "OffHeap" + E.name() + kind), [])>
</#function>
<#function setClasses E>
  <#if !readable.hasSets(E)><#return []></#if>
  <#return ["Set", "TreeSet", "VectorSet"]?map(kind -> E.name() + kind) + offHeap?then(["OffHeap${E.name()}Set"], [])>
</#function>

<#-- Of some classes, those that this module tests. -->
<#function tested classes><#return classes?filter(name -> name?starts_with("OffHeap") == offHeap)></#function>

<#-- Samples of a type, and every kind of collection that can hold them. -->
<#macro collections E>
  <#local boxed = testing.boxed(E), plain = testing.plain(E), any = testing.instance("Readable${E.name()}Collection", E)>
  <#local sequence = testing.instance("Readable${E.name()}Sequence", E), set = testing.instance("Readable${E.name()}Set", E)>
<@memory/>
    /** A user's sequence, with only what it must define. */
    private record OwnSequence(List<${boxed}> values) implements ${sequence} {
        @Override
        public int size() {
            return values.size();
        }

        @Override
        public ${plain} get(int index) {
            return values.get(index);
        }
    }

  <#if readable.hasSets(E)>
    /** A user's set, whose cursors count from one. */
    private record OwnSet(List<${boxed}> keys) implements ${set} {
        @Override
        public int size() {
            return keys.size();
        }

        @Override
        public boolean contains(${E.isObject()?then("Object", plain)} key) {
            return <#if E.isObject()>keys.contains(key)<#else>find(key) != Cursor.END</#if>;
        }

        @Override
        public long find(${plain} key) {
            <@findIn E/>
        }

        @Override
        public long firstCursor() {
            return next(0);
        }

        @Override
        public long next(long cursor) {
            return cursor < keys.size() ? cursor + 1 : Cursor.END;
        }

        @Override
        public ${plain} keyAt(long cursor) {
            return keys.get((int) cursor - 1);
        }
    }

  </#if>
    private static List<${boxed}> samples(IntStream ids) {
        return new ArrayList<>(ids.mapToObj(Samples::of${E.name()}).toList());
    }

    private static List<${boxed}> samples(int from, int to) {
        return samples(IntStream.range(from, to));
    }

    /** Returns samples with repeats, on either side of the length up to which a sequence is scanned. */
    private static List<${boxed}> someSamples(Random random) {
        return samples(random.ints(random.nextInt(random.nextBoolean() ? 6 : 200), 0, 1 + random.nextInt(250)));
    }

    private static List<${boxed}> walked(${any} collection) {
        List<${boxed}> walked = new ArrayList<>();
        collection.forEach(walked::add);
        return walked;
    }

  <#list sequenceClasses(E) + setClasses(E) as name>
    private static ${testing.instance(name, E)} filled(${testing.instance(name, E)} empty, List<${boxed}> values) {
        values.forEach(empty::${name?ends_with("Deque")?then("addLast", "add")});
        return empty;
    }

  </#list>
  <#list {"sequences": [sequence, sequenceClasses(E), "new OwnSequence(values)"], "sets": [set, setClasses(E), "new OwnSet(values.stream().distinct().toList())"]} as method, how>
    <#if how[1]?has_content>
    /** Returns the values in each class of ${method}, bare and wrapped. */
    private static List<${how[0]}> ${method}(List<${boxed}> values) {
        List<${how[0]}> all = new ArrayList<>();
      <#list how[1] as name>
        all.add(filled(${growable(name, false)?replace(name, testing.instance(name, E))}, values));
      </#list>
        all.add(${how[2]});
        all.addAll(all.stream().map(one -> one.readOnly()).toList());
        return all;
    }

    </#if>
  </#list>
    private static List<${any}> sources(List<${boxed}> values) {
        List<${any}> all = new ArrayList<>(sequences(values));
  <#if readable.hasSets(E)>
        all.addAll(sets(values));
        all.add(filled(new ${testing.instance(E.name() + "VectorSet", E)}(<#if E.isObject()>null, </#if>EqualKeys.KEEP, ArrayAllocator.plain()), values));
  </#if>
        return all;
    }

    /** Checks what every collection can do against its elements in walk order, which lack sample 0. */
    private static void assertReads(List<${boxed}> expected, ${any} collection) {
        assertEquals(expected, walked(collection));
        assertEquals(expected.size(), collection.size());
        assertEquals(expected.isEmpty(), collection.isEmpty());
        assertEquals(expected.toString(), Arrays.toString(collection.toArray()));
        expected.forEach(value -> assertTrue(collection.contains(value)));
        assertFalse(collection.contains(${testing.sample(E, "0")}));
  <#if E.isObject()>
        List<Item> iterated = new ArrayList<>();
        collection.iterator().forEachRemaining(iterated::add);
        assertEquals(expected, iterated);
  </#if>
    }

</#macro>

<#-- Checks the wrapper of a `container` that is not empty, and then clears it. -->
<#macro wrapperChecks container>
            var wrapper = ${container}.readOnly();
            assertFalse(wrapper instanceof Container);
            assertSame(wrapper, wrapper.readOnly());
            assertEquals(${container}.toString(), wrapper.toString());
            assertTrue(wrapper.contentEquals(${container}));
            assertNotEquals(${container}, wrapper);
            assertNotEquals(wrapper, ${container});
            assertNotEquals(wrapper, ${container}.readOnly());
            <#nested>
            ${container}.clear();
            assertTrue(wrapper.isEmpty());
</#macro>

<#-- Checks that an iterator of `wrapper` cannot remove. -->
<#macro iteratorChecks E>
  <#if E.isObject()>
            Iterator<Item> iterator = wrapper.iterator();
            iterator.next();
            assertThrows(UnsupportedOperationException.class, iterator::remove);
  </#if>
</#macro>
