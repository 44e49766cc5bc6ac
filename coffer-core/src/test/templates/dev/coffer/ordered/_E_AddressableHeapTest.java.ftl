<#ftl attributes={"E": "int long float double Object"}>
<#import "/testing.ftl" as t>
<#import "heap-tests.ftl" as shared>
<#assign name = E.name() + "AddressableHeap", self = t.instance(name, E), plain = t.plain(E), boxed = t.boxed(E)>
<#assign new = "new " + name + E.isObject()?then("<Item>", "")>
package dev.coffer.ordered;

<@t.imports/>
import dev.coffer.Handle;
<#if !E.isObject()>
import dev.coffer.function.${E.comparator()};
</#if>

class ${className} {
    private record Entry(${boxed} priority, long payload) {}

    private ${self} heap;
    private Map<Long, Entry> model;

    /** Every handle so far, live or not. */
    private List<Long> issued;

<@t.model>
        heap = ${new}(chooseOrder(numbers.size() % 2 == 0), new ArrayPool(Budget.root("test")));
        model = new HashMap<>();
        issued = new ArrayList<>();
        for (long number : numbers) {
            Step step = new Step(number);
            switch (issued.isEmpty() ? 0 : step.below(10)) {
                case 0, 1, 2, 3 -> insert(step);
                case 4, 5, 6 -> change(step);
                case 7, 8 -> remove(step);
                default -> resize(step);
            }
            heap.validate();
            Map<Long, Entry> entries = new HashMap<>();
            heap.forEach(handle -> entries.put(handle, new Entry(heap.priority(handle), heap.payload(handle))));
            assertEquals(model, entries);
        }
        issued.forEach(handle -> assertEquals(model.containsKey(handle), heap.isLive(handle)));
        while (!model.isEmpty()) {
            removeFirst();
        }
</@t.model>

<@shared.misbehavingComparator name=name self=self add=", id">
                () -> heap.add(least, 0), heap::removeFirst, () -> heap.remove(heap.findPayload(20)),
                () -> heap.setPriority(heap.firstHandle(), greatest), () -> heap.setPriority(heap.findPayload(99), least)
</@shared.misbehavingComparator>

    @Example
    void equalityFollowsHandlesPrioritiesAndPayloads() {
        heap = ${new}();
        ${self} other = ${new}();
        long handle = heap.add(${t.sample(E, "0")}, 5);
        other.add(${t.sample(E, "1")}, 5);
        assertNotEquals(heap, other);
        other.setPriority(handle, ${t.sample(E, "0")});
        assertEquals(heap, other);
        other.setPayload(handle, 6);
        assertNotEquals(heap, other);
        other.clear();
        other.add(${t.sample(E, "0")}, 5);
        assertNotEquals(heap, other);
        assertEquals("{" + ${t.sample(E, "0")} + "=5}", heap.toString());
    }

    private void insert(Step step) {
        ${plain} priority = pick(step);
        long payload = Samples.ofLong(issued.size());
        long handle = heap.add(priority, payload);
        assertFalse(handle == Handle.NONE || (handle >>> 32 & 1) != 0 || issued.contains(handle));
        issued.add(handle);
        model.put(handle, new Entry(priority, payload));
        assertEquals(handle, heap.findPayload(payload));
    }

    private void change(Step step) {
        long handle = issued.get(step.below(issued.size()));
        ${plain} priority = pick(step);
        Entry old = model.get(handle);
        if (old == null) {
            assertThrows(NoSuchElementException.class, () -> heap.setPriority(handle, priority));
            assertThrows(NoSuchElementException.class, () -> heap.remove(handle));
            return;
        }
        switch (step.below(4)) {
            case 0 -> assertEquals(model.remove(handle).payload(), heap.remove(handle));
            case 1 -> {
                heap.setPayload(handle, 77);
                model.put(handle, new Entry(old.priority(), 77));
            }
            default -> {
                heap.setPriority(handle, priority);
                model.put(handle, new Entry(priority, old.payload()));
            }
        }
    }

    private void remove(Step step) {
        ${boxed} unwanted = pick(step);
        int choice = step.below(100);
        if (choice < 2) {
            (choice == 0 ? (Runnable) heap::clear : (Runnable) heap::release).run();
            model.clear();
        } else if (choice < 30 || model.isEmpty()) {
            assertEquals(
                    model.values().removeIf(entry -> unwanted.equals(entry.priority())),
                    heap.removeIf(handle -> unwanted.equals(heap.priority(handle))));
        } else {
            removeFirst();
        }
    }

    private void removeFirst() {
        ${boxed} least = model.values().stream().map(Entry::priority).min(modelOrder).orElseThrow();
        Entry first = model.remove(heap.firstHandle());
        assertEquals(0, modelOrder.compare(least, first.priority()));
        assertEquals(first, new Entry(heap.firstPriority(), heap.removeFirst()));
    }

<@shared.resize name=name self=self least="heap.leastCapacity()"/>

<@shared.orders/>
}
