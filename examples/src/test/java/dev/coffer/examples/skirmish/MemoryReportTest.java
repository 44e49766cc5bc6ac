package dev.coffer.examples.skirmish;

import static dev.coffer.examples.skirmish.Field.TYPES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.config.ConfigStore;
import dev.coffer.inspect.MemorySnapshot;
import dev.coffer.inspect.SizeAdvice;
import dev.coffer.inspect.SizeAdvice.Verdict;
import dev.coffer.memory.Budget;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The inspector's own tests cannot see the modules that are built beside it. */
class MemoryReportTest {
    @Test
    void aSnapshotNamesWhatEveryModuleHolds() {
        Budget game = Budget.root("game");
        try (Battle battle = new Battle(new Scenario(TYPES, 100, 1), game);
                ConfigStore store = new ConfigStore(game.child("rules"))) {
            battle.frame();
            store.newRoot().set("name", "Skirmish");
            String text = MemorySnapshot.of(game).toText();
            for (String holder :
                    List.of(
                            "world/units",
                            "render/video memory",
                            "render/ground",
                            "rules/ConfigStore")) {
                assertTrue(text.contains("game/" + holder), text);
            }
            assertFalse(text.contains("by hand"), text);
        }
        assertEquals(0, game.bytes());
    }

    @Test
    void theReportFindsLittleToSaveAndNoPlanOrBudgetShortOfRoom() {
        Budget game = Budget.root("game");
        try (Battle battle = new Battle(new Scenario(TYPES, 2000, 1), game)) {
            for (int turn = 0; turn <= Battle.TURNS_PER_SAVE; turn++) {
                battle.playTurn();
            }
            assertTrue(game.bytes() < 1250 * 2000, game.bytes() + " bytes");
            long saving = 0;
            for (SizeAdvice advice : MemorySnapshot.of(game).sizeAdvice()) {
                saving -= advice.verdict() == Verdict.OVERSIZED ? advice.byteChange() : 0;
                if (advice.name().endsWith(" plan")) {
                    assertEquals(Verdict.FITS, advice.verdict(), advice.name());
                }
            }
            assertTrue(saving < game.bytes() / 20, saving + " bytes to save");
            for (Budget part : game.children()) {
                assertTrue(part.peakBytes() < 0.9 * part.limit(), part.name());
            }
        }
    }
}
