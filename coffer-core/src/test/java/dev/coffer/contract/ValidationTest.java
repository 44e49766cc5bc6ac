package dev.coffer.contract;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.IntIntMultimap;
import dev.coffer.hash.IntIntSegmentedMap;
import dev.coffer.hash.IntMultiset;
import dev.coffer.hash.IntSet;
import dev.coffer.hash.LongLruCache;
import dev.coffer.hash.LongPairSet;
import dev.coffer.hash.ObjectSet;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import dev.coffer.linked.IntSinglyLinkedList;
import dev.coffer.memory.Container;
import dev.coffer.ordered.IntAddressableHeap;
import dev.coffer.ordered.IntHeap;
import dev.coffer.ordered.IntIntTreeMap;
import dev.coffer.ordered.IntIntTreeMultimap;
import dev.coffer.ordered.IntIntVectorMap;
import dev.coffer.ordered.IntTreeMultiset;
import dev.coffer.ordered.IntTreeSet;
import dev.coffer.ordered.IntVectorSet;
import dev.coffer.pool.IndexAllocator;
import dev.coffer.pool.ObjectPool;
import dev.coffer.pool.SlotMap;
import dev.coffer.pool.SparseIntSet;
import dev.coffer.sequence.Bits;
import dev.coffer.sequence.ListenerList;
import dev.coffer.sequence.ObjectDeque;
import dev.coffer.sequence.ObjectList;
import dev.coffer.sequence.ObjectSegmentedList;
import dev.coffer.table.IntColumn;
import dev.coffer.table.Table;
import dev.coffer.testing.Damage;
import dev.coffer.text.StringPool;
import dev.coffer.text.Text;
import dev.coffer.text.Utf8Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Shows that each structure's {@code validate} can fail, by one kind of damage each. A row names at
 * most a field of that structure's own, so that the classes beneath it are free to change. The
 * intrusive containers are damaged through their elements, in their own contract test.
 */
class ValidationTest {
    private static final int ENTRIES = 3;
    private static final int ROOM = 8;

    @TestFactory
    List<DynamicTest> sequences() {
        return List.of(
                row(ObjectList.<Integer>fixed(ROOM), ObjectList::add, leaveBehind("elements")),
                row(
                        ObjectDeque.<Integer>fixed(ROOM),
                        ObjectDeque::addLast,
                        leaveBehind("elements")),
                row(
                        ObjectSegmentedList.<Integer>fixed(ROOM),
                        ObjectSegmentedList::add,
                        list -> ((Object[]) Damage.<Object[]>get(list, "chunks")[0])[ENTRIES] = 0),
                row(ListenerList.<Integer>fixed(ROOM), ListenerList::add, leaveBehind("elements")),
                row(
                        Bits.fixed(ROOM),
                        Bits::set,
                        bits -> Damage.<long[]>get(bits, "words")[0] = -1));
    }

    @TestFactory
    List<DynamicTest> hashTables() {
        List<Integer> key = new ArrayList<>();
        return List.of(
                row(
                        IntSet.fixed(ROOM),
                        IntSet::add,
                        set -> Arrays.fill(Damage.<int[]>get(set, "keys"), 99)),
                row(
                        IntIntMap.fixed(ROOM),
                        (map, i) -> map.put(i, i),
                        map -> Arrays.fill(Damage.<long[]>get(map, "entries"), 99)),
                row(new ObjectSet<List<Integer>>(), (set, i) -> set.add(key), set -> key.add(1)),
                row(
                        IntMultiset.fixed(ROOM),
                        IntMultiset::add,
                        set -> Arrays.fill(Damage.<long[]>get(set, "entries"), 0)),
                row(IntIntMultimap.fixed(ROOM), (map, i) -> map.add(0, i), overwrite("keys")),
                row(
                        LongLruCache.<String>fixed(ROOM),
                        (cache, i) -> cache.put(i, "value", 1),
                        leaveBehind("values")),
                row(
                        LongPairSet.fixed(ROOM),
                        (set, i) -> set.add(i, i),
                        set -> Damage.<int[]>get(set, "order")[0] = -1),
                row(
                        IntIntSegmentedMap.fixed(ROOM),
                        (map, i) -> map.put(i, i),
                        map -> Damage.set(map, "buckets.half", 1 << 20)));
    }

    @TestFactory
    List<DynamicTest> orderedContainers() {
        return List.of(
                row(new IntTreeSet(), IntTreeSet::add, overwrite("keys")),
                row(new IntIntTreeMap(), (map, i) -> map.put(i, i), overwrite("keys")),
                row(new IntTreeMultiset(), IntTreeMultiset::add, overwrite("values")),
                row(new IntIntTreeMultimap(), (map, i) -> map.add(i, i), overwrite("keys")),
                row(IntVectorSet.fixed(ENTRIES), IntVectorSet::add, overwrite("keys")),
                row(IntIntVectorMap.fixed(ENTRIES), (map, i) -> map.put(i, i), overwrite("keys")),
                row(new IntHeap(), IntHeap::add, overwrite("keys")),
                row(new IntAddressableHeap(), (heap, i) -> heap.add(i, i), overwrite("keys")));
    }

    @TestFactory
    List<DynamicTest> linkedStructures() {
        IntNodePool doubly = new IntNodePool();
        IntNodePool singly = new IntNodePool();
        return List.of(
                row(
                        new IntLinkedList(doubly),
                        IntLinkedList::addLast,
                        IntLinkedList::validate,
                        list -> Damage.<int[]>get(doubly, "owner")[1]++),
                row(
                        new IntSinglyLinkedList(singly),
                        IntSinglyLinkedList::addFirst,
                        IntSinglyLinkedList::validate,
                        list -> Damage.<int[]>get(singly, "owner")[1]++),
                row(
                        new IntNodePool(),
                        (pool, i) -> pool.forest().addRoot(i),
                        pool -> {
                            long root = pool.forest().addRoot(0);
                            pool.forest()
                                    .moveUnderUnchecked(root, pool.forest().addLastChild(root, 0));
                        }));
    }

    @TestFactory
    List<DynamicTest> pools() {
        return List.of(
                row(SlotMap.<Integer>fixed(ROOM), SlotMap::add, leaveBehind("values")),
                row(
                        ObjectPool.fixed(ROOM, Object::new, object -> {}),
                        (pool, i) -> pool.acquire(),
                        pool -> Arrays.fill(Damage.<Object[]>get(pool, "objects"), "twice")),
                row(
                        IndexAllocator.fixed(ROOM),
                        (indexes, i) -> indexes.allocate(),
                        overwrite("indexes")),
                row(SparseIntSet.fixed(ROOM), SparseIntSet::add, overwrite("indexes")));
    }

    @TestFactory
    List<DynamicTest> texts() {
        return List.of(
                row(new Text(), Text::append, text -> Damage.set(text, "surplus", 1)),
                // The real U+FFFD is valid, though malformed bytes decode to it too.
                row(
                        new Utf8Text(),
                        (text, i) -> text.append("\uFFFD"),
                        text -> Damage.set(text, "surplus", 1)),
                row(
                        new StringPool(),
                        (pool, i) -> pool.intern("name" + i),
                        StringPool::validate,
                        overwrite("table.starts")));
    }

    @TestFactory
    List<DynamicTest> tableIndexes() {
        return List.of(
                indexRow("hash index", Table::hashIndex),
                indexRow("ordered index", Table::orderedIndex));
    }

    private static DynamicTest indexRow(String name, BiConsumer<Table, IntColumn> addIndex) {
        return dynamicTest(
                name,
                () -> {
                    Table table = new Table();
                    IntColumn hex = table.intColumn("hex");
                    addIndex.accept(table, hex);
                    for (int i = 0; i < ENTRIES; i++) {
                        table.stage().set(hex, i).insert();
                    }
                    Damage.assertFound(
                            table, Table::validate, damaged -> overwrite("values").accept(hex));
                });
    }

    private static <C extends Container<?>> DynamicTest row(
            C container, ObjIntConsumer<C> add, Consumer<C> damage) {
        return row(container, add, Container::validate, damage);
    }

    private static <T> DynamicTest row(
            T structure, ObjIntConsumer<T> add, Consumer<T> validate, Consumer<T> damage) {
        return dynamicTest(
                structure.getClass().getSimpleName(),
                () -> {
                    for (int i = 0; i < ENTRIES; i++) {
                        add.accept(structure, i);
                    }
                    Damage.assertFound(structure, validate, damage);
                });
    }

    /** Makes the first element of an int array larger than any entry or index. */
    private static <T> Consumer<T> overwrite(String array) {
        return structure -> Damage.<int[]>get(structure, array)[0] = 99;
    }

    /** Leaves a reference just past the entries. */
    private static <T> Consumer<T> leaveBehind(String array) {
        return structure -> Damage.<Object[]>get(structure, array)[ENTRIES] = "removed";
    }
}
