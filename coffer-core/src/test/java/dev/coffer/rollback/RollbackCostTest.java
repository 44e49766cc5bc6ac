package dev.coffer.rollback;

import dev.coffer.hash.IntObjectMap;
import dev.coffer.hash.LongLongMap;
import dev.coffer.hash.LongPairIntMap;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import dev.coffer.memory.Container;
import dev.coffer.ordered.IntAddressableHeap;
import dev.coffer.ordered.IntHeap;
import dev.coffer.ordered.LongLongTreeMap;
import dev.coffer.pool.SlotMap;
import dev.coffer.sequence.Bits;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import dev.coffer.table.History;
import dev.coffer.table.IntColumn;
import dev.coffer.table.SequenceIndex;
import dev.coffer.table.Table;
import dev.coffer.testing.Steps;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A few changes cost the same to save, sum and restore, however large the container is. */
class RollbackCostTest {
    private static final int SIZE = 20_000;

    enum Kind {
        TABLE,
        LIST,
        HASH_MAP,
        OBJECT_MAP,
        PAIR_MAP,
        TREE,
        SLOT_MAP,
        HEAP,
        ADDRESSABLE_HEAP,
        NODE_POOL,
        BITS
    }

    @ParameterizedTest
    @EnumSource
    void framesCostWhatChanged(Kind kind) {
        String name = kind.name();
        Steps.assertConstant(
                name,
                SIZE,
                size -> {
                    History history = new History(4);
                    IntConsumer add = tracked(Kind.valueOf(name), history, size + 1000);
                    for (int element = 0; element < size; element++) {
                        add.accept(element);
                    }
                    play(history, add, size, 0);
                    return () -> play(history, add, size, 8);
                });
    }

    @Test
    void logsComeBackOnceAnUpheavalIsOver() {
        Steps.assertConstant(
                "after an upheaval",
                SIZE,
                size -> {
                    History history = new History(4);
                    IntList list = history.track(IntList.of(new int[size]));
                    for (int frame = 0; frame < 80; frame++) {
                        for (int index = 0; index < (frame < 40 ? size : 1); index++) {
                            list.set(index, frame);
                        }
                        history.save(frame);
                    }
                    // The first checksums of past frames each read a copy.
                    play(history, value -> list.set(7, value), size, 80);
                    return () -> play(history, value -> list.set(7, value), size, 88);
                });
    }

    @Test
    void whatHasNotChangedCostsNothing() {
        Steps.assertConstant(
                "idle parts and elements",
                2000,
                size -> {
                    History history = new History(4);
                    history.track(IntDeque.of(new int[size]));
                    IntObjectMap<IntList> lists = history.track(new IntObjectMap<>());
                    for (int key = 0; key < size; key++) {
                        lists.put(key, IntList.of(key));
                    }
                    for (int frame = 0; frame < 5; frame++) {
                        history.save(frame);
                    }
                    return () -> {
                        for (int frame = 5; frame < 20; frame++) {
                            lists.get(frame).set(0, -1);
                            history.save(frame);
                            history.restore(frame - 1);
                            history.restore(frame);
                        }
                    };
                });
    }

    private static void play(History history, IntConsumer add, int size, int firstFrame) {
        for (int frame = firstFrame; frame < firstFrame + 8; frame++) {
            add.accept(size + frame);
            history.save(frame);
            history.checksum();
            history.checksum(history.oldestFrame());
            history.restore(history.oldestFrame());
            history.restore(frame);
        }
    }

    /** Tracks a container with room, and returns what adds an element to it. */
    private static IntConsumer tracked(Kind kind, History history, int capacity) {
        return switch (kind) {
            case TABLE -> table(roomy(history, new Table(), capacity));
            case LIST -> roomy(history, new IntList(), capacity)::add;
            case HASH_MAP -> {
                LongLongMap map = roomy(history, new LongLongMap(), capacity);
                yield key -> map.put(key, key);
            }
            case OBJECT_MAP -> {
                ObjectIntMap<String> map = roomy(history, new ObjectIntMap<>(), capacity);
                yield key -> map.put("key " + key, key);
            }
            case PAIR_MAP -> {
                LongPairIntMap map = roomy(history, new LongPairIntMap(), capacity);
                map.setSeed(1);
                yield key -> map.put(key, key, key);
            }
            case TREE -> {
                LongLongTreeMap map = roomy(history, new LongLongTreeMap(), capacity);
                yield key -> map.put(key, key);
            }
            case SLOT_MAP -> roomy(history, new SlotMap<Integer>(), capacity)::add;
            case HEAP -> roomy(history, new IntHeap(), capacity)::add;
            case ADDRESSABLE_HEAP -> {
                IntAddressableHeap heap = roomy(history, new IntAddressableHeap(), capacity);
                yield priority -> heap.add(priority, priority);
            }
            case NODE_POOL ->
                    new IntLinkedList(roomy(history, new IntNodePool(), capacity))::addLast;
            case BITS -> {
                Bits bits = roomy(history, new Bits(), 8 * capacity);
                yield index -> bits.set(8 * index);
            }
        };
    }

    private static IntConsumer table(Table table) {
        IntColumn id = table.intColumn("id");
        IntColumn hex = table.intColumn("hex");
        table.uniqueHashIndex(id);
        table.hashIndex(hex);
        table.orderedIndex(hex);
        SequenceIndex turns = table.sequenceIndex();
        table.groupedIndex(turns, hex);
        return row -> table.stage().set(id, row).set(hex, row / 3).insert();
    }

    private static <C extends Container<C>> C roomy(History history, C container, int capacity) {
        container.setCapacity(capacity);
        return history.track(container);
    }
}
