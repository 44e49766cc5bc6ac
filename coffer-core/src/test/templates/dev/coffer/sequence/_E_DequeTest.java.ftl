<#ftl attributes={"E": "byte short int long float double Object"}>
<#import "/testing.ftl" as t>
<#assign name = E.name() + "Deque", self = t.instance(name, E), plain = t.plain(E), boxed = t.boxed(E)>
<#assign new = "new " + name + E.isObject()?then("<Item>", ""), view = E.isObject()?then("", ".asDeque()")>
package dev.coffer.sequence;

<@t.imports/>
import com.google.common.collect.testing.features.CollectionFeature;
import dev.coffer.testing.QueueSuite;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.function.Function;

class ${className} {
    private ${self} deque;
    private LinkedList<${boxed}> model;

    @Example
    void conformsToGuavasSuites() {
        QueueSuite.<${boxed}>check(() -> aboutToWrap()${view}, Samples::of${E.name()}, CollectionFeature.KNOWN_ORDER
                <#if E.isObject()>, CollectionFeature.ALLOWS_NULL_VALUES</#if>);
        GuavaSuites.<${boxed}>checkList(() -> aboutToWrap().asList(), Samples::of${E.name()}, ${E.isObject()?c});
    }

<@t.model>
        deque = ${new}(new ArrayPool(Budget.root("test")));
        model = new LinkedList<>();
        for (long number : numbers) {
            Step step = new Step(number);
            switch (step.below(8)) {
                case 0, 1, 2 -> insert(step);
                case 3, 4 -> change(step);
                case 5 -> resize(step);
                case 6 -> useAsJdkDeque(step);
                default -> read(step);
            }
            check();
        }
</@t.model>

    @Example
    void everyRangeMovesRightAtEveryHeadPosition() {
        int capacity = 7;
        ${plain}[] values = samples(20, capacity);
        for (int head = 0; head < capacity; head++) {
            for (int size = 0; size <= capacity; size++) {
                for (int at = 0; at <= size; at++) {
                    for (int count = 0; count <= capacity; count++) {
                        startAt(head, size, capacity);
                        deque.addAll(at, values, 0, count);
                        model.addAll(at, boxed(values).subList(0, count));
                        check();

                        startAt(head, size, capacity);
                        int to = Math.min(size, at + count);
                        deque.removeRange(at, to);
                        model.subList(at, to).clear();
                        check();
                    }
                    startAt(head, size, capacity);
                    deque.setCapacity(size + at);
                    check();
                }
            }
        }
    }

    @Example
    void everyOtherOperationWorksAtEveryHeadPosition() {
        for (int head = 0; head < 5; head++) {
            for (int size = 0; size <= 5; size++) {
                for (int number = 0; number < 200; number++) {
                    Step step = new Step(new Random(number).nextLong());
                    startAt(head, size, 5);
                    switch (number % 4) {
                        case 0 -> insert(step);
                        case 1 -> change(step);
                        case 2 -> useAsJdkDeque(step);
                        default -> read(step);
                    }
                    check();
                }
            }
        }
    }

    @Example
    void aCircularDequeDropsTheOtherEnd() {
        for (int capacity : new int[] {1, 2, 5, 21}) {
            Budget budget = Budget.root("test", ${name}.bytesFor(capacity));
            deque = ${name}.circular(capacity, budget);
            model = new LinkedList<>();
            Step step = new Step(capacity);
            for (int turn = 0; turn < 600; turn++) {
                ${plain}[] values = samples(turn, step.below(2 * capacity + 1));
                ${plain} value = pick(step);
                int choice = step.below(20);
                if (choice < 5) {
                    assertTrue(deque.offerFirst(value));
                    model.addFirst(value);
                    model.subList(Math.min(capacity, model.size()), model.size()).clear();
                } else if (choice < 10) {
                    assertTrue(deque${view}.offerLast(value));
                    model.addLast(value);
                } else if (choice < 12) {
                    deque.addAll(values);
                    model.addAll(boxed(values));
                } else if (choice < 14) {
                    assertEquals(model.addAll(boxed(values)), deque${view}.addAll(boxed(values)));
                } else if (choice < 19) {
                    change(step);
                } else {
                    deque.release();
                    model.clear();
                }
                model.subList(0, Math.max(0, model.size() - capacity)).clear();
                assertEquals(model.size() == capacity, deque.isFull());
                check();
            }
        }
    }

    @Example
    void aCircularDequeRefusesWhatItCannotOverwrite() {
        ${self} window = ${name}.circular(2);
        window.addAll(samples(0, 2));
        assertThrows(ContainerFullException.class, () -> window.add(1, ${t.sample(E, "9")}));
        assertThrows(ContainerFullException.class, () -> window.copyFrom(${name}.of(samples(0, 3))));
        assertThrows(IllegalArgumentException.class, () -> window.swap(${name}.fixed(2)));
        assertThrows(IllegalArgumentException.class, () -> ${name}.circular(0));
        assertThrows(ConcurrentModificationException.class, () -> window.forEach(window::addLast));
        assertThrows(ConcurrentModificationException.class, () -> window.removeIf(window::offerLast));
        assertEquals(${name}.of(${t.sample(E, "1")}, ${t.sample(E, "0")}), window);
    }

    @Example
    void refusesBadArgumentsAndStaysWhole() {
        ${plain} value = ${t.sample(E, "9")};
        ${plain}[] three = samples(0, 3);
        ${self} two = ${name}.fixed(2);
        two.addAll(three, 0, 2);
        List<Runnable> outOfRange = List.of(
                () -> two.get(2), () -> two.get(-1), () -> two.set(2, value), () -> two.add(3, value),
                () -> two.removeAt(2), () -> two.removeRange(1, 3), () -> two.removeRange(2, 1),
                () -> two.addAll(three, 2, 4), () -> two.addAll(3, three, 0, 1), () -> two.copyTo(0, 3, three, 0),
                () -> two.copyTo(0, 2, three, 2), () -> two.drainTo(three, 2, 4));
        outOfRange.forEach(call -> assertThrows(IndexOutOfBoundsException.class, call::run));
        assertThrows(ContainerFullException.class, () -> two.addAll(three));
        assertThrows(ContainerFullException.class, () -> two${view}.push(value));
        assertFalse(two.offerFirst(value) || two.offerLast(value) || two${view}.offer(value) || two${view}.offerFirst(value));
        assertEquals(${name}.of(samples(0, 2)), two);

        two.clear();
        assertThrows(ContainerFullException.class, () -> two${view}.addAll(boxed(three)));
<#if !E.isObject()>
        assertThrows(NullPointerException.class, () -> two.asDeque().addAll(Arrays.asList(value, null)));
</#if>
        List<Runnable> needAnElement = List.of(two::getFirst, two::getLast, two::removeFirst, two::removeLast,
                two${view}::getLast, two${view}::pop);
        needAnElement.forEach(call -> assertThrows(NoSuchElementException.class, call::run));
    }

    @Example
    void aThrowingTestLeavesTheRestInOrder() {
        startAt(3, 5, 5);
        int[] calls = {0};
        assertThrows(ArithmeticException.class, () -> deque.removeIf(value -> 1 / (3 - calls[0]++) == 0 && calls[0] == 2));
        model.remove(1);
        check();
    }
<#if E.isFloating()>

    @Example
    void comparesAsTheBoxedTypeDoes() {
        ${plain} oddNaN = ${t.sample(E, "7")};
        ${self} values = ${name}.of(-0f, oddNaN, 0f);
        assertEquals(1, values.indexOf(${boxed}.NaN));
        assertEquals(2, values.indexOf(0f));
        assertEquals(${name}.of(-0f, ${boxed}.NaN, 0f), values);
        assertNotEquals(${name}.of(0f, oddNaN, 0f), values);
    }
<#elseif E.isObject()>

    @Example
    void canBeFilteredByItselfOrItsOwnView() {
        startAt(3, 5, 5);
        deque.removeAll(deque.asList().subList(1, 3));
        model.subList(1, 3).clear();
        check();
        assertFalse(deque.retainAll(deque));
        assertTrue(deque.removeAll(deque) && deque.isEmpty());
    }

    @Example
    void clearTouchesOnlyTheSlotsInUse() {
        startAt(998, 4, 1000);
        Object[] slots = (Object[]) deque.array(0);
        slots[500] = "between the ends";
        deque.clear();
        assertEquals(List.of("between the ends"), Arrays.stream(slots).filter(Objects::nonNull).toList());
    }
</#if>

    private void insert(Step step) {
        int at = step.between(0, model.size());
        ${plain} value = pick(step);
        ${plain}[] values = samples(step.below(20), 4);
        switch (step.below(6)) {
            case 0 -> {
                deque.add(at, value);
                model.add(at, value);
            }
            case 1 -> {
                deque.addAll(at, values, 1, 3);
                model.addAll(at, boxed(values).subList(1, 3));
            }
            case 2 -> {
                deque.addAll(values, 1, 4);
                model.addAll(boxed(values).subList(1, 4));
            }
            case 3, 4 -> {
                deque.addFirst(value);
                model.addFirst(value);
            }
            default -> {
                deque.addLast(value);
                model.addLast(value);
            }
        }
    }

    private void change(Step step) {
        if (model.isEmpty()) {
            return;
        }
        int at = step.below(model.size());
        ${plain} value = pick(step);
        ${boxed} boxed = value;
        switch (step.below(8)) {
            case 0 -> assertEquals(model.set(at, value), (Object) deque.set(at, value));
            case 1 -> assertEquals(model.remove(at), (Object) deque.removeAt(at));
            case 2 -> assertEquals(model.removeFirst(), (Object) deque.removeFirst());
            case 3 -> assertEquals(model.removeLast(), (Object) deque.removeLast());
            case 4 -> assertEquals(model.remove(boxed), deque.removeValue(value));
            case 5 -> assertEquals(model.removeIf(boxed::equals), deque.removeIf(boxed::equals));
            case 6 -> {
                int to = Math.min(model.size(), at + step.below(12));
                deque.removeRange(at, to);
                model.subList(at, to).clear();
            }
            default -> {
                ${plain}[] drained = samples(0, 6);
                List<${boxed}> expected = new ArrayList<>(boxed(drained));
                List<${boxed}> front = model.subList(0, Math.min(4, model.size()));
                Collections.copy(expected.subList(1, 5), front);
                assertEquals(front.size(), deque.drainTo(drained, 1, 5));
                assertEquals(expected, boxed(drained));
                front.clear();
            }
        }
    }

    private void useAsJdkDeque(Step step) {
        ${boxed} value = <#if E.isObject()>step.below(8) == 0 ? null : </#if>pick(step);
        List<Function<Deque<${boxed}>, Object>> calls = List.of(
                Deque::pollFirst, Deque::pollLast, Deque::peekFirst, Deque::peekLast,
                target -> target.offerFirst(value),
                target -> target.offerLast(value),
                target -> target.removeFirstOccurrence(value),
                target -> target.removeLastOccurrence(value),
                target -> {
                    target.push(value);
                    return Arrays.asList(target.getLast(), target.pop());
                },
                target -> {
                    List<${boxed}> seen = new ArrayList<>();
                    for (Iterator<${boxed}> walk = target.descendingIterator(); walk.hasNext(); ) {
                        seen.add(walk.next());
                        if (seen.size() % 16 == 2) {
                            walk.remove();
                        }
                    }
                    return seen;
                });
        Function<Deque<${boxed}>, Object> call = calls.get(step.below(calls.size()));
        assertEquals(call.apply(model), call.apply(deque${view}));
    }

    private void read(Step step) {
        ${plain} value = pick(step);
        assertEquals(model.indexOf(value), deque.indexOf(value));
        assertEquals(model.lastIndexOf(value), deque.lastIndexOf(value));
        assertEquals(model.contains(value), deque.contains(value));
        assertEquals(model.hashCode(), deque.hashCode());
        assertEquals(model.toString(), deque.toString());
        assertEquals(model, Arrays.asList(deque${view}.toArray()));
        int from = step.between(0, model.size());
        ${plain}[] copy = new ${plain}[model.size()];
        deque.copyTo(0, from, copy, 0);
        deque.copyTo(from, copy.length, copy, from);
        assertEquals(model, boxed(copy));
        assertArrayEquals(copy, deque.toArray());
        assertEquals(${name}.of(copy), deque);
    }

<@t.storageStep subject="deque" name=name self=self/>

    private void check() {
        deque.validate();
        List<${boxed}> walked = new ArrayList<>();
        deque.forEach(walked::add);
        assertEquals(model, walked);
        assertEquals(model, deque.asList());
    }

    private void startAt(int head, int size, int capacity) {
        deque = ${new}();
        deque.setCapacity(capacity);
        for (int turn = 0; turn < head; turn++) {
            deque.addLast(${t.sample(E, "0")});
            deque.removeFirst();
        }
        assertEquals(head, deque.head);
        deque.addAll(samples(0, size));
        model = new LinkedList<>(boxed(samples(0, size)));
    }

    private ${self} aboutToWrap() {
        startAt(3, 0, 5);
        return deque;
    }

    private static ${plain}[] samples(int first, int count) {
        ${plain}[] values = new ${plain}[count];
        for (int index = 0; index < count; index++) {
            values[index] = ${t.sample(E, "first + index")};
        }
        return values;
    }

    private static List<${boxed}> boxed(${plain}[] values) {
        List<${boxed}> boxed = new ArrayList<>();
        for (${plain} value : values) {
            boxed.add(value);
        }
        return boxed;
    }

    private static ${plain} pick(Step step) {
        return ${t.sample(E, "step.below(24)")};
    }
}
