package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.contract.Interrogation;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.Tracking;
import org.junit.jupiter.api.Test;

/** An off-heap container whose contents are elsewhere never answers as if it were empty. */
class HollowReadsTest {
    @Test
    void everyUseOfAHollowContainerThrows() {
        assertEquals("", answersTo(new Interrogation(Tracking::hollow)));
    }

    @Test
    void everyUseOfAWithdrawnContainerThrows() {
        assertEquals("", answersTo(new Interrogation(Guards::withdraw)));
    }

    private static String answersTo(Interrogation interrogation) {
        for (String name : TwinSubject.names().toList()) {
            try (TwinSubject<?> subject = TwinSubject.of(name)) {
                interrogation.question(subject);
            }
        }
        return interrogation.answers();
    }
}
