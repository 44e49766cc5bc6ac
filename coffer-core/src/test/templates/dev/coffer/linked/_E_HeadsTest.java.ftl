<#ftl attributes={"E": "int Object"}>
<#import "/testing.ftl" as t>
<#assign name = E.name() + "NodePool", pool = t.instance(name, E), boxed = t.boxed(E), one = t.sample(E, "1")>
<#assign list = t.instance(E.name() + "LinkedList", E), singly = t.instance(E.name() + "SinglyLinkedList", E)>
package dev.coffer.linked;

import static dev.coffer.testing.Refusals.assertRefused;
<@t.imports/>
import dev.coffer.Handle;
import dev.coffer.testing.Steps;
import java.util.function.LongConsumer;

/** The pool's methods that take a list's head. */
class ${className} {
    private final ${pool} pool = new ${pool}();

    @Provide
    Arbitrary<List<Long>> histories() {
        return Step.histories();
    }

    /** The model holds each list's nodes in order, by its head. */
    @Tag(Soak.MODEL)
    @Property(seed = "20270101", tries = 30)
    void listsWithoutObjectsFollowAModel(@ForAll("histories") List<Long> numbers) {
        pool.release();
        Map<Long, List<Long>> model = new LinkedHashMap<>();
        Map<Long, ${boxed}> values = new HashMap<>();
        for (long number : numbers) {
            while (model.size() < 3) {
                model.put(pool.newList(), new ArrayList<>());
            }
            Step step = new Step(number);
            List<Long> heads = List.copyOf(model.keySet());
            long head = heads.get(step.below(3));
            List<Long> nodes = Objects.requireNonNull(model.get(head));
            int choice = step.below(40);
            if (choice == 0) {
                pool.releaseList(head);
                model.remove(head);
            } else if (choice == 1) {
                pool.clearList(head);
                nodes.clear();
            } else if (choice < 24 || nodes.isEmpty()) {
                ${t.plain(E)} value = ${t.sample(E, "step.below(20)")};
                values.put(add(head, nodes, value, step), value);
            } else if (choice < 30) {
                long target = heads.get(step.below(3));
                long node = nodes.remove(step.below(nodes.size()));
                pool.move(head, node, target, pool.tail(target));
                Objects.requireNonNull(model.get(target)).add(node);
            } else {
                remove(head, nodes, values, step);
            }
            pool.validate();
            model.forEach((each, expected) -> assertHolds(each, expected, values));
        }
    }

    @Example
    void everyMethodRefusesWhatIsNoLiveHead() {
        long head = pool.newList();
        long node = pool.addLast(head, ${one});
        long released = pool.newList();
        pool.releaseList(released);
        pool.newList();
        ${pool} other = new ${pool}();
        other.setName("other");
        long foreign = other.newList();
        long before = pool.checksum();
        for (LongConsumer use : usesOfAHead(head, node)) {
            assertRefused(NoSuchElementException.class, "stale handle", () -> use.accept(released));
            assertRefused(NoSuchElementException.class, "Handle.NONE", () -> use.accept(Handle.NONE));
            assertRefused(IllegalArgumentException.class, "needs a list's head", () -> use.accept(node));
            assertRefused(IllegalArgumentException.class, "never gave out", () -> use.accept(foreign));
        }
        assertEquals(before, pool.checksum());
    }

    @Example
    void everyMethodRefusesANodeThatIsNotInTheList() {
        long head = pool.newList();
        long node = pool.addLast(head, ${one});
        long otherHead = pool.newList();
        long stranger = pool.addLast(otherHead, ${one});
        long root = pool.forest().addRoot(${one});
        long removed = pool.addLast(head, ${one});
        pool.remove(head, removed);
        long before = pool.checksum();
        for (LongConsumer use : List.<LongConsumer>of(
                wrong -> pool.next(head, wrong),
                wrong -> pool.previous(head, wrong),
                wrong -> pool.addAfter(head, wrong, ${one}),
                wrong -> pool.addBefore(head, wrong, ${one}),
                wrong -> pool.remove(head, wrong),
                wrong -> pool.move(head, wrong, head, head),
                wrong -> pool.move(head, node, head, wrong))) {
            assertRefused(IllegalArgumentException.class, "another list", () -> use.accept(stranger));
            assertRefused(IllegalArgumentException.class, "names a list's head", () -> use.accept(otherHead));
            assertRefused(IllegalArgumentException.class, "a node of a tree", () -> use.accept(root));
            assertRefused(NoSuchElementException.class, "stale handle", () -> use.accept(removed));
        }
        assertRefused(IllegalArgumentException.class, "names a list's head", () -> pool.remove(head, head));
        assertFalse(pool.containsNode(head, stranger) || pool.containsNode(head, removed));
        assertEquals(before, pool.checksum());
    }

    @Example
    void anEmptyListHasNoValueAndAFullPoolNoRoom() {
        ${pool} full = ${name}.fixed(1);
        long head = full.newList();
        for (LongConsumer use : List.<LongConsumer>of(full::getFirst, full::getLast, full::removeFirst, full::removeLast)) {
            assertRefused(NoSuchElementException.class, "is empty", () -> use.accept(head));
        }
        assertThrows(ContainerFullException.class, full::newList);
        assertThrows(ContainerFullException.class, () -> full.addLast(head, ${one}));
        assertTrue(full.isEmpty(head));
        full.validate();
    }

    @Example
    void aSinglyLinkedListRefusesWhatNeedsLinksBack() {
        long head = new ${singly}(pool).head();
        long node = pool.addLast(head, ${one});
        long doubly = pool.newList();
        long mover = pool.addLast(doubly, ${one});
        for (LongConsumer use : List.<LongConsumer>of(
                pool::removeLast,
                list -> pool.previous(list, node),
                list -> pool.addBefore(list, node, ${one}),
                list -> pool.remove(list, node),
                list -> pool.move(list, node, doubly, doubly),
                list -> pool.move(doubly, mover, list, list))) {
            assertRefused(IllegalArgumentException.class, "needs a doubly linked list", () -> use.accept(head));
        }
        assertEquals(${one}, pool.removeFirst(head));
        pool.validate();
    }

    @Example
    void aWalkNoticesChangesToItsOwnListAlone() {
        long head = pool.newList();
        long other = pool.newList();
        pool.addLast(head, ${one});
        pool.addLast(head, ${one});
        pool.forEach(head, value -> pool.addLast(other, value));
        assertEquals(2, pool.size(other));
        assertThrows(ConcurrentModificationException.class, () -> pool.forEach(head, value -> pool.addLast(head, value)));
        assertThrows(ConcurrentModificationException.class, () -> pool.removeIf(head, value -> pool.addFirst(head, value) != Handle.NONE));
        assertThrows(ConcurrentModificationException.class, () -> pool.forEach(head, value -> pool.releaseList(head)));
    }

    @Example
    void aListObjectAndItsHeadNameOneList() {
        ${list} list = ${E.name()}LinkedList.at(pool, pool.newList());
        long node = pool.addLast(list.head(), ${one});
        assertEquals(node, list.first());
        pool.releaseList(list.head());
        new ${list}(pool).addLast(${one});
        assertRefused(IllegalStateException.class, "is gone", list::size);
    }

    @Example
    void aHeadRollsBackWithItsPool() {
        long head = pool.newList();
        long node = pool.addLast(head, ${one});
        ${pool} snapshot = new ${pool}();
        snapshot.copyFrom(pool);
        long later = pool.newList();
        pool.releaseList(head);
        pool.copyFrom(snapshot);
        assertEquals(List.of(node, node), List.of(pool.first(head), snapshot.first(head)));
        assertRefused(IllegalArgumentException.class, "never gave out", () -> pool.size(later));
        assertEquals(later, pool.newList());
    }

    /** It makes more lists than the JDK keeps boxes for. */
    @Example
    void nothingAllocates() {
        Garbage.assertNone(() -> {
            ${pool} fixed = ${name}.fixed(8);
            return () -> {
                for (int round = 0; round < 1000; round++) {
                    useOneList(fixed);
                }
            };
        });
    }

    @Example
    void workOnOneListCostsTheSameInALargePool() {
        Steps.assertConstant("one list", 500, n -> {
            ${pool} large = new ${pool}();
            large.ensureCapacity(n + 8);
            long crowd = large.newList();
            for (int id = 0; id < n; id++) {
                large.addLast(crowd, ${one});
            }
            return () -> {
                useOneList(large);
                large.remove(crowd, large.addBefore(crowd, large.last(crowd), ${one}));
            };
        });
    }

    private static void useOneList(${pool} pool) {
        long head = pool.newList();
        long node = pool.addLast(head, ${one});
        pool.addFirst(head, pool.getLast(head));
        pool.addBefore(head, node, pool.getFirst(head));
        pool.move(head, pool.addAfter(head, node, ${one}), head, head);
        pool.forEach(head, value -> {});
        pool.removeIf(head, value -> false);
        pool.remove(head, pool.next(head, pool.find(head, ${one})));
        assertTrue(pool.containsNode(head, pool.previous(head, pool.last(head))));
        pool.removeFirst(head);
        pool.removeLast(head);
        pool.clearList(head);
        pool.releaseList(head);
    }

    private List<LongConsumer> usesOfAHead(long head, long node) {
        return List.of(
                pool::releaseList, pool::clearList, pool::size, pool::isEmpty, pool::first, pool::last, pool::tail,
                pool::getFirst, pool::getLast, pool::removeFirst, pool::removeLast,
                list -> pool.containsNode(list, node),
                list -> pool.next(list, node),
                list -> pool.previous(list, node),
                list -> pool.addFirst(list, ${one}),
                list -> pool.addLast(list, ${one}),
                list -> pool.addAfter(list, node, ${one}),
                list -> pool.addBefore(list, node, ${one}),
                list -> pool.remove(list, node),
                list -> pool.move(list, node, head, head),
                list -> pool.move(head, node, list, list),
                list -> pool.find(list, ${one}),
                list -> pool.forEach(list, value -> {}),
                list -> pool.removeIf(list, value -> true));
    }

    private long add(long head, List<Long> nodes, ${t.plain(E)} value, Step step) {
        int index = step.below(nodes.size() + 1);
        long node;
        if (index == 0) {
            node = pool.addFirst(head, value);
        } else if (index == nodes.size()) {
            node = pool.addLast(head, value);
        } else if (step.below(2) == 0) {
            node = pool.addAfter(head, nodes.get(index - 1), value);
        } else {
            node = pool.addBefore(head, nodes.get(index), value);
        }
        nodes.add(index, node);
        return node;
    }

    private void remove(long head, List<Long> nodes, Map<Long, ${boxed}> values, Step step) {
        int index = step.below(nodes.size());
        long node = nodes.remove(index);
        ${boxed} value = Objects.requireNonNull(values.get(node));
        if (step.below(4) == 0) {
            assertTrue(pool.removeIf(head, value::equals));
            nodes.removeIf(each -> value.equals(values.get(each)));
        } else if (index == 0) {
            assertEquals(value, pool.removeFirst(head));
        } else {
            assertEquals(value, index == nodes.size() ? pool.removeLast(head) : pool.remove(head, node));
        }
    }

    private void assertHolds(long head, List<Long> nodes, Map<Long, ${boxed}> values) {
        List<Long> forward = new ArrayList<>();
        for (long node = pool.first(head); node != Handle.NONE; node = pool.next(head, node)) {
            forward.add(node);
        }
        List<Long> backward = new ArrayList<>();
        for (long node = pool.last(head); node != Handle.NONE; node = pool.previous(head, node)) {
            backward.add(0, node);
        }
        assertEquals(List.of(nodes, nodes, nodes.size()), List.of(forward, backward, pool.size(head)));
        List<${boxed}> walked = new ArrayList<>();
        pool.forEach(head, walked::add);
        assertEquals(nodes.stream().map(node -> Objects.requireNonNull(values.get(node))).toList(), walked);
        int found = walked.indexOf(${one});
        assertEquals(found < 0 ? Handle.NONE : nodes.get(found), pool.find(head, ${one}));
        if (!walked.isEmpty()) {
            assertEquals(List.of(walked.get(0), walked.get(walked.size() - 1)), List.of(pool.getFirst(head), pool.getLast(head)));
        }
    }
}
