package dev.coffer.rollback;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Composite;
import dev.coffer.Restorable;
import dev.coffer.hash.IntObjectMap;
import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.table.History;
import dev.coffer.testing.Garbage;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Where a history finds elements, in which frames it restores them, and when it lets them go. */
class ElementLifeTest {
    record Order(int id, IntList path) {}

    /** It hides its container from the history. */
    static final class Routes implements Restorable<Routes> {
        final IntObjectMap<IntList> byUnit = new IntObjectMap<>();

        @Override
        public void copyFrom(Routes source) {
            byUnit.copyFrom(source.byUnit);
        }

        @Override
        public long checksum() {
            return byUnit.checksum();
        }
    }

    static final class Hero implements Restorable<Hero> {
        int health;

        Hero(int health) {
            this.health = health;
        }

        @Override
        public void copyFrom(Hero source) {
            health = source.health;
        }

        @Override
        public long checksum() {
            return health;
        }
    }

    static final class Party extends Composite<Party> {
        final ObjectList<Hero> marching = part(new ObjectList<Hero>());
        final Hero leader = part(new Hero(10));
    }

    private final Budget budget = Budget.root("history");
    private final History history = new History(4, budget);
    private final ObjectList<Object> things = history.track(new ObjectList<>());

    @Test
    void aRestoreLeavesAloneWhatItsFrameDoesNotHold() {
        IntList inner = IntList.of(1);
        ObjectList<IntList> outer = ObjectList.of(inner);
        things.add(outer);
        history.save(0);
        things.clear();
        history.save(1);
        inner.add(2);
        outer.add(IntList.of(3));

        history.restore(1);
        assertEquals("[[1, 2], [3]]", outer.toString());

        history.restore(0);
        assertEquals("[[[1]]]", things.toString());
    }

    @Test
    void exactlyTheElementsOfAFrameAreRestored() {
        SplittableRandom random = new SplittableRandom(18);
        List<IntList> all = new ArrayList<>();
        for (int number = 0; number < 6; number++) {
            all.add(IntList.of(0));
        }
        ObjectList<Object> bag = new ObjectList<>();
        String[] saved = new String[2000];
        int frame = 0;
        for (int turn = 1; turn < saved.length; turn++) {
            toggle(random.nextBoolean() ? things : bag, all.get(random.nextInt(all.size())));
            if (random.nextInt(5) == 0) {
                toggle(things, bag);
            }
            all.get(random.nextInt(all.size())).set(0, turn);
            history.save(++frame);
            saved[frame] = things.toString();
            if (random.nextInt(3) == 0) {
                frame = (int) random.nextLong(history.oldestFrame(), frame + 1);
                int unsaved = -turn;
                all.forEach(list -> list.set(0, unsaved));
                history.restore(frame);
                assertEquals(saved[frame], things.toString());
                for (IntList list : all) {
                    boolean isHeld = has(things, list) || (has(things, bag) && has(bag, list));
                    assertEquals(isHeld, list.get(0) != unsaved);
                }
            }
        }
    }

    @Test
    void elementsThatOnlyHoldEachOtherAreLetGo() {
        for (int frame = 0; frame < 1000; frame++) {
            ObjectList<Object> one = new ObjectList<>();
            one.add(ObjectList.of(one));
            things.clear();
            things.add(one);
            history.save(frame);
        }
        assertTrue(budget.bytes() < 50 * ObjectList.bytesFor(8), "" + budget.bytes());
    }

    @Test
    void aContainerInARecordIsRolledBackAndSummedAsItWas() {
        Order order = new Order(1, IntList.of(5));
        things.add(order);
        history.save(0);
        long before = history.checksum();

        order.path().add(6);

        assertEquals(before, history.checksum(0));
        assertNotEquals(before, history.checksum());
        history.restore(0);
        assertEquals(IntList.of(5), order.path());
    }

    @Test
    void theElementsInsideARestorableAreRolledBack() {
        Routes routes = history.track(new Routes(), Routes::new);
        history.save(0);
        routes.byUnit.put(1, IntList.of(5));
        history.save(1);
        long before = history.checksum();

        routes.byUnit.get(1).add(6);

        assertEquals(before, history.checksum(1));
        history.restore(1);
        assertEquals("{1=[5]}", routes.byUnit.toString());
        history.restore(0);
        assertTrue(routes.byUnit.isEmpty());
    }

    @Test
    void aCompositesPartMayAlsoBeAnElement() {
        Party party = history.track(new Party(), Party::new);
        party.marching.add(party.leader);
        history.save(0);
        long before = history.checksum();

        party.leader.health = 3;

        assertEquals(before, history.checksum(0));
        history.restore(0);
        assertEquals(10, party.leader.health);
    }

    @Test
    void aChecksumOfThePastDoesNotHideANewElementFromThePresent() {
        for (int number = 0; number < 5000; number++) {
            things.add("unit");
        }
        history.save(0);
        history.checksum();
        IntList path = IntList.of(1);
        things.set(7, path);
        history.checksum(0);
        long before = history.checksum();

        path.add(2);

        assertNotEquals(before, history.checksum());
    }

    @Test
    void anElementMovesBetweenHoldersWithNoGarbage() {
        ObjectList<Object> others = history.track(new ObjectList<>());
        things.add(IntList.of(1));
        Runnable lookAhead =
                () -> {
                    for (int move = 0; move < 10; move++) {
                        history.save(0);
                        others.add(things.removeLast());
                        history.save(1);
                        history.restore(0);
                    }
                };
        lookAhead.run();
        Garbage.assertNone(() -> lookAhead);
    }

    private static void toggle(ObjectList<Object> holder, Object element) {
        if (!holder.removeIf(each -> each == element)) {
            holder.add(element);
        }
    }

    private static boolean has(ObjectList<Object> holder, Object element) {
        return holder.stream().anyMatch(each -> each == element);
    }
}
