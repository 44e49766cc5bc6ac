package dev.coffer.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MemoryDifferenceTest {
    private final Samples samples = new Samples();
    private final Budget game = Budget.root("game");

    @Test
    void twoRunsThatAgreeHaveNoDifference() {
        Budget replay = Budget.root("game");
        samples.fixedList(game, "hits", 100, 25);
        samples.fixedList(replay, "hits", 100, 25);
        MemoryDifference difference =
                MemorySnapshot.of(replay)
                        .since(MemorySnapshot.fromJson(MemorySnapshot.of(game).toJson()));
        assertTrue(difference.isEmpty());
        assertEquals("no change\n", difference.toText());
    }

    @Test
    void itShowsWhatCameWentAndChangedAndNothingElse() {
        Budget menu = game.child("menu");
        Budget physics = game.child("physics", 5000);
        samples.fixedList(game.child("sound"), "voices", 20, 5);
        IntList buttons = samples.fixedList(menu, "buttons", 20, 20);
        IntList hits = samples.fixedList(physics, "hits", 100, 25);
        MemorySnapshot before = MemorySnapshot.of(game);

        buttons.release();
        menu.detach();
        hits.resize(50, 0);
        physics.setLimit(6000);
        samples.heap(game.child("level"), "meshes", 64);
        Samples.drop(() -> new Samples().fixedList(game, "rays", 20, 0));
        assertEquals(
                """
                budget                bytes    peak           limit  allocations  frees  refusals  unreleased
                game                 +2,048  +2,048            none           +2     +1         0           0
                game/physics              0       0  5,000 -> 6,000            0      0         0           0
                game/level (added)   +2,048  +2,048            none           +1      0         0           0
                game/menu (removed)    -136    -136            none           -1      0         0           0

                live               class    count    used  reserved  charged
                game/level/meshes  Heap        +1  +1,024    +2,048   +2,048
                game/menu/buttons  IntList     -1    -136      -136     -136
                game/physics/hits  IntList      0    +114         0        0

                never released  class    state    count  bytes
                game/rays       IntList  dropped     +1   +136
                """,
                MemorySnapshot.of(game).since(before).toText());
    }

    @Test
    void reclaimingMovesALeakFromOneStateToTheOther() {
        Samples.drop(() -> IntList.fixed(20, game));
        MemorySnapshot before = MemorySnapshot.of(game);
        game.reclaimDropped();
        MemoryDifference difference = MemoryDifference.between(before, MemorySnapshot.of(game));
        assertFalse(difference.isEmpty());
        assertEquals(
                List.of("RECLAIMED 136", "DROPPED -136"),
                difference.unreleased().stream()
                        .map(change -> change.state() + " " + change.bytes())
                        .toList());
        assertEquals(difference, Json.read(difference.toJson(), MemoryDifference.class));
    }
}
