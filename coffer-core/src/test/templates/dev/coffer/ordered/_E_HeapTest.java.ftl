<#ftl attributes={"E": "int long float double Object"}>
<#import "/testing.ftl" as t>
<#import "heap-tests.ftl" as shared>
<#assign name = E.name() + "Heap", self = t.instance(name, E), plain = t.plain(E), boxed = t.boxed(E)>
<#assign new = "new " + name + E.isObject()?then("<Item>", ""), view = E.isObject()?then("", ".asQueue()")>
package dev.coffer.ordered;

<@t.imports/>
<#if !E.isObject()>
import dev.coffer.function.${E.comparator()};
</#if>
import dev.coffer.testing.QueueSuite;
import java.util.Collection;
import java.util.Iterator;
import java.util.function.Predicate;

class ${className} {
    private ${self} heap;
    private List<${boxed}> model;

    @Example
    void conformsToGuavasSuite() {
        QueueSuite.<${boxed}>check(() -> ${new}()${view}, Samples::of${E.name()});
    }

<@t.model>
        heap = ${new}(chooseOrder(numbers.size() % 2 == 0), new ArrayPool(Budget.root("test")));
        model = new ArrayList<>();
        for (long number : numbers) {
            Step step = new Step(number);
            switch (step.below(8)) {
                case 0, 1, 2 -> insert(step);
                case 3, 4, 5 -> change(step);
                case 6 -> resize(step);
                default -> read(step);
            }
            heap.validate();
            assertEquals(model.size(), heap.size());
        }
        while (!model.isEmpty()) {
            takeFirst(heap.removeFirst());
        }
</@t.model>

    /** With this many shapes, some removals must lift the last element past others. */
    @Example
    void removalDuringAWalkVisitsEveryElementOnce() {
        for (int count = 1; count < 150; count++) {
            heap = ${new}();
            model = new ArrayList<>();
            for (int id = 10; id < 10 + count; id++) {
                heap.add(${t.sample(E, "id * count")});
                model.add(${t.sample(E, "id * count")});
            }
            ${self} filtered = ${new}();
            filtered.copyFrom(heap);
            Predicate<${boxed}> unwanted = value -> new Random(value.hashCode()).nextInt(3) == 0;

            List<${boxed}> visited = new ArrayList<>();
            for (Iterator<${boxed}> walk = heap${view}.iterator(); walk.hasNext(); ) {
                visited.add(walk.next());
                if (unwanted.test(visited.get(visited.size() - 1))) {
                    walk.remove();
                }
            }
            assertEquals(sorted(model), sorted(visited));
            assertEquals(model.removeIf(unwanted), filtered.removeIf(unwanted::test));
            for (${self} result : List.of(heap, filtered)) {
                result.validate();
                assertEquals(sorted(model), sorted(result${view}));
            }
        }
    }

<@shared.misbehavingComparator name=name self=self add="">
                () -> heap.add(least), heap::removeFirst, () -> heap.replaceFirst(greatest),
                () -> heap.removeValue(${t.sample(E, "20")})
</@shared.misbehavingComparator>

    @Example
    void anInconsistentComparatorLosesNothing() {
        Random random = new Random(1);
        heap = ${new}((a, b) -> random.nextInt(3) - 1);
        model = new ArrayList<>();
        for (int id = 0; id < 300; id++) {
            heap.add(${t.sample(E, "id")});
            model.add(${t.sample(E, "id")});
        }
        while (!heap.isEmpty()) {
            assertTrue(model.remove((Object) heap.removeFirst()));
        }
        assertEquals(List.of(), model);
    }

    @Example
    void refusesBadArgumentsAndStaysWhole() {
        ${plain} value = ${t.sample(E, "9")};
        ${plain}[] three = {value, value, value};
        heap = ${name}.fixed(2);
        assertThrows(IndexOutOfBoundsException.class, () -> heap.addAll(three, 2, 4));
        assertThrows(ContainerFullException.class, () -> heap.addAll(three));
        assertThrows(ContainerFullException.class, () -> heap${view}.addAll(List.of(value, value, value)));
        assertThrows(NullPointerException.class, () -> heap${view}.addAll(Arrays.asList(value, null)));
        assertThrows(NoSuchElementException.class, heap::getFirst);
        assertThrows(NoSuchElementException.class, heap::removeFirst);
        assertThrows(NoSuchElementException.class, () -> heap.replaceFirst(value));
<#if E.isObject()>
        assertThrows(ClassCastException.class, () -> new ObjectHeap<>().add(new Object()));
</#if>
        heap.addAll(three, 0, 2);
        assertFalse(heap.offer(value) || heap${view}.offer(value));
        assertThrows(ConcurrentModificationException.class, () -> heap.forEach(heap::replaceFirst));
        assertEquals(List.of(value, value).toString(), heap.toString());
    }
<#if E.isFloating()>

    @Example
    void ordersAsTheBoxedTypeDoes() {
        ${plain} infinity = ${boxed}.POSITIVE_INFINITY;
        ${plain} tiny = ${boxed}.MIN_VALUE;
        heap = ${new}();
        heap.addAll(new ${plain}[] {${t.sample(E, "7")}, 0f, infinity, tiny, ${boxed}.NaN, -0f, -infinity, -tiny});
        for (${plain} next : new ${plain}[] {-infinity, -tiny, -0f, 0f, tiny, infinity, ${boxed}.NaN, ${boxed}.NaN}) {
            assertEquals(${E.toBits("next")}, ${E.toBits("heap.removeFirst()")});
        }
    }
</#if>

    private void insert(Step step) {
        ${plain}[] values = {pick(step), pick(step), pick(step)};
        if (step.below(4) == 0) {
            heap.addAll(values, 1, 3);
            model.add(values[2]);
        } else {
            heap.add(values[1]);
        }
        model.add(values[1]);
    }

    private void change(Step step) {
        if (model.isEmpty()) {
            return;
        }
        ${plain} value = pick(step);
        ${boxed} boxed = value;
        switch (step.below(6)) {
            case 0, 1 -> takeFirst(heap.removeFirst());
            case 2 -> {
                takeFirst(heap.replaceFirst(value));
                model.add(value);
            }
            case 3 -> assertEquals(model.removeIf(boxed::equals), heap.removeIf(boxed::equals));
            default -> assertEquals(model.remove(boxed), heap.removeValue(value));
        }
    }

    private void read(Step step) {
        ${plain} value = pick(step);
        assertEquals(model.contains(value), heap.contains(value));
        assertEquals(sorted(model), sorted(heap${view}));
        assertEquals(Arrays.toString(heap.toArray()), heap${view}.toString());
    }

<@shared.resize name=name self=self least="heap.size()"/>

    private void takeFirst(${boxed} first) {
        assertEquals(0, modelOrder.compare(Collections.min(model, modelOrder), first));
        assertTrue(model.remove(first));
    }

    private static List<${boxed}> sorted(Collection<${boxed}> values) {
        return values.stream().sorted().toList();
    }

<@shared.orders/>
}
