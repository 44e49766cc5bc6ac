<#import "/testing.ftl" as t>
<#assign name = className?keep_before("Test"), self = t.instance(name, E), pool = t.instance(E.name() + "NodePool", E)>
<#assign boxed = t.boxed(E), after = doubly?then("", "After")>
package dev.coffer.linked;

<@t.imports/>
import dev.coffer.internal.linked.Nodes;
import com.google.common.collect.testing.features.CollectionFeature;
import dev.coffer.Handle;
import dev.coffer.testing.QueueSuite;
import java.util.Queue;
import java.util.stream.LongStream;

/** Three lists share a pool; the last is circular. The model holds their nodes in order. */
class ${className} {
    private ${pool} pool;
    private List<${self}> lists;
    private List<List<Long>> model;
    private Map<Long, ${boxed}> values;
    private List<Long> removed;

    @Example
    void theQueueViewConformsToGuavasSuite() {
        QueueSuite.<${boxed}>check(() -> ${name}.circular(new ${pool}()).asQueue(), Samples::of${E.name()}, CollectionFeature.KNOWN_ORDER);
    }

    @Example
    void aFullPoolDeclinesAnOffer() {
        Queue<${boxed}> queue = new ${self}(${E.name()}NodePool.fixed(2)).asQueue();
        assertTrue(queue.offer(${t.sample(E, "0")}));
        assertFalse(queue.offer(${t.sample(E, "1")}));
    }

@Example
    void removingAnySubsetDuringAWalkVisitsEachOnce() {
        for (int subset = 0; subset < 1 << 8; subset++) {
            ${self} list = subset < 1 << 7 ? new ${self}(new ${pool}()) : ${name}.circular(new ${pool}());
            List<${boxed}> expected = fill(list, 7);
            List<${boxed}> all = List.copyOf(expected);
            List<${boxed}> visited = new ArrayList<>();
            int doomed = subset;
            list.removeIf(value -> visited.add(value) && (doomed >> visited.size() - 1 & 1) != 0);
            expected.removeIf(value -> (doomed >> all.indexOf(value) & 1) != 0);
            list.validate();
            assertEquals(all, visited);
            assertEquals(expected, List.copyOf(list.asQueue()));
        }
    }

    @Example
    void walksNestAndATestThatThrowsLeavesTheRestInOrder() {
        ${self} list = new ${self}(new ${pool}());
        List<${boxed}> expected = fill(list, 5);
        List<${boxed}> outer = new ArrayList<>();
        for (${boxed} value : list.asQueue()) {
            list.forEach(inner -> assertEquals(expected, List.copyOf(list.asQueue())));
            outer.add(value);
        }
        assertEquals(expected, outer);
        assertThrows(ArithmeticException.class, () -> list.removeIf(value -> 1 / (2 - outer.indexOf(value)) == 1));
        list.addLast(expected.remove(1));
        list.pool().validate();
        expected.add(outer.get(1));
        assertEquals(expected, List.copyOf(list.asQueue()));
    }

    private static List<${boxed}> fill(${self} list, int count) {
        List<${boxed}> added = new ArrayList<>();
        for (int id = 0; id < count; id++) {
            added.add(list.get(list.addLast(${t.sample(E, "id")})));
        }
        return added;
    }

<@t.model>
        pool = new ${pool}(new ArrayPool(Budget.root("test")));
        lists = List.of(new ${self}(pool), new ${self}(pool), ${name}.circular(pool));
        model = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        values = new HashMap<>();
        removed = new ArrayList<>();
        // Labels run out part of the way through.
        Nodes.skipLabelsTo(pool, Integer.MAX_VALUE - 20);
        for (long number : numbers) {
            Step step = new Step(number);
            play(step, step.below(3));
            // Comparing catches up on deferred work, so some steps must go without.
            if (step.below(3) == 0) {
                compare();
            }
        }
        compare();
</@t.model>

    @Example
    void nothingAllocatesWithinThePoolsCapacity() {
        Garbage.assertNone(() -> {
            ${pool} nodes = ${E.name()}NodePool.fixed(12);
            ${self} one = new ${self}(nodes);
            ${self} other = ${name}.circular(nodes);
            return () -> {
                for (int id = 0; id < 5; id++) {
                    one.addLast(${t.sample(E, "id")});
                    other.addFirst(${t.sample(E, "id")});
                }
                one.reverse();
                assertTrue(one.equals(other) && one.hashCode() == other.hashCode());
                one.swapRanges${after}(one.${start()}(), one.first(), other, other.${start()}(), other.last());
                one.moveRange${after}Unchecked(one.${start()}(), one.last(), 9, other, other.tail());
                other.rotateAfter(other.find(${t.sample(E, "2")}));
                other.moveAll(one, one.head());
                one.forEach(value -> {});
                one.removeIf(value -> false);
                one.removeRange${after}Unchecked(one.${start()}(), one.first(), 1);
                one.addAfter(one.last(), one.removeFirst());
                nodes.validate();
                one.clear();
            };
        });
    }

    private void play(Step step, int which) {
        int choice = model.get(which).isEmpty() ? 0 : step.below(16);
        switch (choice) {
            case 7, 8 -> move(step, which);
            case 9, 10 -> swap(step, which);
            case 11 -> removeRange(step, which);
            case 12, 13 -> removeOne(step, which);
            case 14 -> reorder(step, which);
            case 15 -> resize(step);
            default -> add(step, which);
        }
    }

    private void add(Step step, int which) {
        ${self} list = lists.get(which);
        List<Long> nodes = model.get(which);
        int index = step.between(0, nodes.size());
        ${t.plain(E)} value = ${t.sample(E, "step.below(20)")};
        long node;
        if (index == nodes.size()) {
            node = list.addLast(value);
        } else if (step.below(2) == 0) {
            node = list.addAfter(before(which, index), value);
        } else {
            node = index == 0 ? list.addFirst(value) : list.${doubly?then("addBefore(nodes.get(index)", "addAfter(nodes.get(index - 1)")}, value);
        }
        assertNull(values.put(node, value));
        nodes.add(index, node);
    }

    private void move(Step step, int which) {
        List<Long> nodes = model.get(which);
        int from = step.below(nodes.size());
        int to = step.between(from + 1, nodes.size());
        long start = start(which, from);
        List<Long> range = cut(nodes, from, to);
        int target = step.below(3);
        int index = step.between(0, model.get(target).size());
        long last = range.get(range.size() - 1);
        if (step.below(2) == 0) {
            lists.get(which).moveRange${after}(start, last, lists.get(target), before(target, index));
        } else {
            lists.get(which).moveRange${after}Unchecked(start, last, to - from, lists.get(target), before(target, index));
        }
        model.get(target).addAll(index, range);
    }

    private void swap(Step step, int which) {
        int other = step.below(3);
        List<Long> nodes = model.get(which);
        List<Long> others = model.get(other);
        if (others.isEmpty()) {
            return;
        }
        int from = step.below(nodes.size());
        int to = step.between(from + 1, Math.min(nodes.size(), from + 4));
        int otherFrom = step.below(others.size());
        int otherTo = step.between(otherFrom + 1, Math.min(others.size(), otherFrom + 4));
        Runnable checked = () -> lists.get(which).swapRanges${after}(
                start(which, from), nodes.get(to - 1), lists.get(other), start(other, otherFrom), others.get(otherTo - 1));
        if (which == other && from < otherTo && otherFrom < to) {
            assertThrows(IllegalArgumentException.class, checked::run);
            return;
        }
        if (step.below(2) == 0) {
            checked.run();
        } else {
            lists.get(which).swapRanges${after}Unchecked(start(which, from), nodes.get(to - 1), to - from,
                    lists.get(other), start(other, otherFrom), others.get(otherTo - 1), otherTo - otherFrom);
        }
        List<Long> range = List.copyOf(nodes.subList(from, to));
        List<Long> otherRange = List.copyOf(others.subList(otherFrom, otherTo));
        cut(nodes, from, to);
        nodes.addAll(from, otherRange);
        int shifted = which == other && from < otherFrom ? otherFrom + otherRange.size() - range.size() : otherFrom;
        cut(others, shifted, shifted + otherRange.size());
        others.addAll(shifted, range);
    }

    private void removeRange(Step step, int which) {
        List<Long> nodes = model.get(which);
        int from = step.below(nodes.size());
        int to = step.between(from + 1, Math.min(nodes.size(), from + 5));
        if (step.below(3) == 0) {
            assertEquals(to - from, lists.get(which).removeRange${after}(start(which, from), nodes.get(to - 1)));
        } else {
            lists.get(which).removeRange${after}Unchecked(start(which, from), nodes.get(to - 1), to - from);
        }
        removed.addAll(cut(nodes, from, to));
    }

    private void removeOne(Step step, int which) {
        ${self} list = lists.get(which);
        List<Long> nodes = model.get(which);
        int index = step.below(nodes.size());
        ${self} stranger = lists.get((which + 1) % 3);
        assertThrows(IllegalArgumentException.class, () -> stranger.addAfter(nodes.get(index), ${t.sample(E, "0")}));
        ${boxed} value;
        if (index == 0) {
            value = list.removeFirst();
        } else {
            value = <#if doubly>index == nodes.size() - 1 ? list.removeLast() : </#if>list.remove${after}(start(which, index));
        }
        assertEquals(values.get(nodes.get(index)), value);
        removed.add(nodes.remove(index));
    }

    private void reorder(Step step, int which) {
        ${self} list = lists.get(which);
        List<Long> nodes = model.get(which);
        int index = step.below(nodes.size());
        ${t.plain(E)} value = values.get(nodes.get(index));
        int target = (which + 1) % 3;
        switch (step.below(${doubly?then(7, 6)})) {
            case 0 -> {
                list.reverse();
                Collections.reverse(nodes);
            }
            case 1 -> {
                list.rotate();
                Collections.rotate(nodes, -1);
            }
            case 2 -> {
                list.rotateAfter(nodes.get(index));
                Collections.rotate(nodes, -index - 1);
            }
            case 3 -> {
                list.moveAll(lists.get(target), lists.get(target).tail());
                model.get(target).addAll(cut(nodes, 0, nodes.size()));
            }
            case 4 -> {
                List<Long> matches = nodes.stream().filter(node -> Objects.equals(values.get(node), value)).toList();
                assertEquals(matches.get(0), list.find(value));
                assertTrue(list.removeIf(each -> ${E.equal("each", "value")}));
                nodes.removeAll(matches);
                removed.addAll(matches);
            }
<#if doubly>
            case 6 -> {
                list.move(nodes.get(index), list, list.tail());
                nodes.add(nodes.remove(index));
            }
</#if>
            default -> assertEquals(values.put(nodes.get(0), value), list.set(nodes.get(0), value));
        }
    }

    private void resize(Step step) {
        if (step.below(2) == 0) {
            pool.setCapacity(pool.leastCapacity() + step.below(3));
            return;
        }
        ${pool} snapshot = new ${pool}();
        snapshot.copyFrom(pool);
        lists.get(0).clear();
        lists.get(1).release();
        pool.copyFrom(snapshot);
        assertEquals(snapshot, pool);
        assertEquals(lists.get(2), ${name}.at(snapshot, lists.get(2).head()));
    }

    private void compare() {
        removed.forEach(node -> assertFalse(pool.isLive(node)));
        removed.clear();
        pool.validate();
        for (int which = 0; which < 3; which++) {
            ${self} list = lists.get(which);
            List<Long> nodes = model.get(which);
            int size = nodes.size();
            assertEquals(nodes, LongStream.iterate(list.first(), list::next).limit(size).boxed().toList());
            assertEquals(nodes.stream().map(values::get).toList(), List.copyOf(list.asQueue()));
            if (size > 0) {
                assertEquals(list.isCircular() ? list.first() : Handle.NONE, list.next(list.last()));
                assertEquals(values.get(nodes.get(size - 1)), list.getLast());
<#if doubly>
                assertEquals(list.isCircular() ? list.last() : Handle.NONE, list.previous(list.first()));
</#if>
            }
        }
    }

    private long before(int which, int index) {
        return index == 0 ? lists.get(which).head() : model.get(which).get(index - 1);
    }

    /** Returns what names a range that starts at an index. */
    private long start(int which, int index) {
        return ${doubly?then("model.get(which).get(index)", "before(which, index)")};
    }

    private static List<Long> cut(List<Long> nodes, int from, int to) {
        List<Long> range = List.copyOf(nodes.subList(from, to));
        nodes.subList(from, to).clear();
        return range;
    }
}
<#function start><#return doubly?then("first", "head")></#function>
