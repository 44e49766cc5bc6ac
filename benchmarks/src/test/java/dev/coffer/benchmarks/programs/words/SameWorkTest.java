package dev.coffer.benchmarks.programs.words;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    private static final WordsBenchmark.Summary EXPECTED =
            plainSummary(new WordsBenchmark().corpus);

    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "fastutil", "HPPC", "Eclipse", "JDK"})
    void eachIndexHoldsWhatPlainSetsDo(String library) {
        WordsBenchmark program = new WordsBenchmark();
        program.library = library;
        assertEquals(EXPECTED, program.wordIndex());
    }

    @Test
    void theTextIsVariedAndTheQueriesFindSomething() {
        assertTrue(
                EXPECTED.words() > 20_000
                        && EXPECTED.topCount() > 10_000
                        && EXPECTED.matches() > 500,
                EXPECTED.toString());
    }

    private static WordsBenchmark.Summary plainSummary(Corpus corpus) {
        Map<String, Integer> counts = new HashMap<>();
        Map<String, Set<Integer>> documents = new HashMap<>();
        for (int document = 0; document < corpus.documents.length; document++) {
            for (String word : words(corpus.documents[document])) {
                counts.merge(word, 1, Integer::sum);
                documents.computeIfAbsent(word, _ -> new HashSet<>()).add(document);
            }
        }
        int matches = 0;
        for (byte[] query : corpus.queries) {
            List<String> words = words(query);
            Set<Integer> both = new HashSet<>(documents.getOrDefault(words.getFirst(), Set.of()));
            both.retainAll(documents.getOrDefault(words.getLast(), Set.of()));
            matches += both.size();
        }
        return new WordsBenchmark.Summary(
                counts.size(),
                counts.values().stream().reduce(0, Math::max),
                documents.values().stream().mapToInt(Set::size).sum(),
                matches);
    }

    private static List<String> words(byte[] text) {
        return List.of(new String(text, StandardCharsets.UTF_8).strip().split(" ", -1));
    }
}
