<#ftl attributes={"K": "int long", "V": "int long Object"}>
<#import "/testing.ftl" as t>
<#assign name = className?remove_ending("Test"), self = t.instance(name, V), BK = t.boxed(K), BV = t.boxed(V)>
package dev.coffer.hash;

<@t.imports/>
import dev.coffer.internal.hash.Segments;
import dev.coffer.internal.hash.SplitBuckets;
import dev.coffer.testing.RefusingAllocator;
import java.util.function.Consumer;

class ${className} {
    private final ${name}Subject subject = new ${name}Subject();
    private ${self} map;
    private Map<${BK}, ${BV}> model;

    /** The keys as a walk must give them. */
    private List<${BK}> order;

    @Example
    void theViewConformsToGuavasSuite() {
        GuavaSuites.<${BK}, ${BV}>checkMap(() -> new ${self}().asMap(), Samples::of${K.name()}, Samples::of${V.name()}, ${V.isObject()?c});
    }

<#include "/keyed/old-value-checks.ftl">

<@t.model>
        map = new ${self}(new ArrayPool(Budget.root("test")));
        map.setSeed(numbers.get(0));
        model = new HashMap<>();
        order = new ArrayList<>();
        int keys = 4 << (numbers.size() % 7);
        for (long number : numbers) {
            Step step = new Step(number);
            ${K.type()} key = ${t.sample(K, "step.below(keys)")};
            ${t.plain(V)} value = ${t.sample(V, "step.below(12)")};
            compareReads(key, value);
            if (step.below(3) > 0) {
                add(step, key, value);
            } else {
                removeOrRearrange(step, key, value);
            }
            map.validate();
            assertEquals(model, map.asMap());
            assertEquals(order, List.copyOf(map.asMap().keySet()));
        }
        assertEquals(model.hashCode(), map.hashCode());
        assertEquals(new LinkedHashMap<>(map.asMap()).toString(), map.toString());
</@t.model>

    @Example
    void copiesTrimsAndRemovesAcrossSegments() {
        int count = 2 * Segments.ENTRIES + 100;
        Budget budget = Budget.root("test");
        ${self} copy = subject.filled(budget, 5);
        copy.copyFrom(subject.filled(ArrayAllocator.plain(), count));
        for (int size : new int[] {count, Segments.ENTRIES + 1, Segments.ENTRIES, Segments.ENTRIES - 1, 3}) {
            for (int id = count - copy.size(); id < count - size; id++) {
                subject.remove(copy, id);
            }
            copy.validate();
            copy.setCapacity(size);
            copy.validate();
            assertEquals(${name}.bytesFor(size), budget.bytes());
            assertEquals(subject.fill(new ${self}(), count - size, count), copy);
        }
    }

    @Example
    void aRefusalOfAnyChunkOfASegmentChangesNothing() {
        int full = Segments.ENTRIES;
        assertRefusalsChangeNothing(full, full, one -> subject.add(one, full));
        assertRefusalsChangeNothing(3 * full, 3 * full, one -> subject.add(one, 3 * full));
        assertRefusalsChangeNothing(10, 10, one -> one.setCapacity(2 * full + 1));
        assertRefusalsChangeNothing(10, 2 * full + 1, one -> one.setCapacity(10));
    }

    @Example
    void aFunctionThatThrowsOrChangesTheMapAddsNothing() {
        ${self} one = subject.filled(ArrayAllocator.plain(), 8);
        long checksum = one.checksum();
        assertThrows(NoSuchElementException.class, () -> one.computeIfAbsent(77, one::get));
        assertThrows(ConcurrentModificationException.class, () -> one.computeIfAbsent(77, key -> one.computeIfAbsent(78, one::get)));
        assertThrows(ConcurrentModificationException.class, () -> one.computeIfAbsent(77, key -> {
            one.setSeed(1);
            return one.get(0);
        }));
        one.validate();
        assertEquals(checksum, one.checksum());
    }

    @Example
    void putAllNeedsRoomOnlyForNewKeysAndGetsItFirst() {
        ${self} five = subject.fill(${name}.fixed(5), 0, 3);
        ${self} six = subject.filled(ArrayAllocator.plain(), 6);
        assertThrows(ContainerFullException.class, () -> five.putAll(six));
        assertThrows(ContainerFullException.class, () -> five.asMap().putAll(six.asMap()));
        assertEquals(subject.filled(ArrayAllocator.plain(), 3), five);
        subject.remove(six, 5);
        five.putAll(six);
        five.asMap().putAll(six.asMap());
        five.putAll(five);
        assertEquals(six, five);
    }

    private void assertRefusalsChangeNothing(int size, int capacity, Consumer<${self}> operation) {
        RefusingAllocator allocator = new RefusingAllocator();
        ${self} one = subject.filled(allocator, size);
        one.setCapacity(capacity);
        long checksum = one.checksum();
        int refusals = 0;
        while (one.capacity() == capacity) {
            allocator.refuse(refusals + 1);
            try {
                operation.accept(one);
            } catch (RefusingAllocator.Refusal refusal) {
                refusals++;
                assertEquals(checksum, one.checksum());
            }
            one.validate();
            assertEquals(${name}.bytesFor(one.capacity()), allocator.budget().bytes());
        }
        assertTrue(refusals > SplitBuckets.PARTS, refusals + " refusals");
    }

    private void compareReads(${K.type()} key, ${t.plain(V)} value) {
        boolean present = model.containsKey(key);
        assertEquals(List.of(present, present, model.containsValue(value)),
                List.of(map.containsKey(key), map.find(key) != Cursor.END, map.containsValue(value)));
        assertEquals(model.getOrDefault(key, value), (Object) map.getOrDefault(key, value));
<#if V.isObject()>
        assertEquals(model.get(key), map.getOrNull(key));
</#if>
        if (present) {
            assertEquals(model.get(key), (Object) map.get(key));
        } else {
            assertThrows(NoSuchElementException.class, () -> map.get(key));
        }
    }

    private void add(Step step, ${K.type()} key, ${t.plain(V)} value) {
        if (step.below(8) == 0) {
            assertEquals(model.getOrDefault(key, value), (Object) map.removeOrDefault(key, value));
            removeFromModel(key);
        }
        boolean isNew = !model.containsKey(key);
        if (isNew) {
            order.add(key);
        }
        ${BV} kept = model.computeIfAbsent(key, absent -> value);
        switch (step.below(6)) {
            case 0 -> assertEquals(isNew, map.putIfAbsent(key, value));
            case 1 -> assertEquals(kept, (Object) map.computeIfAbsent(key, absent -> value));
            case 2 -> {
                long cursor = map.findOrAdd(key, value);
                assertEquals(Map.entry(key, kept), Map.entry(map.keyAt(cursor), map.valueAt(cursor)));
                map.setValueAt(cursor, value);
                model.put(key, value);
            }
            case 3 -> {
                ${self} other = new ${self}();
                other.put(key, value);
                map.putAll(other);
                model.put(key, value);
                assertEquals(model.size() == 1, map.equals(other));
            }
<#if !V.isObject()>
            case 4 -> assertEquals(isNew ? kept : model.merge(key, value, ${BV}::sum), (Object) map.addTo(key, value));
</#if>
            default -> {
                assertEquals(isNew, map.put(key, value));
                model.put(key, value);
            }
        }
    }

    private void removeOrRearrange(Step step, ${K.type()} key, ${BV} value) {
        switch (step.below(40)) {
            case 0 -> {
                map.clear();
                model.clear();
                order.clear();
            }
            case 1, 2 -> {
                assertEquals(model.containsValue(value), map.removeIf((any, stored) -> value.equals(stored)));
                for (int index = 0; index < order.size(); index++) {
                    while (index < order.size() && value.equals(model.get(order.get(index)))) {
                        removeFromModel(order.get(index));
                    }
                }
            }
            case 3, 4 -> map.setSeed(step.below(9));
            case 5, 6, 7, 8, 9, 10 -> resize(step);
            default -> assertEquals(removeFromModel(key), map.remove(key));
        }
    }

    private boolean removeFromModel(${BK} key) {
        if (model.remove(key) == null) {
            return false;
        }
        Collections.swap(order, order.indexOf(key), order.size() - 1);
        order.remove(order.size() - 1);
        return true;
    }

<@t.storageStep subject="map" name=name self=self/>
}
