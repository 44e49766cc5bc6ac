package dev.coffer.internal.storage;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.Handles;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.pool.SlotMap;
import dev.coffer.testing.Damage;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** No shrink, retirement or renumbering revives a handle, or mistakes why one is refused. */
class HandleLifetimeTest {
    private final SlotMap<String> map = new SlotMap<>();

    @Test
    void aHandleWhoseSlotWasCutOffIsStaleAndOneBeyondIsForeign() {
        long[] handles = add(map, 3);
        long beyond = add(new SlotMap<>(), 4)[3];
        map.remove(handles[1]);
        map.remove(handles[2]);
        map.setCapacity(1);
        for (long handle : new long[] {handles[1], handles[2]}) {
            assertStale(handle);
        }
        assertFalse(map.isLive(beyond));
        assertRefused(IllegalArgumentException.class, "never gave out", () -> map.get(beyond));
    }

    @Test
    void aLaterGenerationOfASlotIsForeign() {
        SlotMap<String> other = new SlotMap<>();
        other.remove(other.add("first"));
        long later = other.add("second");
        map.add("first");
        assertRefused(IllegalArgumentException.class, "never gave out", () -> map.get(later));
    }

    @Test
    void aShrinkKeepsASlotThatHasUsedOverHalfItsGenerations() {
        map.remove(add(map, 2)[1]);
        setGeneration(1, Handles.LAST_GENERATION / 2);
        assertEquals(1, map.leastCapacity());
        setGeneration(1, Handles.LAST_GENERATION / 2 + 1);
        assertEquals(2, map.leastCapacity());
    }

    @Test
    void aReleaseGivesWornSlotsNewNumbers() {
        Wear.toLastButOne(map, map.add("worn"), map::remove);
        long last = map.add("last");
        map.release();
        long fresh = map.add("fresh");
        assertEquals(Handles.generation(new SlotMap<>().add("new")), Handles.generation(fresh));
        assertTrue(map.isLive(fresh));
        assertEquals("fresh", map.get(fresh));
        assertStale(last);

        map.remove(fresh);
        assertStale(fresh);
        long foreign = Handles.of(Handles.slot(fresh), Handles.generation(fresh) + 1);
        assertRefused(IllegalArgumentException.class, "never gave out", () -> map.get(foreign));
    }

    @Test
    void aRetiredSlotTakesUpAPlaceUntilARelease() {
        long last = retireSecondOfThree();
        assertEquals(2, map.size());
        assertEquals(3, map.leastCapacity());
        map.validate();
        map.release();
        map.validate();
        assertStale(last);
    }

    @Test
    void aClearReplacesRetiredSlots() {
        retireSecondOfThree();
        map.clear();
        assertEquals(0, map.used);
    }

    @Test
    void aFixedContainerThatIsEmptyReplacesItsRetiredSlots() {
        SlotMap<String> single = SlotMap.fixed(1);
        Wear.toLastButOne(single, single.add("worn"), single::remove);
        long last = single.add("last");
        single.remove(last);
        assertEquals("fresh", single.get(single.add("fresh")));
        assertFalse(single.isLive(last));
        single.validate();
    }

    @Test
    void aFullContainerBlamesNoRetiredSlotIfItHasNone() {
        SlotMap<String> single = SlotMap.fixed(1);
        single.add("only");
        assertRefused(ContainerFullException.class, "fixed at 1", () -> single.add("more"));
    }

    @Test
    void theLastSlotNumberIsUsedAndThenEveryAddIsRefused() {
        Damage.set(map, "ledger.firstNumber", Integer.MAX_VALUE - 1);
        Damage.set(map, "firstNumber", Integer.MAX_VALUE - 1);
        for (int number : new int[] {Integer.MAX_VALUE - 1, Integer.MAX_VALUE}) {
            long handle = map.add("worn");
            assertEquals(number, Handles.slot(handle));
            Wear.toLastButOne(map, handle, map::remove);
            map.add("last");
            map.release();
        }
        assertRefused(ContainerFullException.class, "every possible handle", () -> map.add("more"));
    }

    @Test
    void aFailedInsertDoesNotFixTheHandles() {
        map.freeSlot();
        map.setName("units");
        SlotMap<String> peer = new SlotMap<>();
        peer.setName("units");
        assertEquals(peer.add("a"), map.add("a"));
    }

    private long retireSecondOfThree() {
        map.add("kept");
        Wear.toLastButOne(map, map.add("worn"), map::remove);
        long last = map.add("last");
        map.remove(last);
        map.add("third");
        return last;
    }

    private void setGeneration(int slot, int generation) {
        Damage.<int[]>get(map, "states")[2 * slot] = generation;
    }

    private void assertStale(long handle) {
        assertFalse(map.isLive(handle));
        assertRefused(NoSuchElementException.class, "stale", () -> map.get(handle));
    }

    private static long[] add(SlotMap<String> map, int count) {
        return IntStream.range(0, count).mapToLong(id -> map.add("v" + id)).toArray();
    }
}
