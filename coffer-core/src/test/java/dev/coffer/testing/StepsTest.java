package dev.coffer.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.sequence.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class StepsTest {
    @Test
    void passesLinearAndConstantWork() {
        Steps.assertLinear("appending", 200, n -> times(n, new IntList()::add));
        Steps.assertConstant("a read", 200, n -> IntList.of(new int[n])::getLast);
    }

    @Test
    void seesLoopsCopiesFillsAndTheSearchesOfTheJdk() {
        assertQuadratic(n -> times(n, i -> times(n, j -> {}).run()));
        assertQuadratic(n -> times(n, i -> List.of(new long[n])));
        assertQuadratic(
                n -> {
                    IntList list = new IntList();
                    return times(n, i -> list.add(0, i));
                });
        assertQuadratic(
                n -> {
                    long[] array = new long[n];
                    return times(n, i -> Arrays.fill(array, i, n, 1L));
                });
        assertQuadratic(
                n -> {
                    List<Integer> list = new ArrayList<>();
                    return times(n, i -> list.add(list.indexOf(i)));
                });
        assertQuadratic(
                n -> {
                    List<Integer> list = new ArrayList<>();
                    return times(n, i -> list.add(0, i));
                });
        assertThrows(
                AssertionError.class,
                () -> Steps.assertConstant("a loop", 200, n -> times(n, i -> {})));
    }

    private static void assertQuadratic(Steps.Job job) {
        assertThrows(AssertionError.class, () -> Steps.assertLinear("it", 200, job));
    }

    private static Runnable times(int count, IntConsumer step) {
        return () -> {
            for (int i = 0; i < count; i++) {
                step.accept(i);
            }
        };
    }
}
