package dev.coffer.benchmarks.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.benchmarks.Library;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A comparison means something only if every library does the same work. */
class SameWorkTest {
    @ParameterizedTest
    @ValueSource(strings = {"long", "int", "String"})
    void everyLibraryGivesTheJdksAnswers(String keys) {
        List<Long> expected = answers(keys, Library.JDK);
        assertTrue(expected.get(0) >= Workload.STEPS, "every hit finds a value");
        assertEquals(0, expected.get(1), "no miss does");
        for (Library library : Library.values()) {
            assertEquals(expected, answers(keys, library), library.title());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"long", "String"})
    void batchesGiveTheJdksAnswers(String keys) {
        for (Workload.Kind kind : List.of(Workload.Kind.HIT, Workload.Kind.MISS)) {
            assertEquals(
                    workload(keys, Library.JDK, kind).lookUp(),
                    new Workload<>(KeyType.batched(keys), Library.COFFER, 1000, kind).lookUp());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"long", "int"})
    void cofferTakesNoMoreBytesThanFastutilAtAnySize(String keys) {
        for (int entries = 500; entries < 200_000; entries += entries / 5) {
            assertTrue(
                    MapFootprint.bytes(keys, Library.COFFER, entries)
                            <= MapFootprint.bytes(keys, Library.FASTUTIL, entries),
                    entries + " entries");
        }
    }

    private static List<Long> answers(String keys, Library library) {
        Workload<?> churned = workload(keys, library, Workload.Kind.CHURN);
        churned.churn();
        return List.of(
                workload(keys, library, Workload.Kind.HIT).lookUp(),
                workload(keys, library, Workload.Kind.MISS).lookUp(),
                workload(keys, library, Workload.Kind.ITERATE).iterate(),
                churned.iterate());
    }

    private static Workload<?> workload(String keys, Library library, Workload.Kind kind) {
        return new Workload<>(KeyType.named(keys), library, 1000, kind);
    }
}
