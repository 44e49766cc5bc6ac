package dev.coffer.save;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.sequence.ListenerList;
import org.junit.jupiter.api.Test;

class LambdaSaveTest {
    @Test
    void theAdviceNamesTheInterface() {
        ListenerList<Runnable> listeners = new ListenerList<>();
        listeners.add(() -> {});
        String message =
                assertThrows(IllegalArgumentException.class, () -> Saves.toBytes(listeners))
                        .getMessage();
        assertTrue(message.contains("setCodec(Codec.of(Runnable.class, "), message);
    }
}
