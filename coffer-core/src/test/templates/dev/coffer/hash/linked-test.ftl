<#-- The tests of a linked set, or of a linked map if V is defined. -->
<#import "/testing.ftl" as t>
<#assign map = V??, name = className?remove_ending("Test")>
<#assign self = map?then(t.instance(name, K, V), t.instance(name, K)), cursor = map?then("", "Cursor")>
<#assign jdk = K.isObject() && (!map || V.isObject()), view = jdk?then("", map?then(".asMap()", ".asSet()"))>
<#assign BK = t.boxed(K), BV = map?then(t.boxed(V), "Boolean"), keys = view + map?then(".keySet()", "")>
<#assign add = map?then("put", "add"), entry = map?then("key, value", "key"), PV = map?then(t.plain(V), "boolean")>
<#-- What an insert returns, from the model's old value. -->
<#function added old><#return (map && jdk)?then(old, old + " == null")></#function>
package dev.coffer.hash;

<@t.imports/>
import dev.coffer.testing.OrderedSuites;
import java.util.Spliterator;

class ${className} {
    private ${self} table;
    private final List<${BK}> order = new ArrayList<>();
    private final Map<${BK}, ${BV}> values = new HashMap<>();

    @Example
    void conformsToGuavasSuiteWithAKnownOrder() {
<#if map>
        OrderedSuites.<${BK}, ${BV}>checkMap(() -> new ${self}()${view}, Samples::of${K.name()}, Samples::of${V.name()}, ${V.isObject()?c});
<#else>
        OrderedSuites.<${BK}>checkSet(() -> new ${self}()${view}, Samples::of${K.name()});
</#if>
    }

    @Example
    void streamsKnowThatThereIsAnOrder() {
        ${self} empty = new ${self}();
<#list map?then([".keySet()", ".values()", ".entrySet()"], [""]) as part>
        assertTrue(empty${view}${part}.spliterator().hasCharacteristics(Spliterator.ORDERED));
</#list>
    }

    @Example
    void anEmptyOneHasNoEnds() {
        ${self} empty = new ${self}();
        for (int capacity : new int[] {0, 8, 9}) {
            empty.setCapacity(capacity);
            assertEquals(List.of(Cursor.END, Cursor.END), List.of(empty.first${cursor}(), empty.last${cursor}()));
<#list ["firstKey", "lastKey", "removeFirst", "removeLast"] as method>
            assertThrows(NoSuchElementException.class, empty::${method});
</#list>
        }
    }

    @Example
    void aMoveInvalidatesCursorsAndWalks() {
        for (int size : new int[] {3, 30}) {
            ${self} some = new ${name}Subject().filled(ArrayAllocator.plain(), size);
            long cursor = some.first${cursor}();
            some.moveToFirst(some.lastKey());
            assertThrows(ConcurrentModificationException.class, () -> some.next(cursor));
            assertThrows(ConcurrentModificationException.class, () -> some.forEach((${entry}) -> some.moveToLast(key)));
            some.validate();
        }
    }
<#if map>

<#include "/keyed/compute-checks.ftl">
</#if>

<@t.model>
        table = new ${self}(new ArrayPool(Budget.root("test")));
        order.clear();
        values.clear();
        int keys = 4 + (4 << numbers.size() % 6);
        for (long number : numbers) {
            Step step = new Step(number);
            ${t.plain(K)} key = ${t.sample(K, "step.below(keys)")};
            ${PV} value = ${map?then(t.sample(V, "step.below(12)"), "true")};
            switch (step.below(8)) {
                case 0, 1, 2 -> add(step, key, value);
                case 3, 4 -> move(step, key<#if map>, value</#if>);
                case 5, 6 -> remove(step, key);
                default -> rearrange(step);
            }
            compare(key);
        }
        assertEquals(values<#if !map>.keySet()</#if>.hashCode(), table.hashCode());
</@t.model>

    private void compare(${t.plain(K)} key) {
        table.validate();
        assertEquals(values.containsKey(key), table.contains<#if map>Key</#if>(key));
        assertEquals(order, new ArrayList<>(table${keys}));
        assertEquals(values<#if !map>.keySet()</#if>, table${view});
        List<${BK}> walked = new ArrayList<>();
        table.forEach(<#if map>(each, value) -> walked.add(each)<#else>walked::add</#if>);
        assertEquals(order, walked);
        walked.clear();
        for (long c = table.last${cursor}(); c != Cursor.END; c = table.previous(c)) {
            walked.add(0, table.keyAt(c));
        }
        assertEquals(order, walked);
    }

    private void add(Step step, ${t.plain(K)} key, ${PV} value) {
        ${BV} old = values.put(key, value);
        if (old == null) {
            order.add(key);
        }
        switch (step.below(${(map && !jdk)?then(6, 4)})) {
<#list ["First", "Last"] as end>
            case ${end?index} -> {
                assertEquals(${added("old")}, table.${add}${end}(${entry}));
                moveInModel(key, ${end?is_first?c});
            }
  <#if map && !jdk>
            case ${end?index + 4} -> {
                ${PV} ifAbsent = ${t.sample(V, "13")};
                assertEquals(Objects.requireNonNullElse(old, ifAbsent), (Object) table.getAndPut${end}(key, value, ifAbsent));
                moveInModel(key, ${end?is_first?c});
            }
  </#if>
</#list>
            default -> assertEquals(${added("old")}, table.${add}(${entry}));
        }
    }

    private void move(Step step, ${t.plain(K)} key<#if map>, ${PV} fallback</#if>) {
        boolean toFirst = step.below(2) == 0;
        boolean isPresent = moveInModel(key, toFirst);
<#if map>
        if (step.below(2) == 0) {
            assertEquals(values.getOrDefault(key, fallback),
                    (Object) (toFirst ? table.getAndMoveToFirst(key, fallback) : table.getAndMoveToLast(key, fallback)));
            return;
        }
  <#if V.isObject()>
        if (step.below(2) == 0) {
            assertEquals(values.get(key), toFirst ? table.getAndMoveToFirst(key) : table.getAndMoveToLast(key));
            return;
        }
  </#if>
</#if>
        assertEquals(isPresent, toFirst ? table.moveToFirst(key) : table.moveToLast(key));
    }

    private boolean moveInModel(${BK} key, boolean toFirst) {
        boolean isPresent = order.remove(key);
        if (isPresent) {
            order.add(toFirst ? 0 : order.size(), key);
        }
        return isPresent;
    }

    private void remove(Step step, ${t.plain(K)} key) {
        int place = order.indexOf(key);
        switch (place < 0 ? 4 : step.below(6)) {
<#list {"First": "0", "Last": "order.size() - 1"} as end, position>
            case ${end?index} -> {
                ${BK} gone = order.remove(${position});
                assertEquals(gone, (Object) table.${end?lower_case}Key());
                assertEquals(<#if map>values.get(gone)<#else>gone</#if>, (Object) table.remove${end}());
            }
</#list>
            case 2 -> {
                order.remove(place);
                assertCursorAt(place, table.removeAt(table.find(key)));
            }
            case 3 -> {
                order.remove(place);
                assertCursorAt(place - 1, table.removeAtAndStepBack(table.find(key)));
            }
            default -> assertEquals(order.remove((Object) key), table.remove(key)<#if map && jdk> != null</#if>);
        }
        values.keySet().retainAll(order);
    }

    private void assertCursorAt(int place, long cursor) {
        assertEquals(place < 0 || place == order.size() ? Cursor.END : table.find(order.get(place)), cursor);
    }

    private void rearrange(Step step) {
        long checksum = table.checksum();
        switch (step.below(12)) {
            case 0 -> table.setSeed(step.below(9));
            case 1, 2 -> {
                ${self} tight = ${name}.fixed(table.size());
                tight.copyFrom(table);
                tight.validate();
                table.copyFrom(tight);
            }
            case 3 -> {
                ${self} other = new ${self}();
                other.${add}All(table);
                table.clear();
                table.${add}All(other);
            }
            default -> resize(step);
        }
        assertEquals(checksum, table.checksum());
    }

<@t.storageStep subject="table" name=name self=self/>
}
