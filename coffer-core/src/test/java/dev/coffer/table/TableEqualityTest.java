package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** Tables that differ in one thing only. */
class TableEqualityTest {
    private static final class Units {
        final Table table = new Table();
        final IntColumn hex = table.intColumn("hex");
        final ObjectColumn<String> name = table.objectColumn("name");
        final SequenceIndex turns = table.sequenceIndex();
        final long elf = add(1, "elf");
        final long orc = add(2, "orc");

        long add(int place, String called) {
            return table.stage().set(hex, place).set(name, called).insert();
        }
    }

    private final Units one = new Units();
    private final Units other = new Units();

    @Test
    void tablesBuiltAlikeAreEqual() {
        assertEquals(one.table, other.table);
        assertEquals(one.table.hashCode(), other.table.hashCode());
        assertEquals(one.table.checksum(), other.table.checksum());
        assertNotEquals(one.table, "a table");
    }

    @Test
    void aNumberSetsThemApart() {
        other.hex.setAt(1, 3);
        assertApart();
    }

    @Test
    void anObjectSetsThemApart() {
        other.name.set(other.orc, "troll");
        assertApart();
    }

    @Test
    void anotherRowSetsThemApart() {
        other.add(3, "troll");
        assertApart();
    }

    @Test
    void theOrderOfASequenceSetsThemApart() {
        assertTrue(other.turns.isBefore(other.elf, other.orc));
        other.turns.moveToFront(other.orc);
        assertFalse(other.turns.isBefore(other.elf, other.orc));
        assertFalse(other.turns.isBefore(other.elf, other.elf));
        assertNotEquals(one.table, other.table);
        assertNotEquals(one.table.checksum(), other.table.checksum());
    }

    @Test
    void aCutInASequenceSetsThemApart() {
        other.turns.cutBefore(other.orc);
        assertNotEquals(one.table, other.table);
        assertThrows(IndexOutOfBoundsException.class, () -> other.turns.sizeOf(2));
    }

    @Test
    void anotherKindOfIndexInTheSamePlaceHasNoCounterpart() {
        SequenceIndex second = one.table.sequenceIndex();
        assertThrows(IllegalArgumentException.class, () -> other.table.counterpart(second));
        other.table.hashIndex(other.hex);
        assertThrows(IllegalArgumentException.class, () -> other.table.counterpart(second));
        assertEquals("sequence index", second.name());
    }

    private void assertApart() {
        assertNotEquals(one.table, other.table);
        assertNotEquals(one.table.hashCode(), other.table.hashCode());
        assertNotEquals(one.table.checksum(), other.table.checksum());
    }
}
