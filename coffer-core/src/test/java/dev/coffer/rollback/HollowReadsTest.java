package dev.coffer.rollback;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Interrogation;
import dev.coffer.contract.Subject;
import dev.coffer.contract.Subjects;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.Tracking;
import dev.coffer.internal.strings.Pools;
import dev.coffer.memory.Container;
import dev.coffer.sequence.IntList;
import dev.coffer.text.StringPool;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A container whose contents are elsewhere never answers as if it were empty. */
class HollowReadsTest {
    private static final String OTHER_SPECIALISATIONS =
            ".*(Byte|Short|Char|Long|Float|Double|Object(?!Pool|Lru)).*";

    @Test
    void everyUseOfAHollowContainerThrows() {
        Interrogation interrogation = new Interrogation(Tracking::hollow);
        Subjects.chosen().forEach(interrogation::question);
        interrogation.question(HollowReadsTest::strings, StringPool::release, Pools::tableOf);
        assertEquals("", interrogation.answers());
    }

    /** Both gates pass through the same guards, so one class of each family is enough. */
    @Test
    void everyUseOfAWithdrawnContainerThrows() {
        Interrogation interrogation = new Interrogation(Guards::withdraw);
        Subjects.chosen().stream()
                .filter(subject -> !subject.title().matches(OTHER_SPECIALISATIONS))
                .forEach(interrogation::question);
        assertEquals("", interrogation.answers());
    }

    @Test
    void aContainerThatAnswersIsFound() {
        Interrogation interrogation = new Interrogation(container -> {});
        interrogation.question(() -> IntList.of(1, 2), IntList::release, list -> list);
        for (String use :
                List.of(
                        "IntList.contains(int)",
                        "ListView.size()",
                        "IntList.equals(Object)",
                        " given IntList")) {
            assertTrue(interrogation.answers().contains(use), use);
        }
    }

    @Test
    void aHollowContainerCanStillBeReported() {
        for (Subject<?> subject : Subjects.chosen()) {
            Container<?> container = subject.filled(subject.plain(), 3);
            container.setName("kept");
            container.release();
            Tracking.hollow(Interrogation.coreOf(container));
            assertEquals("kept", container.name());
            assertEquals(subject.plain(), container.allocator());
            assertEquals(0, container.storageBytes());
        }
    }

    private static StringPool strings() {
        StringPool pool = new StringPool();
        pool.intern("0");
        pool.intern("1");
        return pool;
    }
}
