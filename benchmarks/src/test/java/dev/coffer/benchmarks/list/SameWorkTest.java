package dev.coffer.benchmarks.list;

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
import dev.coffer.benchmarks.Work;
import org.junit.jupiter.params.provider.EnumSource;

class SameWorkTest {
    @ParameterizedTest
    @EnumSource(Library.class)
    void everyLibraryGivesTheJdksAnswers(Library library) {
        assertEquals(answers(Library.JDK), answers(library));
    }

    private static List<Integer> answers(Library library) {
        ListBenchmark lists = new ListBenchmark();
        lists.library = library;
        lists.size = 1000;
        lists.prepare();
        Work work = new Work();
        return List.of(lists.shift(work), lists.get(work), lists.search(work), lists.refill(work), lists.scan(work), lists.append(work));
    }
}
