package dev.coffer.table;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;

import dev.coffer.testing.Garbage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An edit that is over must not write into a later one. */
class StaleEditTest {
    private final Table units = new Table();
    private final IntColumn hp = units.intColumn("hp");
    private final long elf = units.stage().set(hp, 10).insert();
    private final long orc = units.stage().set(hp, 20).insert();

    @Test
    void aDroppedEditThrowsForGood() {
        Update update = units.update(elf);
        Insertion insertion = units.stage();
        for (int later = 0; later < 200; later++) {
            Update open = units.update(orc).set(hp, later);
            Insertion staged = units.stage().set(hp, later);
            assertOver(update, insertion);
            open.apply();
            assertEquals(later, hp.get(staged.insert()));
            assertEquals(later, hp.get(orc));
        }
        assertEquals(10, hp.get(elf));
    }

    @Test
    void aFinishedEditThrowsWhileTheNextThirtyOneAreOpen() {
        Update update = units.update(elf).set(hp, 11);
        Insertion insertion = units.stage();
        update.apply();
        insertion.insert();
        for (int later = 0; later < 31; later++) {
            assertOver(update, insertion);
            Update open = units.update(orc);
            Insertion staged = units.stage();
            assertOver(update, insertion);
            open.apply();
            staged.cancel();
        }
        assertEquals(List.of(11, 20, 3), List.of(hp.get(elf), hp.get(orc), units.size()));
    }

    @Test
    void cancellingLeavesNoValueAndNoGarbage() {
        Garbage.assertNone(
                () ->
                        () -> {
                            for (int edit = 0; edit < 100; edit++) {
                                units.update(elf).set(hp, 0).cancel();
                                units.stage().set(hp, 5).cancel();
                            }
                        });
        units.update(elf).apply();
        assertEquals(10, hp.get(elf));
        assertEquals(0, hp.get(units.stage().insert()));
    }

    @Test
    void aFrozenKeyIsNeverWritten() {
        IntColumn side = units.intColumn("side");
        OrderedIndex index = units.orderedIndex(side, hp);
        Key shared = index.newKey().set(side, 0).frozen();
        Key forElf = shared.set(hp, 10);
        Key forOrc = forElf.set(hp, 20);
        assertNotSame(shared, shared.clear());
        assertEquals(elf, index.rowOf(forElf));
        assertEquals(orc, index.rowOf(forOrc));
        assertEquals(2, index.count(shared));
    }

    private void assertOver(Update update, Insertion insertion) {
        Class<IllegalStateException> loud = IllegalStateException.class;
        assertRefused(loud, "no open update", () -> update.set(hp, -1));
        assertRefused(loud, "no open update", update::apply);
        assertRefused(loud, "no open update", update::cancel);
        assertRefused(loud, "no staged row", () -> insertion.set(hp, -1));
        assertRefused(loud, "no staged row", insertion::insert);
        assertRefused(loud, "no staged row", insertion::cancel);
    }
}
