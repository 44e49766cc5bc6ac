package dev.coffer.sequence;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Subject;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Item;
import dev.coffer.testing.Samples;
import java.util.List;

public final class ListenerListSubject implements Subject<ListenerList<Item>> {
    @Override
    public ListenerList<Item> growable(MemorySource allocator) {
        return new ListenerList<>((ArrayAllocator) allocator);
    }

    @Override
    public ListenerList<Item> fixed(int capacity, MemorySource allocator, Overflow overflow) {
        return ListenerList.fixed(capacity, (ArrayAllocator) allocator, overflow);
    }

    @Override
    public long bytesFor(int capacity) {
        return ListenerList.bytesFor(capacity);
    }

    @Override
    public boolean holdsObjects() {
        return true;
    }

    @Override
    public boolean walksSurviveChanges() {
        return true;
    }

    /** The first hundred have no priority, so that JSON can carry a small list. */
    @Override
    public void add(ListenerList<Item> list, int id) {
        list.addWithPriority(Samples.ofObject(id), id / 100);
    }

    @Override
    public void remove(ListenerList<Item> list, int id) {
        list.removeAt(list.size() - 1 - id % Math.min(list.size(), 16));
    }

    @Override
    public List<Walk<ListenerList<Item>>> walks() {
        return List.of(
                ListenerList::forEach,
                (list, visitor) -> list.iterator().forEachRemaining(visitor),
                (list, visitor) -> list.forEachWith(visitor, (item, each) -> each.accept(item)));
    }

    @Override
    public List<Walk<ListenerList<Item>>> filters() {
        return List.of(
                (list, visitor) ->
                        list.removeIf(
                                item -> {
                                    visitor.accept(item);
                                    return false;
                                }));
    }

    @Override
    public List<Sweep<ListenerList<Item>>> sweeps() {
        return List.of(
                (list, doomed) -> list.removeIf(doomed::test),
                (list, doomed) ->
                        list.forEach(
                                item -> {
                                    if (doomed.test(item)) {
                                        list.removeIdentical(item);
                                    }
                                }));
    }

    @Override
    public void exercise(ListenerList<Item> list, ListenerList<Item> spare) {
        list.addWithPriority(list.removeAt(50), -1);
        list.add(list.set(3, list.getLast()));
        assertTrue(list.containsIdentical(list.get(7)) && list.contains(list.getFirst()));
        assertTrue(list.removeValue(list.get(8)) && list.priorityAt(0) < 0);
        list.forEachWith(
                list,
                (item, same) -> {
                    same.removeIdentical(item);
                    same.add(item);
                });
        list.forEachWith(list, spare, (item, first, second) -> {});
        list.forEachWithInt(1000, (item, value) -> {});
        list.forEachWithLong(1000, (item, value) -> {});
        list.forEachWithFloat(1000, (item, value) -> {});
        list.forEachWithDouble(1000, (item, value) -> {});
        assertTrue(list.forEachUntil(list.get(5), Item::equals));
        list.removeIf(item -> item.id() % 3 == 0);
    }
}
