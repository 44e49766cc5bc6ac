package dev.coffer.benchmarks.hash;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import dev.coffer.benchmarks.Library;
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
    @ValueSource(strings = {"long", "int"})
    void cofferTakesNoMoreBytesThanFastutilAtAnySize(String keys) {
        for (int entries = 500; entries < 200_000; entries += entries / 5) {
            assertTrue(MapFootprint.bytes(keys, Library.COFFER, entries) <= MapFootprint.bytes(keys, Library.FASTUTIL, entries), entries + " entries");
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
