package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Subject;
import dev.coffer.contract.Subjects;
import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.IntIntMultimap;
import dev.coffer.hash.ObjectSet;
import dev.coffer.linked.IntNodePool;
import dev.coffer.memory.Container;
import dev.coffer.ordered.IntAddressableHeap;
import dev.coffer.pool.SlotMap;
import dev.coffer.sequence.Bits;
import dev.coffer.sequence.DoubleList;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.text.StringPool;
import dev.coffer.text.Text;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** How a difference is worded inside each kind of container. */
class DesyncReportTest {
    private final History history = new History(4);

    static List<Subject<?>> subjects() {
        return Subjects.all();
    }

    /** Small containers are copied, and large ones are taken back in place by their logs. */
    @ParameterizedTest
    @MethodSource("subjects")
    <C extends Container<C>> void everyContainerIsSeenInsideAndLeftAsItWas(Subject<C> subject) {
        for (int size : new int[] {5, 3000}) {
            History own = new History(4);
            C container = own.track(subject.filled(subject.plain(), size));
            Random random = new Random(size);
            for (int frame = 0; frame < 6; frame++) {
                own.save(frame);
                assertNull(own.describeDifference(frame));
                if (random.nextBoolean()) {
                    subject.add(container, size + frame);
                } else if (container.size() > 1) {
                    subject.remove(container, Math.min(frame, size - 1));
                }
                long before = container.checksum();
                for (int index = 0; index < own.size(); index++) {
                    checkReport(own, own.frameAt(index));
                }
                assertEquals(before, container.checksum());
                container.validate();
            }
        }
    }

    @Test
    void aTableNamesTheRowAndTheColumn() {
        Table units = history.track(new Table());
        units.setName("units");
        IntColumn health = units.intColumn("health");
        for (int row = 0; row < 5000; row++) {
            units.stage().set(health, row).insert();
        }
        history.save(0);
        history.save(1);
        long row = units.row(70);
        health.set(row, -1);

        assertEquals(
                List.of("part 0 (units)", "row 70 (handle " + row + ")", "column health"),
                difference().path());
        assertEquals(
                "row 70 (handle " + row + "), column health: 70 in frame 1, and -1 now", inside());
        units.remove(row);
        assertEquals(
                "row 70 (handle " + row + "): [health=70] in frame 1, and no such row now",
                inside());
    }

    @Test
    void aTableNamesTheIndexWhoseOrderDiffers() {
        Table units = history.track(new Table());
        IntColumn health = units.intColumn("health");
        SequenceIndex turns = units.sequenceIndex();
        units.stage().set(health, 1).insert();
        long last = units.stage().set(health, 2).insert();
        history.save(1);
        turns.moveToFront(last);

        assertEquals(
                "index \""
                        + turns.name()
                        + "\": only the order differs. Position 0 has row 0 in frame 1, and row 1"
                        + " now",
                inside());
    }

    @Test
    void aMapNamesAChangedAMissingAndAnExtraKey() {
        IntIntMap gold = history.track(new IntIntMap());
        for (int key = 0; key < 100; key++) {
            gold.put(key, 10 * key);
        }
        history.save(1);

        gold.put(7, 71);
        assertEquals("key 7: 70 in frame 1, and 71 now", inside());
        gold.remove(7);
        assertEquals("key 7: 70 in frame 1, and no such key now", inside());
        history.restore(1);
        for (int key = 500; key < 1000; key++) {
            gold.put(key, 1);
        }
        gold.removeIf((key, value) -> key > 500);
        assertEquals("key 500: no such key in frame 1, and 1 now", inside());
    }

    @Test
    void orderAloneIsCalledThat() {
        ObjectSet<String> seen = history.track(new ObjectSet<String>());
        seen.addAll(List.of("elf", "orc"));
        history.save(1);
        seen.clear();
        seen.addAll(List.of("orc", "elf"));

        assertEquals(
                "part 0 (ObjectSet): only the order differs. Position 0 has key \"elf\" in frame 1,"
                        + " and key \"orc\" now",
                difference().toString());
    }

    @Test
    void aMultimapNamesTheEntry() {
        IntIntMultimap links = history.track(new IntIntMultimap());
        links.add(1, 10);
        links.add(1, 11);
        history.save(1);

        links.remove(1, 10);
        assertEquals("key 1 with 10: 1 entry in frame 1, and 0 entries now", inside());
        links.add(1, 10);
        assertTrue(inside().startsWith("only the order differs"), inside());
    }

    @Test
    void aListNamesTheIndex() {
        IntList path = history.track(IntList.of(4, 5));
        history.save(1);

        path.add(6);
        assertEquals("index 2: nothing (size 2) in frame 1, and 6 (size 3) now", inside());
        path.set(1, 9);
        assertEquals("index 1: 5 in frame 1, and 9 now", inside());
    }

    @Test
    void aRuleThatASnapshotLacksIsNoDifference() {
        IntDeque recent = history.track(IntDeque.circular(2));
        recent.addLast(1);
        history.save(1);
        recent.addLast(2);
        recent.addLast(3);

        assertEquals("index 0: 1 in frame 1, and 2 now", inside());
    }

    @Test
    void zerosDifferAndNaNsDoNot() {
        DoubleList speeds = history.track(DoubleList.of(Double.NaN, 0.0));
        history.save(1);
        speeds.set(0, Double.longBitsToDouble(0x7ff8000000000001L));
        speeds.set(1, -0.0);

        assertEquals("index 1: 0.0 in frame 1, and -0.0 now", inside());
    }

    @Test
    void handlesNameTheirEntries() {
        SlotMap<String> names = history.track(new SlotMap<String>());
        IntAddressableHeap open = history.track(new IntAddressableHeap());
        IntNodePool nodes = history.track(new IntNodePool());
        long name = names.add("elf");
        long entry = open.add(5, 50);
        open.add(6, 60);
        long node = nodes.addLast(nodes.newList(), 1);
        history.save(1);

        nodes.set(node, 2);
        assertEquals("handle " + node + ": 1 in frame 1, and 2 now", inside());
        open.setPriority(entry, 7);
        assertEquals("handle " + entry + ", value: 5 in frame 1, and 7 now", inside());
        assertEquals(1, difference().part());
        names.remove(name);
        assertEquals("handle " + name + ": \"elf\" in frame 1, and no such handle now", inside());
        long reissued = names.add("elf");
        assertEquals(
                "position 0: handle " + name + " in frame 1, and handle " + reissued + " now",
                inside());
    }

    @Test
    void bitsTextsAndStringPoolsAreSeenInside() {
        Bits fog = history.track(new Bits());
        Text log = history.track(new Text());
        StringPool words = history.track(new StringPool());
        fog.resize(100);
        log.append("go");
        words.intern("elf");
        history.save(1);

        words.intern("orc");
        assertEquals("id 1: nothing (size 1) in frame 1, and \"orc\" (size 2) now", inside());
        log.append("ne");
        assertEquals("\"go\" in frame 1, and \"gone\" now", inside());
        fog.set(70);
        assertEquals("bit 70: false in frame 1, and true now", inside());
    }

    @Test
    void longTextIsCutAroundTheDifferenceAndKeptToOneLine() {
        String start = "%s\n".repeat(10_000);
        ObjectList<String> notes = history.track(ObjectList.of(start + "a" + start));
        history.save(1);
        notes.set(0, start + "b" + start);

        String report = inside();
        assertTrue(report.contains("%s\\u000aa%s") && report.contains("%s\\u000ab%s"), report);
        assertTrue(report.contains("(from char 29980)") && report.length() < 700, report);
        assertFalse(report.contains("\n"));
    }

    @Test
    void aFrameMustBeHeld() {
        history.track(new IntList());
        assertThrows(NoSuchElementException.class, () -> history.describeDifference(1));
    }

    private static void checkReport(History own, long frame) {
        Difference difference = own.describeDifference(frame);
        assertEquals(
                own.firstDifference(frame),
                difference == null ? History.NO_DIFFERENCE : difference.part());
        String report = String.valueOf(difference);
        assertFalse(report.contains("checksum") || report.contains("failed"), report);
    }

    private Difference difference() {
        return Objects.requireNonNull(history.describeDifference(1));
    }

    /** Returns the report without the name of the part. */
    private String inside() {
        return difference().toString().substring(difference().path().get(0).length() + 2);
    }
}
