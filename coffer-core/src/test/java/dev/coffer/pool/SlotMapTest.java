package dev.coffer.pool;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.Cursor;
import dev.coffer.Handle;
import dev.coffer.internal.storage.Wear;
import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.soak.Soak;
import dev.coffer.testing.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.jspecify.annotations.Nullable;

class SlotMapTest {
    @Provide
    Arbitrary<List<Long>> histories() {
        return Step.histories();
    }

    @Tag(Soak.MODEL)
    @Property(seed = "20261231", tries = 40)
    void behavesLikeAMapWithKeysThatNeverReturn(@ForAll("histories") List<Long> numbers) {
        SlotMap<@Nullable Integer> map = new SlotMap<>(new ArrayPool(Budget.root("test")));
        Map<Long, @Nullable Integer> model = new HashMap<>();
        List<Long> issued = new ArrayList<>(List.of(Handle.NONE));
        for (long number : numbers) {
            Step step = new Step(number);
            long handle = issued.get(issued.size() - 1 - step.below(Math.min(issued.size(), 30)));
            Integer value = step.below(9) == 0 ? null : step.below(50);
            int choice = step.below(10);
            if (choice < 5) {
                long fresh = map.add(value);
                assertFalse(issued.contains(fresh));
                issued.add(fresh);
                model.put(fresh, value);
            } else if (choice == 5) {
                reshape(map, model, step);
            } else if (!model.containsKey(handle)) {
                assertFalse(map.isLive(handle));
                assertNull(map.getOrNull(handle));
                assertThrows(NoSuchElementException.class, () -> map.get(handle));
                assertThrows(NoSuchElementException.class, () -> map.set(handle, 1));
                assertThrows(NoSuchElementException.class, () -> map.remove(handle));
            } else if (choice == 6) {
                assertEquals(model.put(handle, value), map.set(handle, value));
            } else {
                assertEquals(model.get(handle), map.getOrNull(handle));
                assertEquals(model.remove(handle), map.remove(handle));
            }
            map.validate();
            Map<Long, @Nullable Integer> walked = new HashMap<>();
            for (long c = map.first(); c != Cursor.END; c = map.next(c)) {
                walked.put(map.handleAt(c), map.valueAt(c));
            }
            assertEquals(model, walked);
        }
    }

    @Example
    void removingAnySubsetDuringAWalkVisitsEachOnce() {
        for (int subset = 0; subset < 1 << 6; subset++) {
            SlotMap<Integer> map = new SlotMap<>();
            IntStream.range(0, 6).forEach(map::add);
            int visited = 0;
            for (Iterator<Integer> values = map.iterator(); values.hasNext(); ) {
                int bit = 1 << values.next();
                visited += bit;
                if ((subset & bit) != 0) {
                    values.remove();
                }
            }
            assertEquals(63, visited);
            assertEquals(6 - Integer.bitCount(subset), map.size());
        }
    }

    @Example
    void aRemovalMovesTheLastValueIntoTheGap() {
        SlotMap<String> map = new SlotMap<>();
        long a = map.add("a");
        map.add("b");
        map.add("c");
        map.remove(a);
        assertEquals("[c, b]", map.toString());
    }

    @Example
    void handlesAndCursorsAreNotInterchangeable() {
        SlotMap<String> map = new SlotMap<>();
        long handle = map.add("a");
        assertRefused(IllegalArgumentException.class, "cursor", () -> map.get(map.first()));
        assertRefused(IllegalArgumentException.class, "not a cursor", () -> map.valueAt(handle));
    }

    @Example
    void aSlotRetiresAfterItsLastGeneration() {
        SlotMap<String> map = SlotMap.fixed(2);
        map.add("kept");
        Wear.toLastButOne(map, map.add("worn"), map::remove);
        long last = map.add("last");
        map.remove(last);
        assertRefused(ContainerFullException.class, "retired", () -> map.add("more"));
        map.clear();
        map.add("a");
        map.add("b");
        map.validate();
        assertFalse(map.isLive(last));
    }

    private static void reshape(
            SlotMap<@Nullable Integer> map, Map<Long, @Nullable Integer> model, Step step) {
        switch (step.below(12)) {
            case 0 -> {
                map.clear();
                model.clear();
            }
            case 1 -> {
                map.release();
                model.clear();
            }
            case 2, 3 ->
                    assertEquals(
                            model.values().removeIf(Objects::isNull),
                            map.removeIf(Objects::isNull));
            default -> map.setCapacity(map.leastCapacity() + step.below(3));
        }
    }
}
