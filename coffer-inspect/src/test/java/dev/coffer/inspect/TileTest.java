package dev.coffer.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TileTest {
    private final Samples samples = new Samples();
    private final Budget game = Budget.root("game");

    @Test
    void onlyWhatIsStillChargedHasATile() {
        Samples.drop(() -> IntList.fixed(1000, game));
        game.reclaimDropped();
        Samples.drop(() -> IntList.fixed(20, game));
        game.child("empty");
        samples.heap(game.child("level"), "meshes", 100);
        Tile top = treemap();
        assertEquals(
                List.of("BUDGET level 3200", "UNRELEASED IntList 136"),
                top.children().stream()
                        .map(tile -> tile.kind() + " " + tile.name() + " " + tile.bytes())
                        .toList());
        assertEquals(4, countAndCheckSums(top));
        assertFalse(top.hidesDetail());
    }

    @Test
    void aWideTreeFoldsAndLosesNoByte() {
        for (int outer = 0; outer < 100; outer++) {
            Budget level = game.child("level" + outer);
            for (int inner = 0; inner < 100; inner++) {
                level.child("room" + inner).charge(1 + outer + inner);
            }
        }
        Tile top = treemap();
        int tiles = countAndCheckSums(top);
        assertTrue(tiles > Tile.MOST_TILES / 2 && tiles <= Tile.MOST_TILES);
        assertEquals("level99", top.children().get(0).name());
        assertEquals("61 more", top.children().get(Tile.MOST_CHILDREN - 1).name());
        assertTrue(top.hidesDetail());
    }

    @Test
    void aDeepTreeIsCutOff() {
        Budget budget = game;
        for (int depth = 0; depth < 600; depth++) {
            budget = budget.child("below");
        }
        budget.charge(1);
        assertEquals(Tile.MOST_LEVELS, countAndCheckSums(treemap()));
        assertTrue(treemap().hidesDetail());
    }

    private Tile treemap() {
        return Tile.of(MemorySnapshot.of(game)).folded();
    }

    private static int countAndCheckSums(Tile tile) {
        if (!tile.children().isEmpty()) {
            assertEquals(tile.bytes(), tile.children().stream().mapToLong(Tile::bytes).sum());
        }
        return 1 + tile.children().stream().mapToInt(TileTest::countAndCheckSums).sum();
    }
}
