package dev.coffer.hash;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Checksummed;
import dev.coffer.Composite;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.save.SaveException;
import dev.coffer.save.Saves;
import dev.coffer.sequence.IntList;
import dev.coffer.table.History;
import dev.coffer.testing.Damage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What counts as the state of a linked set or map, in comparisons, copies and saves. */
class LinkedStateTest {
    /** Every later version must read it. {@code -Dsaves.write=true} writes it if it is missing. */
    private static final Path KEPT = Path.of("src/test/resources/saves/linked-1.save");

    /** It equals only itself. */
    private static final class Unit implements Checksummed {
        private final int health;

        Unit(int health) {
            this.health = health;
        }

        @Override
        public long checksum() {
            return health;
        }
    }

    private static final class Sample extends Composite<Sample> {
        final IntLinkedSet few = part("few", new IntLinkedSet());
        final LongObjectLinkedMap<String> many = part("many", new LongObjectLinkedMap<>());
        final ObjectFloatLinkedMap<String> blind =
                part("blind", new ObjectFloatLinkedMap<>(Hashing.caseBlind()));

        Sample filled() {
            few.addAll(IntList.of(3, 1, 2));
            IntStream.range(0, 20).forEach(key -> many.putFirst(key * 7 % 20, "unit " + key));
            blind.put("Orc", 0.5f);
            blind.putFirst("Elf", Float.NaN);
            return this;
        }

        @Override
        public String toString() {
            return List.of(few, many, blind).toString();
        }
    }

    @Test
    void theKeptFileLoadsInOrder() throws IOException {
        Sample expected = new Sample().filled();
        if (Boolean.getBoolean("saves.write") && !Files.exists(KEPT)) {
            Saves.save(expected, KEPT);
        }
        Sample loaded = new Sample();
        Saves.load(KEPT, loaded);
        assertEquals(expected.toString(), loaded.toString());
        assertEquals(expected.checksum(), loaded.checksum());
    }

    @Test
    void theOrderCountsInAChecksumButNotInEquals() {
        IntLinkedSet one = setOf(1, 2, 3);
        for (IntLinkedSet other : List.of(setOf(2, 3, 1), setOf(1, 3, 2), setOf(3, 2, 1))) {
            assertEquals(one, other);
            assertEquals(one.hashCode(), other.hashCode());
            assertNotEquals(one.checksum(), other.checksum());
        }
        assertNotEquals(one, setOf(1, 2, 4));
    }

    @Test
    void theOrderOfKeysThatHaveOneChecksumCountsToo() {
        assertNotEquals(queueOf(10, 7, 10, 3, 10).checksum(), queueOf(10, 3, 10, 7, 10).checksum());
        assertEquals(queueOf(10, 7, 10).checksum(), queueOf(10, 7, 10).checksum());

        ObjectIntLinkedMap<Unit> gold = new ObjectIntLinkedMap<>();
        Unit first = new Unit(10);
        gold.put(first, 1);
        gold.put(new Unit(10), 2);
        long before = gold.checksum();
        gold.putLast(first, 1);
        assertNotEquals(before, gold.checksum());
    }

    @Test
    void aHistorysChecksumIsTheTablesOwnAsMutableKeysComeAndGo() {
        History history = new History(4);
        ObjectLinkedSet<Object> keys = history.track(new ObjectLinkedSet<>());
        IntStream.range(0, 2000).forEach(key -> keys.add("key " + key));
        Unit unit = new Unit(10);
        for (int frame = 0; frame < 12; frame++) {
            keys.addFirst("key " + 7 * frame);
            if (frame % 4 == 1) {
                keys.add(unit);
            } else if (frame % 4 == 3) {
                keys.remove(unit);
            }
            History fresh = new History(1);
            fresh.track(keys.copy());
            assertEquals(fresh.checksum(), history.checksum());
            history.save(frame);
            assertEquals(fresh.checksum(), history.checksum(frame));
        }
    }

    @Test
    void aTableThatMaySpillDoesNotForACopyThatFits() {
        IntLinkedSet once = IntLinkedSet.withCapacity(100_000);
        once.add(1);
        IntLinkedSet fixed = IntLinkedSet.fixed(16, Budget.root("small", 10_000), Overflow.SPILL);
        fixed.copyFrom(once);
        assertEquals(once, fixed);
        assertEquals(0, fixed.spillCount());
    }

    @Test
    void neitherThePastNorTheSeedShowsInASave() {
        IntLinkedSet worn = setOf(IntStream.range(0, 100).toArray());
        worn.setSeed(5);
        worn.retainAll(setOf(40, 90));
        worn.addFirst(7);
        assertArrayEquals(Saves.toBytes(setOf(7, 40, 90)), Saves.toBytes(worn));
        assertEquals(setOf(7, 40, 90).checksum(), worn.checksum());
    }

    @Test
    void aRefusedInsertMovesAndAddsNothing() {
        IntLinkedSet full = IntLinkedSet.fixed(3);
        full.addAll(IntList.of(1, 2, 2, 1));
        assertThrows(ContainerFullException.class, () -> full.addAll(setOf(2, 3, 4)));
        full.add(3);
        assertThrows(ContainerFullException.class, () -> full.addFirst(4));
        assertFalse(full.addFirst(3));
        assertEquals("[3, 1, 2]", full.toString());
        assertTrue(full.removeAll(full) && full.isEmpty());
    }

    @Test
    void aHashingDecidesWhichKeysAreOneAndMustMatchInACopy() {
        ObjectIntLinkedMap<String> blind = new ObjectIntLinkedMap<>(Hashing.caseBlind());
        blind.put("Elf", 1);
        blind.put("Orc", 2);
        assertFalse(blind.putLast("ELF", 3));
        assertEquals("{Orc=2, Elf=3}", blind.toString());
        ObjectIntLinkedMap<String> natural = new ObjectIntLinkedMap<>();
        assertThrows(IllegalArgumentException.class, () -> natural.copyFrom(blind));
        assertThrows(IllegalArgumentException.class, () -> natural.swap(blind));
        assertThrows(SaveException.class, () -> Saves.read(Saves.toBytes(blind), natural));
        assertThrows(NullPointerException.class, () -> natural.moveToFirst(null));
    }

    @ParameterizedTest
    @CsvSource({"3, keys", "30, keys", "30, links"})
    void validateFindsDamage(int size, String array) {
        Damage.assertFound(
                setOf(IntStream.range(0, size).toArray()),
                IntLinkedSet::validate,
                set -> Arrays.fill(Damage.<int[]>get(set, array), 1));
    }

    private static IntLinkedSet setOf(int... keys) {
        IntLinkedSet set = new IntLinkedSet();
        set.addAll(IntList.of(keys));
        return set;
    }

    private static ObjectLinkedSet<Unit> queueOf(int... healths) {
        ObjectLinkedSet<Unit> queue = new ObjectLinkedSet<>();
        IntStream.of(healths).forEach(health -> queue.add(new Unit(health)));
        return queue;
    }
}
