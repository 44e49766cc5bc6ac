package dev.coffer.rollback;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Checksum;
import dev.coffer.Checksummed;
import dev.coffer.Composite;
import dev.coffer.Restorable;
import dev.coffer.hash.IntObjectMap;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.pool.ObjectPool;
import dev.coffer.pool.Scratch;
import dev.coffer.pool.SlotMap;
import dev.coffer.save.Codec;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectDeque;
import dev.coffer.sequence.ObjectList;
import dev.coffer.sequence.ObjectSegmentedList;
import dev.coffer.table.History;
import dev.coffer.table.ObjectColumn;
import dev.coffer.table.Table;
import dev.coffer.testing.Garbage;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Objects inside tracked containers. */
class ElementsTest {
    private final History history = new History(4);

    static class Position {
        int x;

        void set(Position source) {
            x = source.x;
        }
    }

    static final class Dice implements Restorable<Dice> {
        long state;

        Dice(long state) {
            this.state = state;
        }

        @Override
        public void copyFrom(Dice source) {
            state = source.state;
        }

        @Override
        public long checksum() {
            return state;
        }
    }

    static final class Squad extends Composite<Squad> {
        final ObjectList<IntList> routes = part(new ObjectList<>());
    }

    static final class Shared implements Checksummed {
        int value;

        @Override
        public long checksum() {
            return value;
        }
    }

    @Test
    void aListInAMapIsRestoredInPlaceAndSummedAsItWas() {
        IntObjectMap<IntList> paths = history.track(new IntObjectMap<>());
        IntList first = IntList.of(5);
        paths.put(1, first);
        history.save(0);
        long before = history.checksum();
        first.add(6);
        IntList later = IntList.of(7);
        paths.put(2, later);
        history.save(1);
        long after = history.checksum();
        later.add(8);

        assertEquals(before, history.checksum(0));
        assertEquals(after, history.checksum(1));
        assertEquals(0, history.firstDifference(1));
        history.restore(0);
        assertEquals("{1=[5]}", paths.toString());
        assertSame(first, paths.get(1));
        history.restore(1);
        assertSame(later, paths.get(2));
        assertEquals("[5, 6] [7]", first + " " + later);
    }

    @Test
    void aCopyFunctionLetsAnyClassIn() {
        history.trackObjects(Position.class, Position::new, Position::set);
        Table table = history.track(new Table());
        ObjectColumn<Position> places =
                table.<Position>objectColumn("place")
                        .setCodec(
                                Codec.of(
                                        Position.class,
                                        (place, out) -> out.putInt("x", place.x),
                                        in -> new Position()));
        Position place = new Position();
        table.stage().set(places, place).insert();
        history.save(0);
        long before = history.checksum();
        place.x = 3;

        assertNotEquals(before, history.checksum());
        assertEquals(before, history.checksum(0));
        history.restore(0);
        assertEquals(0, place.x);
    }

    @Test
    void aSubclassOrARestorableWithNoConstructorIsRefusedWithTheLineToAdd() {
        history.trackObjects(Position.class, Position::new, Position::set);
        ObjectDeque<Object> things = history.track(ObjectDeque.of(new Position() {}));
        assertTrue(
                assertThrows(IllegalArgumentException.class, () -> history.save(0))
                        .getMessage()
                        .contains("a class of its own"));
        Dice dice = new Dice(1);
        things.set(0, dice);
        assertTrue(
                assertThrows(IllegalArgumentException.class, () -> history.save(0))
                        .getMessage()
                        .contains("trackObjects(Dice.class"));

        history.trackObjects(Dice.class, () -> new Dice(0));
        history.save(0);
        dice.state = 2;
        history.restore(0);
        assertEquals(1, dice.state);
        assertThrows(
                IllegalStateException.class,
                () -> history.trackObjects(Dice.class, () -> new Dice(0)));
    }

    @Test
    void elementsAreFoundInChunksInPoolsAndInOtherElements() {
        ObjectSegmentedList<Squad> squads = history.track(new ObjectSegmentedList<>());
        ObjectPool<IntList> pool = history.track(new ObjectPool<>(IntList::new, IntList::clear));
        squads.add(new Squad());
        IntList deep = IntList.of(1);
        squads.get(0).routes.add(deep);
        IntList lent = pool.acquire();
        lent.add(2);
        history.save(0);
        long before = history.checksum();
        deep.add(3);
        pool.free(lent);

        assertEquals(before, history.checksum(0));
        history.restore(0);
        assertEquals("[1] [2]", deep + " " + lent);
    }

    @Test
    void anObjectThatIsOnlySharedIsAlwaysSummedAgain() {
        ObjectList<Object> things = history.track(new ObjectList<>());
        things.resize(5000, "plain");
        history.save(0);
        history.checksum();
        Shared shared = new Shared();
        things.set(7, shared);
        for (int frame = 1; frame < 4; frame++) {
            assertEquals(Checksum.add(Checksum.START, things.checksum()), history.checksum());
            shared.value++;
            assertEquals(Checksum.add(Checksum.START, things.checksum()), history.checksum());
            history.save(frame);
        }
    }

    @Test
    void anElementIsLetGoWithTheLastFrameThatHeldIt() {
        Budget budget = Budget.root("history");
        History ring = new History(2, budget);
        SlotMap<IntList> lists = ring.track(new SlotMap<>());
        IntList list = new IntList();
        list.resize(500, 1);
        long handle = lists.add(list);
        ring.save(0);
        lists.remove(handle);
        ring.save(1);
        long held = budget.bytes();
        ring.save(2);

        assertTrue(budget.bytes() <= held - 2000, budget.bytes() + " of " + held);
        assertEquals(ring.storageBytes(), budget.bytes());
        list.clear();
        ring.restore(1);
        assertTrue(list.isEmpty());
        WeakReference<IntList> weak = new WeakReference<>(list);
        list = null;
        System.gc();
        assertNull(weak.get());
        assertEquals(2, ring.size());
    }

    @Test
    void aRefusedSaveKeepsNoElementThatItFound() {
        Budget budget = Budget.root("history", 1500);
        History ring = new History(2, budget);
        ObjectList<IntList> lists = ring.track(new ObjectList<>());
        ring.save(0);
        IntList large = new IntList();
        large.resize(900, 1);
        lists.addAll(List.of(IntList.of(1), large));

        assertThrows(BudgetExceededException.class, () -> ring.save(1));

        assertEquals(ring.storageBytes(), budget.bytes());
        ring.restore(0);
        assertEquals(900, large.size());
        ring.save(1);
    }

    @Test
    void anElementThatWentBackToItsScratchIsLeftAlone() {
        Scratch scratch = new Scratch(Budget.root("frame"));
        ObjectList<IntList> lists = history.track(ObjectList.of(scratch.intList()));
        history.save(0);
        lists.clear();
        scratch.reset();
        history.save(1);
        history.restore(1);
        assertTrue(lists.isEmpty());
    }

    @Test
    void framesWithKnownElementsMakeNoGarbage() {
        Garbage.assertNone(
                () -> {
                    History ring = new History(3);
                    ring.trackObjects(Position.class, Position::new, Position::set);
                    ObjectList<Object> things = ring.track(new ObjectList<>());
                    for (int count = 0; count < 600; count++) {
                        things.add(IntList.of(count));
                        things.add(new Position());
                    }
                    long[] frame = {0};
                    Runnable play =
                            () -> {
                                for (int turn = 0; turn < 12; turn++) {
                                    ((IntList) things.get(2)).set(0, turn);
                                    things.set(4, things.set(6, things.get(4)));
                                    ring.save(++frame[0]);
                                }
                                ring.restore(--frame[0]);
                            };
                    play.run();
                    play.run();
                    return play;
                });
    }

    /** Small holders are copied, and large ones logged. */
    @ParameterizedTest
    @ValueSource(ints = {6, 700})
    void anyRunAgreesWithItsText(int keys) {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            History ring = new History(1 + seed % 5);
            IntObjectMap<ObjectList<IntList>> world = ring.track(new IntObjectMap<>());
            for (int key = 6; key < keys; key++) {
                world.put(key, null);
            }
            NavigableMap<Long, String> frames = new TreeMap<>();
            for (int step = 0; step < 400; step++) {
                long held = frames.isEmpty() ? 0 : ring.frameAt(random.nextInt(frames.size()));
                int choice = random.nextInt(20);
                if (choice < 11) {
                    change(world, random);
                } else if (choice < 16 || frames.isEmpty()) {
                    long frame =
                            choice < 14 && !frames.isEmpty()
                                    ? frames.lastKey() + 1
                                    : held + random.nextInt(3) - 1;
                    ring.save(frame);
                    frames.tailMap(frame).clear();
                    frames.put(frame, world + " " + world.checksum());
                    frames.headMap(ring.oldestFrame()).clear();
                } else if (choice < 19) {
                    assertTrue(frames.get(held).endsWith(" " + ring.partChecksum(held, 0)));
                    ring.restore(held);
                    assertEquals(
                            frames.get(held),
                            world + " " + world.checksum(),
                            "seed " + seed + ", step " + step);
                } else {
                    ring.dropBefore(held);
                    frames.headMap(held).clear();
                }
            }
            ring.release();
            assertEquals(0, ring.storageBytes());
        }
    }

    private static void change(IntObjectMap<ObjectList<IntList>> world, Random random) {
        int key = random.nextInt(6);
        ObjectList<IntList> lists = world.getOrNull(key);
        ObjectList<IntList> others = world.getOrNull(random.nextInt(6));
        int choice = random.nextInt(12);
        if (lists == null) {
            world.put(key, choice < 4 ? others : new ObjectList<>());
        } else if (choice == 0) {
            world.remove(key);
        } else if (lists.isEmpty() || choice == 1) {
            IntList made = new IntList();
            made.resize(random.nextBoolean() ? 1200 : 1, choice);
            lists.add(made);
        } else if (choice == 2 && others != null) {
            others.add(lists.getLast());
        } else if (choice < 5) {
            lists.removeLast();
        } else {
            lists.get(random.nextInt(lists.size())).set(0, random.nextInt(100));
        }
    }
}
