package dev.coffer.benchmarks.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.benchmarks.Library;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A comparison means something only if every library does the same work. */
class SameWorkTest {
    static Stream<Named<KeyType<?>>> types() {
        List<Named<KeyType<?>>> types =
                new ArrayList<>(List.of(Named.of("String", KeyType.named("String"))));
        for (String keys : List.of("long", "int")) {
            for (KeyPattern pattern : KeyPattern.values()) {
                types.add(Named.of(keys + " " + pattern, KeyType.named(keys, pattern)));
            }
        }
        return types.stream();
    }

    @ParameterizedTest
    @MethodSource("types")
    void everyLibraryGivesTheJdksAnswers(KeyType<?> type) {
        List<Long> expected = answers(type, Library.JDK);
        assertTrue(expected.get(0) >= Workload.STEPS, "every hit finds a value");
        for (Library library : Library.values()) {
            assertEquals(expected, answers(type, library), library.title());
        }
    }

    @ParameterizedTest
    @MethodSource("types")
    void aWalkByCursorSeesWhatAScanDoes(KeyType<?> type) {
        for (Library library : List.of(Library.COFFER, Library.FASTUTIL)) {
            assertEquals(
                    workload(type, Library.JDK, Workload.Kind.ITERATE).run(),
                    workload(type, library, Workload.Kind.CURSOR_WALK).run());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPatternsKeysAreDistinctAtEveryWidth(KeyPattern pattern) {
        int[] numbers = IntStream.range(0, 65_536).toArray();
        for (int size : new int[] {1000, 60_000}) {
            assertEquals(numbers.length, pattern.keys(numbers, size, Long.SIZE).distinct().count());
            assertEquals(
                    numbers.length,
                    pattern.keys(numbers, size, Integer.SIZE)
                            .mapToInt(key -> (int) key)
                            .distinct()
                            .count());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RANDOM", "IDS"})
    void everyLibrarysSmallMapsGiveTheJdksAnswers(KeyPattern pattern) {
        for (String keys : List.of("long", "int")) {
            KeyType<?> type = KeyType.named(keys, pattern);
            long expected = new SmallMapWork<>(type, Library.JDK, 8).hit();
            assertTrue(expected >= SmallMapWork.LOOK_UPS);
            for (Library library : Library.values()) {
                assertEquals(expected, new SmallMapWork<>(type, library, 8).hit());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "long, ids with gaps",
        "int, ids with gaps",
        "long, sliding window",
        "int, sliding window"
    })
    void idsTakeFewerBytesThanInEclipseOverADoubling(String keys, String pattern) {
        assertTrue(
                MapFootprint.bytesPerEntry(keys, pattern, Library.COFFER, 1000)
                        < MapFootprint.bytesPerEntry(keys, pattern, Library.ECLIPSE, 1000));
    }

    @ParameterizedTest
    @ValueSource(strings = {"long", "String"})
    void batchesGiveTheJdksAnswers(String keys) {
        for (Workload.Kind kind : List.of(Workload.Kind.HIT, Workload.Kind.MISS)) {
            assertEquals(
                    workload(KeyType.named(keys), Library.JDK, kind).run(),
                    new Workload<>(KeyType.batched(keys), Library.COFFER, 1000, kind).run());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"long", "int"})
    void cofferTakesNoMoreBytesThanFastutilAtAnySize(String keys) {
        for (int entries = 500; entries < 200_000; entries += entries / 5) {
            assertTrue(
                    MapFootprint.bytes(KeyType.named(keys), Library.COFFER, entries)
                            <= MapFootprint.bytes(KeyType.named(keys), Library.FASTUTIL, entries),
                    entries + " entries");
        }
    }

    private static List<Long> answers(KeyType<?> type, Library library) {
        List<Long> answers =
                new ArrayList<>(List.of(workload(type, library, Workload.Kind.HIT).run()));
        if (type.pattern() == KeyPattern.RANDOM || type.pattern() == KeyPattern.IDS) {
            assertEquals(
                    0, workload(type, library, Workload.Kind.MISS).run(), "no miss finds a value");
            assertEquals(
                    answers.getFirst(), workload(type, library, Workload.Kind.DEPENDENT_HIT).run());
            Workload<?> churned = workload(type, library, Workload.Kind.CHURN);
            churned.run();
            answers.add(churned.iterate());
            answers.add(workload(type, library, Workload.Kind.HIT_IN_ORDER).run());
        }
        answers.add(workload(type, library, Workload.Kind.ITERATE).run());
        return answers;
    }

    private static Workload<?> workload(KeyType<?> type, Library library, Workload.Kind kind) {
        return new Workload<>(type, library, 1000, kind);
    }
}
