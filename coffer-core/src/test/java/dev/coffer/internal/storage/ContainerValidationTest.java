package dev.coffer.internal.storage;

import static dev.coffer.testing.Damage.assertReported;

import dev.coffer.pool.SlotMap;
import dev.coffer.sequence.IntList;
import dev.coffer.testing.Damage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ContainerValidationTest {
    private final SlotMap<String> map = SlotMap.fixed(3);
    private final int[] states = Damage.get(map, "states");
    private final int[] slots = Damage.get(map, "slots");

    @BeforeEach
    void fillTwoSlotsAndFreeTheThird() {
        map.add("a");
        map.add("b");
        map.remove(map.add("c"));
        map.validate();
    }

    @Test
    void findsASizeOutsideTheCapacity() {
        IntList list = IntList.fixed(3);
        for (int size : new int[] {-1, 4}) {
            list.size = size;
            assertReported("IntList is corrupt: size and capacity disagree", list::validate);
        }
    }

    @Test
    void findsAnArrayThatIsTooShort() {
        Damage.set(map, "slots", new int[2]);
        assertReported("an array is too short", map::validate);
    }

    @Test
    void findsMoreSlotsRetiredThanWereFree() {
        Damage.set(map, "retired", 2);
        assertReported("the slot counts disagree", map::validate);
    }

    @Test
    void findsASlotThatRetiredWithGenerationsLeft() {
        map.retire(2);
        assertReported("a slot retired early", map::validate);
    }

    @Test
    void findsAnEntryWithNoGeneration() {
        states[0] = 0;
        assertReported("an entry has no generation", map::validate);
    }

    @Test
    void findsAnEntryWhoseSlotIsMarkedFree() {
        map.setMark(0, 2);
        assertReported("a slot is lost", map::validate);
    }

    @Test
    void findsAFreeSlotThatIsNotListed() {
        Damage.set(map, "listed", 2);
        assertReported("a free slot is lost", map::validate);
    }

    @Test
    void findsAPositionThatListsTheWrongSlot() {
        for (int slot : new int[] {-1, 0, 3}) {
            slots[2] = slot;
            assertReported("a slot and its position disagree", map::validate);
        }
    }
}
