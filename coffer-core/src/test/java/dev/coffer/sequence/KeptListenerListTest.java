package dev.coffer.sequence;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.save.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Every later version must read the kept file. {@code -Dsaves.write=true} writes a missing one. */
class KeptListenerListTest {
    private static final Path FILE = Path.of("src/test/resources/saves/listener-list-1.save");

    @Test
    void theKeptFileLoadsWithItsOrderAndPriorities() throws IOException {
        ListenerList<String> expected = new ListenerList<>();
        expected.addWithPriority("sound", Integer.MAX_VALUE);
        expected.add("score");
        expected.add("hud");
        expected.addWithPriority("log", -3);
        if (Boolean.getBoolean("saves.write") && !Files.exists(FILE)) {
            Saves.save(expected, FILE);
        }
        ListenerList<String> loaded = new ListenerList<>();
        Saves.load(FILE, loaded);
        assertEquals(expected, loaded);
        assertEquals(3, loaded.addWithPriority("replay", 0));
    }
}
