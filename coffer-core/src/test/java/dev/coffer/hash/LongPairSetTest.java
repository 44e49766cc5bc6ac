package dev.coffer.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.testing.GuavaSuites;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LongPairSetTest {
    @Property(tries = 40, seed = "19")
    void behavesAsASetOfUuids(@ForAll long seed) {
        Random random = new Random(seed);
        LongPairSet set = new LongPairSet();
        Set<UUID> model = new HashSet<>();
        for (int step = 0; step < 200; step++) {
            LongPairSet other = new LongPairSet();
            for (int left = random.nextInt(60); left > 0; left--) {
                other.add(random.nextInt(9) - 4, random.nextInt(9) - 4);
            }
            UUID key = new UUID(random.nextInt(9) - 4, random.nextInt(9) - 4);
            switch (random.nextInt(5)) {
                case 0 -> assertEquals(model.addAll(other.asSet()), set.addAll(other));
                case 1 -> assertEquals(model.removeAll(other.asSet()), set.removeAll(other));
                case 2 -> assertEquals(model.retainAll(other.asSet()), set.retainAll(other));
                case 3 -> assertEquals(model.add(key), set.add(key));
                default -> assertEquals(model.remove(key), set.remove(key));
            }
            set.validate();
            assertEquals(model, set.asSet());
            assertEquals(model.hashCode(), set.hashCode());
            assertEquals(model.containsAll(other.asSet()), set.containsAll(other));
        }
    }

    @Example
    void theViewPassesGuavasSuite() {
        GuavaSuites.checkSet(() -> new LongPairSet().asSet(), id -> new UUID(id, -id));
    }

    @Example
    @SuppressWarnings("ModifyingCollectionWithItself")
    void aSetMayBeItsOwnArgument() {
        LongPairSet set = new LongPairSet();
        set.add(0, 0);
        set.add(1, 0);
        set.add(0, 1);
        assertFalse(set.addAll(set) || set.retainAll(set));
        assertEquals("[(0, 0), (1, 0), (0, 1)]", set.toString());
        assertTrue(set.removeAll(set) && set.isEmpty());
    }

    @Example
    @SuppressWarnings("NullAway")
    void aNullUuidIsRefused() {
        assertEquals(
                "null keys are refused",
                assertThrows(NullPointerException.class, () -> new LongPairSet().contains(null))
                        .getMessage());
    }
}
