package dev.coffer.benchmarks.list;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Work;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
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
        return List.of(
                lists.shift(work),
                lists.get(work),
                lists.search(work),
                lists.refill(work),
                lists.scan(work),
                lists.append(work));
    }
}
