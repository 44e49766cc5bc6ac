<#ftl attributes={"K": "int long Object", "V": "int long float double Object", "twin": "OffHeapReadable_K__V_MapTest"}>
<#include "fixtures.ftl">
<#assign types = K.name() + V.name(), name = "Readable${types}Map", any = testing.instance(name, K, V)>
<#assign jdk = K.isObject() && V.isObject(), generic = K.isObject() || V.isObject(), putAll = readable.bulk("putAll", jdk)>
<#assign model = "Map<${testing.boxed(K)}, ${testing.boxed(V)}>", key = testing.plain(K), value = testing.plain(V)>
<#assign classes = ([types + "Map"] + V.isFloating()?then([], [types + "TreeMap", types + "VectorMap"])
    + (V.isFloating() || K.isObject())?then([], [types + "SegmentedMap"]) + offHeap?then(["OffHeap${types}Map"], []))>
<#assign query = jdk?then("Object", key)>
package dev.coffer.readonly;

<@imports K V/>

class ${className} {
<@memory/>
    /** A user's map, with only what it must define. Its cursors count from one. */
    private record OwnMap(List<${testing.boxed(K)}> keys, ${model} entries) implements ${any} {
        OwnMap(${model} entries) {
            this(List.copyOf(entries.keySet()), entries);
        }

        @Override
        public int size() {
            return keys.size();
        }

        @Override
        public ${value} get(${query} key) {
            return entries.get(key);
        }

        @Override
        public ${value} getOrDefault(${query} key, ${value} fallback) {
            return entries.getOrDefault(key, fallback);
        }

        @Override
        public boolean containsKey(${query} key) {
            return entries.containsKey(key);
        }

        @Override
        public long find(${key} key) {
            <@findIn K/>
        }

        @Override
        public long first() {
            return next(0);
        }

        @Override
        public long next(long cursor) {
            return cursor < keys.size() ? cursor + 1 : Cursor.END;
        }

        @Override
        public ${key} keyAt(long cursor) {
            return keys.get((int) cursor - 1);
        }

        @Override
        public ${value} valueAt(long cursor) {
            return entries.get(keys.get((int) cursor - 1));
        }
    }

    /** Returns entries whose values are samples so much later than their keys. */
    private static ${model} entries(int from, int to, int shift) {
        ${model} entries = new LinkedHashMap<>();
        IntStream.range(from, to).forEach(id -> entries.put(${testing.sample(K, "id")}, ${testing.sample(V, "id + shift")}));
        return entries;
    }

    private static ${model} walked(${any} map) {
        ${model} walked = new HashMap<>();
        map.forEach(walked::put);
        return walked;
    }

    /** Returns the entries in each class of map, bare and wrapped. */
    private static List<${any}> maps(${model} entries) {
        List<${any}> all = new ArrayList<>();
<#list classes as class>
        ${testing.instance(class, K, V)} map${class?index} = ${growable(class, generic)};
        entries.forEach(map${class?index}::put);
        all.add(map${class?index});
</#list>
        all.add(new OwnMap(entries));
        all.addAll(all.stream().map(one -> one.readOnly()).toList());
        return all;
    }

    @Test
    void everyMapReadsAlike() {
        ${model} entries = entries(1, 40, 0);
        ${key} absent = ${testing.sample(K, "0")};
        ${value} unused = ${testing.sample(V, "0")};
        for (${any} map : maps(entries)) {
            assertEquals(entries, walked(map));
            int count = 0;
            for (long cursor = map.first(); cursor != Cursor.END; cursor = map.next(cursor), count++) {
                ${key} key = map.keyAt(cursor);
                assertEquals(cursor, map.find(key));
                assertEquals(entries.get(key), map.valueAt(cursor));
                assertEquals(entries.get(key), map.get(key));
                assertEquals(entries.get(key), map.getOrDefault(key, unused));
<#if V.isObject() && !jdk>
                assertEquals(entries.get(key), map.getOrNull(key));
                assertNull(map.getOrNull(absent));
</#if>
                assertTrue(map.containsKey(key) && map.containsValue(entries.get(key)));
            }
            assertEquals(count, map.size());
            assertFalse(map.isEmpty() || map.containsKey(absent) || map.containsValue(unused));
            assertEquals(unused, map.getOrDefault(absent, unused));
            maps(entries).forEach(other -> assertTrue(map.contentEquals(other)));
            for (${model} other : List.of(entries(1, 41, 0), entries(2, 41, 0), entries(1, 40, 1))) {
                assertFalse(map.contentEquals(new OwnMap(other)));
            }
        }
    }

    @Test
    void theEmptyMapIsShared() {
        ${any} empty = ${name}.empty();
        ${key} key = ${testing.sample(K, "0")};
        assertSame(empty, ${name}.empty().readOnly());
        assertEquals(Map.of(), walked(empty));
        assertEquals("{}", empty.toString());
        assertTrue(empty.isEmpty() && !empty.containsKey(key) && empty.find(key) == Cursor.END);
        assertEquals(${testing.sample(V, "3")}, empty.getOrDefault(key, ${testing.sample(V, "3")}));
        ${jdk?then("assertNull(empty.get(key))", "assertThrows(NoSuchElementException.class, () -> empty.get(key))")};
        assertThrows(NoSuchElementException.class, () -> empty.valueAt(empty.first()));
    }

<#list tested(classes) as class>
  <#assign self = testing.instance(class, K, V)>
    @Nested
    class Of${class} {
        static ${self} fixed(int capacity, ${model} entries) {
            ${self} map = ${fixed(class, "capacity")};
            entries.forEach(map::put);
            return map;
        }

        @Test
        void theWrapperIsLiveAndOnlyReads() {
            ${self} map = fixed(3, entries(0, 3, 0));
            <@wrapperChecks "map">
            map.${putAll}(wrapper);
            assertEquals(entries(0, 3, 0), walked(map));
            </@wrapperChecks>
        }

        @Test
        void putAllTakesExactlyWhatFits() {
            ${model} union = entries(0, 100, 0);
            union.putAll(entries(60, 200, 1));
            for (${any} source : maps(entries(60, 200, 1))) {
                ${self} growable = ${growable(class, generic)};
                entries(0, 100, 0).forEach(growable::put);
                for (${self} map : List.of(growable, fixed(200, entries(0, 100, 0)))) {
                    map.${putAll}(source);
                    assertEquals(union, walked(map));
                    map.validate();
                }
                ${self} small = fixed(199, entries(0, 100, 0));
                assertThrows(ContainerFullException.class, () -> small.${putAll}(source));
                assertEquals(entries(0, 100, 0), walked(small));
            }
        }

  <#if !V.isFloating()>
        @Test
        void theLastOfEqualKeysWins() {
            var source = new ${testing.instance(types + "VectorMap", K, V)}(<#if K.isObject()>null, </#if>EqualKeys.KEEP, ArrayAllocator.plain());
            entries(0, 50, 1).forEach(source::add);
            entries(0, 50, 2).forEach(source::add);
            ${self} map = fixed(50, entries(0, 10, 0));
            map.${putAll}(source.readOnly());
            assertEquals(entries(0, 50, 2), walked(map));
            assertTrue(source.contentEquals(source));
        }

  </#if>
  <#if class?ends_with("VectorMap")>
        @Test
        void addAllKeepsTheValuesThatAreThere() {
            for (${any} source : maps(entries(10, 90, 1))) {
                ${self} unique = fixed(90, entries(0, 50, 0));
                unique.addAll(source);
                ${model} expected = entries(10, 90, 1);
                expected.putAll(entries(0, 50, 0));
                assertEquals(expected, walked(unique));

                var merged = new ${self}(<#if K.isObject()>null, </#if>EqualKeys.KEEP, ArrayAllocator.plain());
                var oneByOne = merged.emptyCopy(ArrayAllocator.plain());
                entries(0, 50, 0).forEach(merged::add);
                oneByOne.copyFrom(merged);
                merged.addAll(source);
                source.forEach(oneByOne::add);
                assertEquals(oneByOne, merged);
            }
        }

        @Test
        void replacingValuesKeepsCursors() {
            ${self} map = fixed(100, entries(0, 20, 0));
            map.removeAt(map.first());
            long cursor = map.first();
            map.${putAll}(new OwnMap(Map.of(map.keyAt(cursor), ${testing.sample(V, "30")})));
            assertEquals(${testing.sample(V, "30")}, map.valueAt(cursor));
        }

  </#if>
        @Test
        void putAllMakesNoGarbage() {
            for (${any} source : maps(entries(60, 200, 1))) {
                Garbage.assertNone(() -> {
                    ${self} map = fixed(200, entries(0, 100, 0));
                    return () -> map.${putAll}(source);
                });
            }
        }

        @Test
        void putAllIsLinear() {
            Steps.assertLinear("putAll", 1000, n -> {
                ${self} map = fixed(2 * n, entries(0, n, 0));
                ${any} source = new OwnMap(entries(n / 2, 2 * n, 1));
                return () -> map.${putAll}(source);
            });
        }
    }

</#list>
}
