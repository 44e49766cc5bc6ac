package dev.coffer.benchmarks.deque;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Param;

class SameWorkTest {
    private final DequeBenchmark deques = new DequeBenchmark();
    private final Work work = new Work();

    @Test
    void everyLibraryGivesTheSameAnswers() throws NoSuchFieldException {
        check(DequeBenchmark.Queues::new, state -> deques.window(state, work));
        check(DequeBenchmark.Queues::new, state -> deques.queue(state, work));
        check(DequeBenchmark.Stacks::new, state -> deques.stack(state, work));
        check(DequeBenchmark.Indexed::new, state -> deques.get(state, work));
        check(DequeBenchmark.Walked::new, state -> deques.walk(state, work));
        for (String type : List.of("short", "byte")) {
            check(() -> narrow(type), state -> deques.narrowWindow(state, work));
            check(() -> narrow(type), state -> deques.narrowQueue(state, work));
        }
    }

    private static DequeBenchmark.Narrow narrow(String type) {
        DequeBenchmark.Narrow state = new DequeBenchmark.Narrow();
        state.type = type;
        return state;
    }

    private static <S extends DequeBenchmark.Filled> void check(
            Supplier<S> states, Function<S, Number> run) throws NoSuchFieldException {
        Function<String, List<Number>> answers =
                library -> {
                    S state = states.get();
                    state.fill(library);
                    return List.of(run.apply(state), run.apply(state), state.deque.removeFirst());
                };
        for (String library :
                states.get().getClass().getField("library").getAnnotation(Param.class).value()) {
            assertEquals(answers.apply("Coffer"), answers.apply(library), library);
        }
    }
}
