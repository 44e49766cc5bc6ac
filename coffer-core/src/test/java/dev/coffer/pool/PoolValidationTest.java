package dev.coffer.pool;

import static dev.coffer.testing.Damage.assertReported;

import dev.coffer.testing.Damage;
import org.junit.jupiter.api.Test;

class PoolValidationTest {
    private final ObjectPool<Object> pool = ObjectPool.fixed(2, Object::new, object -> {});

    @Test
    void findsMoreIndexesListedThanFit() {
        pool.listed = 3;
        assertReported("the counts disagree", pool::validate);
    }

    @Test
    void findsAnIndexListedTwiceOrOutOfRange() {
        for (int index : new int[] {-1, 0, 2}) {
            pool.indexes[1] = index;
            assertReported("an index is lost", pool::validate);
        }
    }

    @Test
    void findsAnObjectThatIsMissingOrHeldTwice() {
        Object[] objects = Damage.get(pool, "objects");
        for (Object object : new Object[] {null, objects[0]}) {
            objects[1] = object;
            assertReported("an object is lost", pool::validate);
        }
    }

    @Test
    void findsASlotMapsValueBeyondItsSize() {
        SlotMap<String> map = SlotMap.fixed(1);
        Damage.<Object[]>get(map, "values")[0] = "left behind";
        assertReported("still reachable", map::validate);
    }

    @Test
    void findsASlotMapsBrokenSlots() {
        SlotMap<String> map = SlotMap.fixed(1);
        Damage.set(map, "used", 2);
        assertReported("slot counts disagree", map::validate);
    }
}
