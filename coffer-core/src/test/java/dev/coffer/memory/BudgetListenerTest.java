package dev.coffer.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.sequence.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class BudgetListenerTest {
    private final Budget game = Budget.root("game", 1000);
    private final Budget physics = game.child("physics");
    private final List<String> heard = new ArrayList<>();

    private final BudgetListener listener =
            new BudgetListener() {
                @Override
                public void onGrowth(Budget budget, String owner, long bytes) {
                    hear(budget.path() + " grew by " + bytes + " for " + owner);
                }

                @Override
                public void onRefusal(
                        Budget budget, String owner, BudgetExceededException refusal) {
                    hear(refusal.budgetPath() + " refused " + owner + " in " + budget.path());
                }
            };

    @Test
    void itHearsOfItsOwnBudgetAndThoseBelowUntilRemoved() {
        physics.addListener(listener);
        IntList hits = new IntList(physics.child("rays"));
        hits.setName("hits");
        hits.setCapacity(10);
        assertThrows(BudgetExceededException.class, () -> hits.setCapacity(1000));
        new ArrayPool(physics).allocate(ArrayType.INT, 8);
        game.charge(1);
        physics.charge(2);
        physics.removeListener(listener);
        physics.charge(3);
        assertEquals(
                List.of(
                        "game/physics/rays grew by " + IntList.bytesFor(10) + " for hits",
                        "game refused hits in game/physics/rays",
                        "game/physics grew by 48 for ArrayPool",
                        "game/physics grew by 2 for "),
                heard);
    }

    @Test
    void aRequestThatTheHandlerRescuesIsNoRefusal() {
        game.charge(1000);
        game.onExhausted((budget, missing) -> game.credit(1000));
        game.addListener(listener);
        physics.charge(5);
        assertEquals(List.of("game/physics grew by 5 for "), heard);
    }

    @Test
    void oneThatThrowsFailsTheGrowthAndChangesNothing() {
        IntList hits = new IntList(physics);
        hits.add(7);
        game.addListener(
                new BudgetListener() {
                    @Override
                    public void onGrowth(Budget budget, String owner, long bytes) {
                        throw new UnsupportedOperationException("no growth in this frame");
                    }
                });
        assertThrows(UnsupportedOperationException.class, () -> hits.setCapacity(100));
        assertEquals(hits.storageBytes(), game.bytes());
        assertEquals("[7]", hits.toString());
    }

    /** Another thread can read the budget only if the listener runs with the lock free. */
    private void hear(String news) {
        CompletableFuture.runAsync(game::bytes).orTimeout(20, TimeUnit.SECONDS).join();
        heard.add(news);
    }
}
