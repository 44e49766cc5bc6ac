package dev.coffer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.coffer.contract.Pins;
import dev.coffer.contract.Subject;
import dev.coffer.contract.Subjects;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.internal.hash.KeyedSubject;
import dev.coffer.internal.linked.NodeList;
import dev.coffer.intrusive.IntrusivePins;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import dev.coffer.linked.IntSinglyLinkedList;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.sequence.IntList;
import dev.coffer.table.HashIndex;
import dev.coffer.table.History;
import dev.coffer.table.ObjectColumn;
import dev.coffer.table.Table;
import dev.coffer.text.StringPool;
import dev.coffer.text.StringPoolIndex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every container's order, handles and checksum after a seeded script, against {@link Pins}. */
class PinnedOrderTest {
    private static final List<String> ONE_HASH_CODE =
            IntStream.range(512, 1024)
                    .mapToObj(n -> Integer.toBinaryString(n).replace("1", "BB").replace("0", "Aa"))
                    .toList();

    @Test
    void everyContainerIsAsPinned() throws IOException {
        Map<String, String> found = new HashMap<>(IntrusivePins.all());
        Subjects.all().forEach(subject -> found.put(subject.title(), pinOf(subject)));
        for (StringPoolIndex index : StringPoolIndex.values()) {
            found.put("StringPool, " + index, strings(index));
        }
        found.put("ObjectIntMap, strings with one hash code", collidingKeys());
        found.put("Table, strings with one hash code", collidingRows());
        found.put("IntLinkedList and IntSinglyLinkedList", linkedLists());
        found.put("History", history());
        Pins.check("(?!StructList).*", found);
    }

    @Test
    void aMissingAChangedAndASpentPinAreEachReported() {
        assertEquals(
                List.of(
                        "changed: pinned 1, found 2",
                        "gone: pinned 1, found null",
                        "new: pinned null, found 1"),
                Pins.differences(
                        Map.of("same", "1", "changed", "1", "gone", "1"),
                        Map.of("same", "1", "changed", "2", "new", "1")));
    }

    /** Twins share the plain pin, so the table's own reseed is pinned after it. */
    private static <C extends Container<C>> String pinOf(Subject<C> subject) {
        String plain = Pins.of(subject, container -> {});
        return subject instanceof KeyedSubject<C> keyed
                ? plain + ", crowded " + Pins.of(subject, keyed::crowdUntilReseed)
                : plain;
    }

    private static String strings(StringPoolIndex index) {
        StringPool pool = new StringPool(ArrayAllocator.plain(), index);
        List<Integer> ids = new ArrayList<>();
        for (int number : new Random(1).ints(4000, 0, 3000).toArray()) {
            ids.add(pool.intern("é unit " + number));
            if (ids.size() % 1500 == 0) {
                pool.trim();
                pool.setSeed(number);
            }
        }
        return new Pins().noteOrder(ids).noteChecksum(pool.checksum()).toString();
    }

    private static String collidingKeys() {
        ObjectIntMap<String> map = new ObjectIntMap<>();
        for (int step = 0; step < ONE_HASH_CODE.size(); step++) {
            map.put(ONE_HASH_CODE.get(step), step);
            map.remove(ONE_HASH_CODE.get(step * step % 499));
        }
        assertNotEquals(0, map.probeStats().reseedCount());
        return new Pins().noteOrder(List.of(map)).noteChecksum(map.checksum()).toString();
    }

    private static String collidingRows() {
        Table table = new Table();
        ObjectColumn<String> name = table.objectColumn("name");
        HashIndex byName = table.hashIndex(name);
        for (int pick : new Random(3).ints(1500, 0, ONE_HASH_CODE.size()).toArray()) {
            table.stage().set(name, ONE_HASH_CODE.get(pick)).insert();
            if (pick % 4 == 0) {
                table.remove(table.row(table.size() / 2));
            }
        }
        List<Long> rows = new ArrayList<>();
        for (String text : ONE_HASH_CODE) {
            for (long c = byName.first(text); c != Cursor.END; c = byName.next(c)) {
                rows.add(byName.rowAt(c));
            }
        }
        return new Pins().noteOrder(rows).noteChecksum(table.checksum()).toString();
    }

    /** A clear is swept later, which must not show in the handles. */
    private static String linkedLists() {
        IntNodePool pool = new IntNodePool();
        IntLinkedList twoWay = new IntLinkedList(pool);
        IntSinglyLinkedList oneWay = new IntSinglyLinkedList(pool);
        Pins pins = new Pins();
        for (int number : new Random(2).ints(2000, 0, 300).toArray()) {
            pins.noteOrder(List.of(twoWay.addFirst(number), oneWay.addLast(number)));
            NodeList<?> list = number % 2 == 0 ? twoWay : oneWay;
            if (number < 2) {
                list.clear();
            } else if (number < 20) {
                list.reverse();
            } else if (number < 150) {
                pins.noteOrder(List.of(twoWay.removeLast(), oneWay.removeFirst()));
            }
        }
        return pins.noteOrder(List.of(twoWay, oneWay)).noteChecksum(pool.checksum()).toString();
    }

    private static String history() {
        History history = new History(4);
        IntList ids = history.track(new IntList());
        StringPool names = history.track(new StringPool());
        Pins pins = new Pins();
        for (int frame = 0; frame < 30; frame++) {
            ids.add(names.intern("unit " + frame % 17));
            history.save(frame);
            history.restore(frame % 4 == 3 ? frame - 2 : frame);
            pins.noteOrder(ids.asList()).noteChecksum(history.checksum());
        }
        return pins.toString();
    }
}
