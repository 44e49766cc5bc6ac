package dev.coffer.inspect;

import static dev.coffer.testing.Steps.assertLinear;

import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntList;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ten times the budgets and holders take about ten times the steps. */
class InspectStepsTest {
    private static final int N = 300;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void snapshotsDifferencesAndReports(boolean aBudgetEach) {
        assertLinear(
                "reports",
                N,
                n -> {
                    Budget game = Budget.root("game");
                    List<IntList> lists = holders(game, n, aBudgetEach);
                    return () -> {
                        MemorySnapshot before = MemorySnapshot.of(game);
                        lists.subList(0, n / 2).forEach(IntList::release);
                        MemorySnapshot after =
                                MemorySnapshot.fromJson(MemorySnapshot.of(game).toJson());
                        after.budgets().forEach(budget -> after.budget(budget.path()));
                        after.toText();
                        after.since(before).toText();
                        after.since(before).toJson();
                        PageData.of("game", after, null);
                        Reference.reachabilityFence(lists);
                    };
                });
    }

    @Test
    void aSampleOfMoreBudgetsThanAreFollowed() {
        assertLinear(
                "a sample",
                3 * N,
                n -> {
                    Budget game = Budget.root("game");
                    holders(game, n, true);
                    return () -> new MemoryTimeline(game).sample(0);
                });
    }

    private static List<IntList> holders(Budget top, int count, boolean aBudgetEach) {
        List<IntList> lists = new ArrayList<>();
        for (int number = 0; number < count; number++) {
            IntList list =
                    IntList.fixed(1 + number % 50, aBudgetEach ? top.child("zone" + number) : top);
            list.setName("list" + number);
            lists.add(list);
        }
        return lists;
    }
}
