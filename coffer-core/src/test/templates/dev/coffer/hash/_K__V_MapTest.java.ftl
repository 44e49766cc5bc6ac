<#ftl attributes={"K": "int long Object", "V": "int long float double Object"}>
<#import "/testing.ftl" as t>
<#assign name = K.name() + V.name() + "Map", self = t.instance(name, K, V), jdk = K.isObject() && V.isObject()>
<#assign view = jdk?then("", ".asMap()"), BK = t.boxed(K), BV = t.boxed(V)>
package dev.coffer.hash;

<@t.imports/>

class ${className} {
    private ${self} map;
    private Map<${BK}, ${BV}> model;

    @Example
    void conformsToGuavasSuite() {
        GuavaSuites.<${BK}, ${BV}>checkMap(() -> new ${self}()${view}, Samples::of${K.name()}, Samples::of${V.name()}, ${V.isObject()?c});
    }

<@t.model>
        map = new ${self}(new ArrayPool(Budget.root("test")));
        model = new HashMap<>();
        int keys = 4 << (numbers.size() % 7);
        for (long number : numbers) {
            Step step = new Step(number);
            ${t.plain(K)} key = ${t.sample(K, "step.below(keys)")};
            ${t.plain(V)} value = ${t.sample(V, "step.below(12)")};
            read(key, value);
            write(step, key, value);
            map.validate();
            assertEquals(model, map${view});
        }
        assertEquals(model.hashCode(), map.hashCode());
        assertEquals(new LinkedHashMap<>(map${view}).toString(), map.toString());
</@t.model>

<#include "/keyed/compute-checks.ftl">

    @Example
    void aRefusedPutAllPutsNothing() {
        ${self} two = ${name}.fixed(2);
        ${self} more = new ${self}();
        for (int id = 0; id < 2; id++) {
            more.put(${t.sample(K, "id")}, ${t.sample(V, "id")});
            two.putAll(more);
        }
        two.remove(${t.sample(K, "0")});
        more.put(${t.sample(K, "2")}, ${t.sample(V, "2")});
        assertThrows(ContainerFullException.class, () -> two.putAll(more));
        assertThrows(ContainerFullException.class, () -> two${view}.putAll(new HashMap<>(more${view})));
        assertEquals(Map.of(${t.sample(K, "1")}, ${t.sample(V, "1")}), two${view});
    }

    @Example
    void collectedEntriesStayTrueAcrossAGrowth() {
        ${self} growing = new ${name}Subject().filled(ArrayAllocator.plain(), 5);
        List<Map.Entry<${BK}, ${BV}>> entries = new ArrayList<>(growing${view}.entrySet());
        new ${name}Subject().fill(growing, 5, 500);
        assertEquals(5, Set.copyOf(entries).size());
        for (Map.Entry<${BK}, ${BV}> entry : entries) {
            assertEquals(growing${view}.get(entry.getKey()), entry.setValue(${t.sample(V, "77")}));
            assertEquals(${t.sample(V, "77")}, growing.get(entry.getKey()));
        }
    }

    private void read(${t.plain(K)} key, ${t.plain(V)} value) {
        assertEquals(model.containsKey(key), map.containsKey(key));
        assertEquals(model.containsValue(value), map.containsValue(value));
        assertEquals(model.getOrDefault(key, value), (Object) map.getOrDefault(key, value));
<#if V.isObject() && !jdk>
        assertEquals(model.get(key), map.getOrNull(key));
</#if>
        if (model.containsKey(key)) {
            assertEquals(model.get(key), (Object) map.get(key));
            assertEquals(model.get(key), (Object) map.valueAt(map.find(key)));
        } else {
            assertEquals(Cursor.END, map.find(key));
<#if jdk>
            assertNull(map.get(key));
<#else>
            assertThrows(NoSuchElementException.class, () -> map.get(key));
</#if>
        }
    }

    private void write(Step step, ${t.plain(K)} key, ${t.plain(V)} value) {
        ${BV} boxed = value;
        switch (step.below(20)) {
<#if !jdk>
            case 0, 1 -> assertEquals(Objects.requireNonNullElse(model.remove(key), value), (Object) map.removeOrDefault(key, value));
</#if>
            case <#if jdk>0, 1, </#if>2, 3 -> assertEquals(model.remove(key)<#if !jdk> != null</#if>, map.remove(key));
            case 4, 5 -> assertEquals(model.putIfAbsent(key, value)<#if !jdk> == null</#if>, map.putIfAbsent(key, value));
            case 6, 7 -> assertEquals(model.computeIfAbsent(key, absent -> value), (Object) map.computeIfAbsent(key, absent -> value));
<#if !V.isObject()>
            case 8, 9 -> assertEquals(model.merge(key, value, ${BV}::sum), (Object) map.addTo(key, value));
</#if>
            case 10 -> {
                long cursor = map.findOrAdd(key, value);
                assertEquals(model.computeIfAbsent(key, absent -> value), (Object) map.valueAt(cursor));
                map.setValueAt(cursor, value);
                model.put(map.keyAt(cursor), value);
            }
            case 11 -> assertEquals(model.values().removeIf(boxed::equals), map.removeIf((any, stored) -> boxed.equals(stored)));
            case 12 -> {
                ${self} other = new ${self}();
                other.put(key, value);
                assertEquals(model.equals(Map.of(key, value)), map.equals(other));
                map.putAll(other);
                model.put(key, value);
            }
            case 13 -> resize(step);
            case 14 -> {
                map.setSeed(step.below(9));
                if (step.below(10) == 0) {
                    map.clear();
                    model.clear();
                }
            }
            default -> assertEquals(model.put(key, value)<#if !jdk> == null</#if>, map.put(key, value));
        }
    }

<@t.storageStep subject="map" name=name self=self/>
}
