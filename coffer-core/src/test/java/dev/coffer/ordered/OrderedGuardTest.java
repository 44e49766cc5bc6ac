package dev.coffer.ordered;

import static dev.coffer.testing.Refusals.assertChangedSourceCaught;
import static dev.coffer.testing.Refusals.assertRefused;
import static dev.coffer.testing.Refusals.assertRefusedDuringGrowth;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Writes from a budget's handler, backward ranges, and reads of what is not there. */
class OrderedGuardTest {
    private final Budget budget = Budget.root("test");

    @Test
    void aTreeMapRefusesEveryWriteWhileItGrows() {
        IntIntTreeMap map = new IntIntTreeMap(budget);
        map.put(1, 2);
        assertRefusedDuringGrowth(
                budget,
                map,
                () -> map.put(1, 3),
                () -> map.computeIfAbsent(1, key -> 3),
                () -> map.remove(9),
                () -> map.removeRange(8, 9),
                () -> map.setValueAt(map.first(), 3),
                () -> map.removeIf((key, value) -> false),
                () -> map.putAll(new IntIntTreeMap()),
                () -> map.asMap().putAll(Map.of()));
    }

    @Test
    void aVectorMapRefusesEveryWriteWhileItGrows() {
        IntIntVectorMap map = new IntIntVectorMap(EqualKeys.KEEP, budget);
        map.put(1, 2);
        assertRefusedDuringGrowth(
                budget,
                map,
                () -> map.put(1, 3),
                () -> map.add(1, 3),
                () -> map.computeIfAbsent(1, key -> 3),
                () -> map.remove(9),
                () -> map.setValueAt(map.first(), 3),
                () -> map.putAll(new IntIntVectorMap()),
                () -> map.addAll(new IntIntVectorMap()));
    }

    @Test
    void aTreeSetRefusesEveryWriteWhileItGrows() {
        IntTreeSet set = new IntTreeSet(budget);
        set.add(1);
        IntTreeSet same = new IntTreeSet();
        same.add(1);
        assertRefusedDuringGrowth(
                budget,
                set,
                () -> set.add(1),
                () -> set.remove(9),
                () -> set.removeIf(key -> false),
                () -> set.addAll(new IntTreeSet()),
                () -> set.retainAll(same));
    }

    @Test
    void aVectorSetRefusesEveryWriteWhileItGrows() {
        IntVectorSet set = new IntVectorSet(budget);
        set.add(1);
        IntVectorSet none = new IntVectorSet();
        assertRefusedDuringGrowth(
                budget,
                set,
                () -> set.add(1),
                () -> set.remove(9),
                () -> set.addAll(none),
                () -> set.removeAll(none),
                () -> set.retainAll(none));
    }

    @Test
    void aMultisetRefusesEveryWriteWhileItGrows() {
        IntTreeMultiset multiset = new IntTreeMultiset(budget);
        multiset.add(1, 2);
        assertRefusedDuringGrowth(
                budget,
                multiset,
                () -> multiset.add(1),
                () -> multiset.setCount(1, 5),
                () -> multiset.removeIf((key, count) -> false));
    }

    @Test
    void aMultimapRefusesEveryWriteWhileItGrows() {
        IntIntTreeMultimap multimap = new IntIntTreeMultimap(budget);
        multimap.add(1, 2);
        assertRefusedDuringGrowth(
                budget,
                multimap,
                () -> multimap.remove(1, 3),
                () -> multimap.setValueAt(multimap.first(), 3),
                () -> multimap.removeIf((key, value) -> false));
    }

    @Test
    void aHeapRefusesEveryWriteWhileItGrows() {
        IntHeap heap = new IntHeap(budget);
        heap.add(1);
        assertRefusedDuringGrowth(
                budget,
                heap,
                () -> heap.offer(2),
                () -> heap.removeValue(9),
                () -> heap.removeIf(value -> false));
    }

    @Test
    void anAddressableHeapRefusesEveryWriteWhileItGrows() {
        IntAddressableHeap heap = new IntAddressableHeap(budget);
        long handle = heap.add(1, 2);
        assertRefusedDuringGrowth(
                budget,
                heap,
                () -> heap.setPayload(handle, 3),
                () -> heap.removeIf(payload -> false));
    }

    @Test
    void anEmptyHeapHasNoFirst() {
        IntAddressableHeap heap = IntAddressableHeap.fixed(4);
        assertThrows(NoSuchElementException.class, heap::firstHandle);
        assertThrows(NoSuchElementException.class, heap::firstPayload);
        assertThrows(NoSuchElementException.class, heap::firstPriority);
    }

    @Test
    void aBackwardRangeIsRefusedEvenWithNoKeyInIt() {
        List<Executable> backward =
                List.of(
                        () -> new IntTreeSet().removeRange(2, 1),
                        () -> new IntTreeSet().forEachInRange(2, 1, key -> {}),
                        () -> new IntVectorSet().removeRange(2, 1),
                        () -> new IntVectorSet().forEachInRange(2, 1, key -> {}),
                        () -> new IntIntTreeMap().removeRange(2, 1),
                        () -> new IntIntTreeMap().forEachInRange(2, 1, (key, value) -> {}),
                        () -> new IntIntVectorMap().removeRange(2, 1),
                        () -> new IntIntVectorMap().forEachInRange(2, 1, (key, value) -> {}),
                        () -> new IntTreeMultiset().removeRange(2, 1),
                        () -> new IntTreeMultiset().forEachInRange(2, 1, (key, count) -> {}),
                        () -> new IntIntTreeMultimap().removeRange(2, 1),
                        () -> new IntIntTreeMultimap().forEachInRange(2, 1, (key, value) -> {}));
        for (Executable call : backward) {
            assertRefused(IllegalArgumentException.class, "ends before it starts", call);
        }
    }

    @Test
    void aSourceThatAHandlerChangesIsCaughtBeforeAnythingIsAdded() {
        assertCaught(new IntTreeSet(budget), set -> set.add(1), IntTreeSet::addAll);
        assertCaught(new IntVectorSet(budget), set -> set.add(1), IntVectorSet::addAll);
        assertCaught(new IntIntTreeMap(budget), map -> map.put(1, 2), IntIntTreeMap::putAll);
        assertCaught(new IntIntVectorMap(budget), map -> map.put(1, 2), IntIntVectorMap::putAll);
        assertCaught(new IntIntVectorMap(budget), map -> map.put(1, 2), IntIntVectorMap::addAll);
    }

    @Test
    void containersWithOtherRulesCannotBeSwappedOrCopied() {
        ObjectTreeSet<String> reversed = new ObjectTreeSet<>(Comparator.reverseOrder());
        assertRefused(
                IllegalArgumentException.class,
                "differ",
                () -> new ObjectTreeSet<String>().swap(reversed));
        IntVectorSet keeping = new IntVectorSet(EqualKeys.KEEP, budget);
        assertRefused(
                IllegalArgumentException.class,
                "differ",
                () -> new IntVectorSet().copyFrom(keeping));
        assertRefused(IllegalArgumentException.class, "add a copy", () -> keeping.addAll(keeping));
    }

    private <C extends Container<C>> void assertCaught(
            C target, Consumer<C> fill, BiConsumer<C, C> addAll) {
        C source = target.emptyCopy(ArrayAllocator.plain());
        fill.accept(source);
        assertChangedSourceCaught(budget, source, target, addAll);
    }
}
