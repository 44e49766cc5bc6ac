package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.sequence.IntList;
import java.util.ConcurrentModificationException;
import org.junit.jupiter.api.Test;

/** Look-ups by a bare number, and columns by position. */
class PrimitiveAccessTest {
    private final Table table = new Table();
    private final IntColumn hex = table.intColumn("hex");
    private final DoubleColumn speed = table.doubleColumn("speed");
    private final OrderedIndex byHex = table.uniqueOrderedIndex(hex);
    private final OrderedIndex bySpeed = table.uniqueOrderedIndex(speed);
    private final long slow = add(10, 0.5);
    private final long middling = add(20, 1.5);
    private final long fast = add(30, 2.5);

    @Test
    void anOrderedIndexFindsTheNeighboursOfAnInteger() {
        assertEquals(middling, byHex.rowAt(byHex.ceiling(20)));
        assertEquals(fast, byHex.rowAt(byHex.higher(20)));
        assertEquals(middling, byHex.rowAt(byHex.floor(20)));
        assertEquals(slow, byHex.rowAt(byHex.lower(20)));
        assertEquals(fast, byHex.rowAt(byHex.first(30)));
        assertEquals(fast, byHex.rowAt(byHex.last(30)));
    }

    @Test
    void anOrderedIndexFindsTheNeighboursOfAFraction() {
        assertEquals(middling, bySpeed.rowAt(bySpeed.ceiling(1.5)));
        assertEquals(fast, bySpeed.rowAt(bySpeed.higher(1.5)));
        assertEquals(middling, bySpeed.rowAt(bySpeed.floor(1.5)));
        assertEquals(slow, bySpeed.rowAt(bySpeed.lower(1.5)));
        assertEquals(fast, bySpeed.rowAt(bySpeed.first(2.5)));
        assertEquals(fast, bySpeed.rowAt(bySpeed.last(2.5)));
        assertEquals(fast, bySpeed.rowOf(2.5));
        assertEquals(1, bySpeed.count(2.5));
        assertTrue(bySpeed.containsKey(2.5));
        assertFalse(bySpeed.containsKey(2.0));
    }

    @Test
    void aGroupedIndexFindsAKeysNeighboursInTheSequence() {
        SequenceIndex turns = table.sequenceIndex();
        GroupedIndex hexes = table.groupedIndex(turns, hex);
        GroupedIndex speeds = table.groupedIndex(turns, speed);
        assertEquals(fast, hexes.rowAt(hexes.firstAfter(30, middling)));
        assertEquals(slow, hexes.rowAt(hexes.lastBefore(10, middling)));
        assertEquals(fast, speeds.rowAt(speeds.firstAfter(2.5, middling)));
        assertEquals(slow, speeds.rowAt(speeds.lastBefore(0.5, middling)));
        assertTrue(hexes.name().contains("grouped"), hexes.name());
    }

    @Test
    void aWriteByPositionReindexesItsRow() {
        hex.setAt(table.position(slow), 40);
        assertEquals(40, hex.at(table.position(slow)));
        assertEquals(slow, byHex.rowAt(byHex.last()));
        assertThrows(DuplicateKeyException.class, () -> hex.setAt(table.position(slow), 20));
    }

    @Test
    void aColumnIsWalkedAndCopiedByPosition() {
        IntList walked = new IntList();
        hex.forEach(walked::add);
        assertEquals(IntList.of(10, 20, 30), walked);
        int[] copied = new int[4];
        hex.copyTo(1, 3, copied, 1);
        assertArrayEquals(new int[] {0, 20, 30, 0}, copied);
        assertThrows(
                ConcurrentModificationException.class,
                () -> hex.forEach(value -> table.remove(table.row(0))));
    }

    @Test
    void removeIfSaysWhetherItRemovedARow() {
        assertFalse(table.removeIf(row -> false));
        assertTrue(table.removeIf(row -> row == slow));
    }

    private long add(int place, double pace) {
        return table.stage().set(hex, place).set(speed, pace).insert();
    }
}
