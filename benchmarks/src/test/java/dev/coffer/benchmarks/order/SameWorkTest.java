package dev.coffer.benchmarks.order;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"long set", "int map", "String set"})
    void everyLibraryEndsInTheOrderThatTheJdkDoes(String type) {
        for (String size : List.of(Crowd.TINY, "500")) {
            List<Long> expected = results(Crowd.of(type, "JDK", size));
            assertEquals(List.of((long) Crowd.OPERATIONS, 0L), expected.subList(0, 2));
            assertEquals(expected.size(), expected.stream().distinct().count());
            assertEquals(expected, results(Crowd.of(type, "Coffer", size)));
            assertEquals(expected, results(Crowd.of(type, "fastutil", size)));
        }
    }

    private static List<Long> results(Crowd<?> crowd) {
        List<Long> results =
                new ArrayList<>(List.of(crowd.lookUp(true), crowd.lookUp(false), crowd.walk()));
        crowd.move();
        results.add(crowd.walk());
        crowd.build();
        crowd.cycle();
        results.add(crowd.walk());
        return results;
    }
}
