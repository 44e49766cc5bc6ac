package dev.coffer.intrusive;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.coffer.memory.Budget;
import org.junit.jupiter.api.Test;

class IntrusiveCapacityTest {
    private static final class Member {
        final HashLink<Member> link = new HashLink<>(this);
    }

    @Test
    void withCapacityTakesItsBucketsNowAndGrowsLater() {
        Budget budget = Budget.root("test");
        IntrusiveSet<Member> set = IntrusiveSet.withCapacity(100, member -> member.link, budget);
        long requests = budget.allocationCount();
        assertFalse(set.isFixed());

        for (int count = 0; count < 100; count++) {
            set.add(new Member());
        }
        assertEquals(requests, budget.allocationCount());
        for (int count = 0; count < 400; count++) {
            set.add(new Member());
        }
        assertEquals(500, set.size());
    }
}
