package dev.coffer.exhaustion;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Subjects;
import dev.coffer.memory.Budget;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** An {@link OutOfMemoryError} leaves everything whole, usable and exactly counted. */
class FullHeapTest {
    static final class Everything {
        private Everything() {}

        public static void main(String[] arguments) {
            FullHeap.play(
                    Stream.concat(
                            Stream.of(Supply.Kind.values()).flatMap(Everything::on),
                            Stream.of(new Trial("Budget: child", true, OtherScenes::childBudget))));
        }

        private static Stream<Trial> on(Supply.Kind kind) {
            return Stream.concat(
                    Subjects.all().stream()
                            .flatMap(subject -> ContainerScenes.trials(subject, kind)),
                    OtherScenes.trials(kind));
        }
    }

    static final class Careless {
        private Careless() {}

        public static void main(String[] arguments) {
            System.clearProperty("subjects");
            FullHeap.play(
                    Stream.of(
                            new Trial("Careless", false, Careless::chargesFirst),
                            new Trial("Idle", false, () -> new Scene(() -> {}, () -> 0, () -> 0))));
        }

        private static Scene chargesFirst() {
            Budget budget = Budget.root("test");
            long[][] kept = new long[1][];
            Runnable operation =
                    () -> {
                        budget.charge(800);
                        kept[0] = new long[100];
                    };
            return new Scene(operation, budget::bytes, () -> kept[0].length);
        }
    }

    @Test
    void everythingStaysWhole() throws Exception {
        FullHeap.assertPasses(Everything.class);
    }

    @Test
    void anOperationThatChargesFirstOrNeverAllocatesIsCaught() throws Exception {
        String output = FullHeap.outputOf(Careless.class);
        assertTrue(output.contains("it changed") && output.contains("never too full"), output);
        assertTrue(output.contains("2 failed"), output);
    }
}
