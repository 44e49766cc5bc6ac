<#-- The tests of a sorted set, or of a sorted map if V is defined. A set's model maps each key to itself. -->
<#import "/testing.ftl" as t>
<#assign map = V??, name = className?remove_ending("Test")>
<#assign self = map?then(t.instance(name, K, V), t.instance(name, K))>
<#assign jdk = K.isObject() && (!map || V.isObject()), view = jdk?then("", map?then(".asMap()", ".asSet()"))>
<#assign suffix = map?then("", "Cursor"), W = map?then(V, K), BK = t.boxed(K), BV = t.boxed(W)>
<#assign parameters = map?then("(any, stored)", "any")>
package dev.coffer.ordered;

<@t.imports/>
import java.util.NavigableMap;
import java.util.TreeMap;
import dev.coffer.testing.NavigableSuites;

class ${className} {
    private static final ${BK} FALLBACK = ${t.sample(K, "5000")};

    private ${self} table;
    private NavigableMap<${BK}, ${BV}> model;

    @Example
<#-- All maps share one view, so one of them tries its mutants. -->
<#if map && name != "IntIntTreeMap">    @net.jqwik.api.Tag("slow")</#if>
    void conformsToGuavasSuite() {
<#if map>
        NavigableSuites.<${BK}, ${BV}>checkMap(() -> new ${self}()${view}, <@ascending/>, Samples::of${V.name()}, ${V.isObject()?c});
<#else>
        NavigableSuites.<${BK}>checkSet(() -> new ${self}()${view}, <@ascending/>);
</#if>
    }

<#if map>
<#include "/keyed/compute-checks.ftl">

</#if>
<@t.model>
        table = new ${self}(new ArrayPool(Budget.root("test")));
        model = new TreeMap<>();
        int keys = 8 << (numbers.size() % 9);
        for (long number : numbers.subList(0, Math.min(numbers.size(), 150))) {
            Step step = new Step(number);
            ${t.plain(K)} key = ${t.sample(K, "step.below(keys)")};
            navigate(key);
<#if map && !V.isObject()>
            useValue(step, key);
</#if>
            write(step, key, keys);
            table.validate();
            assertEquals(model<#if !map>.keySet()</#if>, table${view});
        }
        assertEquals(model<#if !map>.keySet()</#if>.hashCode(), table.hashCode());
        assertEquals(model<#if !map>.keySet()</#if>.toString(), table.toString());
</@t.model>

    @Example
    void refusesBadArgumentsAndStaysWhole() {
        ${t.plain(K)} low = ${t.sample(K, "0")};
        ${t.plain(K)} high = ${t.sample(K, "4")};
        ${self} two = new ${name}Subject().fill(${name}.fixed(2), 0, 2);
        ${self} before = new ${name}Subject().filled(ArrayAllocator.plain(), 2);
<#assign values = map?then("new ${t.plain(W)}[3], ", "")>
        assertThrows(IllegalArgumentException.class, () -> two.loadSorted(new ${t.plain(K)}[] {high, low}, ${values}0, 2));
        assertThrows(IllegalArgumentException.class, () -> two.loadSorted(new ${t.plain(K)}[] {low, low}, ${values}0, 2));
        assertThrows(IndexOutOfBoundsException.class, () -> two.loadSorted(new ${t.plain(K)}[] {low}, ${values}0, 2));
        assertThrows(ContainerFullException.class, () -> two.loadSorted(new ${t.plain(K)}[] {low, high, ${t.sample(K, "3")}}, ${values}0, 3));
        assertThrows(IllegalArgumentException.class, () -> two.removeRange(high, low));
        assertThrows(IllegalArgumentException.class, () -> two.removeBetween(two.last${suffix}(), two.first${suffix}()));
        assertThrows(NoSuchElementException.class, () -> two.removeBetween(two.first${suffix}(), Cursor.END));
        assertThrows(NoSuchElementException.class, () -> two.removeBetween(Cursor.END, two.last${suffix}()));
        two.${map?then("put", "add")}All(before);
        two.removeAt(two.first${suffix}());
        ${self} three = new ${name}Subject().filled(ArrayAllocator.plain(), 3);
        assertThrows(ContainerFullException.class, () -> two.${map?then("put", "add")}All(three));
        before.removeAt(before.first${suffix}());
        assertEquals(before, two);
        two.clear();
        assertThrows(NoSuchElementException.class, two::firstKey);
    }

    private void navigate(${t.plain(K)} key) {
<#list ["lower", "floor", "ceiling", "higher"] as way>
        assertEquals(model.${way}Key(key), keyAt(table.${way}${suffix}(key)));
        assertEquals(Objects.requireNonNullElse(model.${way}Key(key), FALLBACK), table.${way}Key(key, FALLBACK));
</#list>
        assertEquals(model.containsKey(key) ? key : null, keyAt(table.find(key)));
        assertEquals(model.containsKey(key), table.contains${map?then("Key", "")}(key));
        long cursor = table.ceiling${suffix}(key);
        if (cursor != Cursor.END) {
            assertEquals((Object) model.firstKey(), table.firstKey());
            assertEquals((Object) model.lastKey(), table.lastKey());
            assertEquals(model.lowerKey(key), keyAt(table.previous(cursor)));
            assertEquals(model.higherKey(table.keyAt(cursor)), keyAt(table.next(cursor)));
            assertEquals(model.lastKey(), keyAt(table.last${suffix}()));
        }
    }

<#if map && !V.isObject()>
    private void useValue(Step step, ${t.plain(K)} key) {
        ${V.type()} value = ${t.sample(V, "step.below(12)")};
        assertEquals(model.containsValue(value), table.containsValue(value));
        assertEquals(model.getOrDefault(key, value), table.getOrDefault(key, value));
        if (step.below(4) == 0) {
            assertEquals(Objects.requireNonNullElse(model.remove(key), value), table.removeOrDefault(key, value));
        }
        switch (step.below(4)) {
            case 0 -> assertEquals(model.putIfAbsent(key, value) == null, table.putIfAbsent(key, value));
            case 1 -> assertEquals(model.merge(key, value, ${BV}::sum), table.addTo(key, value));
            case 2 -> assertEquals(model.computeIfAbsent(key, any -> value), table.computeIfAbsent(key, any -> value));
            default -> assertEquals(model.computeIfAbsent(key, any -> value), table.valueAt(table.findOrAdd(key, value)));
        }
        assertEquals(model.get(key), table.get(key));
    }

</#if>
    private void write(Step step, ${t.plain(K)} key, int keys) {
        ${BK} to = model.tailMap(key).keySet().stream().skip(step.below(90)).findFirst().orElse(key);
        int divisor = step.between(2, 9);
        switch (step.below(13)) {
            case 0 -> assertEquals(model.remove(key)<#if !(jdk && map)> != null</#if>, table.remove(key));
            case 1 -> {
                List<${BK}> seen = new ArrayList<>();
                table.forEachInRange(key, to, ${parameters} -> seen.add(any));
                assertEquals(List.copyOf(model.subMap(key, to).keySet()), seen);
                assertEquals(seen.size(), table.removeRange(key, to));
                model.subMap(key, to).clear();
            }
            case 2 -> assertEquals(model.keySet().removeIf(any -> Objects.hashCode(any) % divisor == 0),
                    table.removeIf(${parameters} -> Objects.hashCode(any) % divisor == 0));
            case 3 -> {
                for (long c = table.ceiling${suffix}(key); c != Cursor.END && step.below(30) > 0; ) {
                    model.remove(table.keyAt(c));
                    c = table.removeAt(c);
                    assertEquals(model.ceilingKey(key), keyAt(c));
                }
            }
            case 7 -> new RangeModel<${BK}>(table, table::find, table::removeHead, table::removeTail, table::removeRange).remove(step, model, key, to);
            case 4 -> resize(step);
            case 5 -> reload();
            case 6 -> {
                ${self} other = new ${self}();
                int first = step.below(keys);
                new ${name}Subject().fill(other, first, first + step.below(20));
<#if map>
                model.putAll(other${view});
                table.putAll(other);
<#else>
                other.forEach(any -> model.put(any, any));
                table.addAll(other);
                other.remove(key);
                assertTrue(table.containsAll(other));
                assertEquals(other${view}.containsAll(model.keySet()), other.containsAll(table));
                if (step.below(4) == 0) {
                    assertEquals(model.keySet().retainAll(other${view}), table.retainAll(other));
                } else {
                    assertEquals(model.keySet().removeAll(other${view}), table.removeAll(other));
                }
</#if>
            }
            default -> {
                for (int count = step.below(60); count >= 0; count--) {
                    ${t.plain(K)} added = ${t.sample(K, "step.below(keys)")};
<#if map>
                    ${t.plain(V)} value = ${t.sample(V, "step.below(9)")};
                    assertEquals(model.put(added, value)<#if !jdk> == null</#if>, table.put(added, value));
<#else>
                    assertEquals(model.put(added, added) == null, table.add(added));
</#if>
                }
            }
        }
    }

    private void reload() {
        ${t.plain(K)}[] keys = new ${t.plain(K)}[model.size() + 1];
<#if map>
        ${t.plain(V)}[] values = new ${t.plain(V)}[model.size() + 1];
</#if>
        int filled = 1;
        for (Map.Entry<${BK}, ${BV}> entry : model.entrySet()) {
<#if map>
            values[filled] = entry.getValue();
</#if>
            keys[filled++] = entry.getKey();
        }
        table.loadSorted(keys, <#if map>values, </#if>1, filled);
    }

    private Object keyAt(long cursor) {
        return cursor == Cursor.END ? null : table.keyAt(cursor);
    }

<@t.storageStep subject="table" name=name self=self/>
}
<#macro ascending>rank -> ${K.isObject()?then("new Item(rank - 4)", "rank - 4" + (K.type() == "long")?then("L", ""))}</#macro>
