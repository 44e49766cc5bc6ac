package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.coffer.memory.Budget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jol.info.GraphLayout;

/**
 * Runs on {@code pc/1.21.4} of the npm package {@code minecraft-data}, which is no part of Coffer.
 */
@EnabledIfEnvironmentVariable(named = "COFFER_MINECRAFT_DATA", matches = ".+")
class RealJsonTest {
    @TempDir Path folder;

    private final Path data = Path.of(System.getenv("COFFER_MINECRAFT_DATA"));

    @Test
    void everyTokenComesBackFromLittleMemory() throws IOException {
        Config root = JsonConfig.read(data);
        assertEquals(17, root.childCount());
        for (Config file : root.children()) {
            assertEquals(
                    tokensOf(Files.readString(data.resolve(file.tag() + ".json"))),
                    tokensOf(JsonConfig.toText(file)));
        }
        long retained = GraphLayout.parseInstance(root).totalSize();
        assertTrue(retained <= 1_100_000, "it takes " + retained);
    }

    @Test
    void tenTimesAsMuchLoadsUnderEightMegabytes() throws IOException {
        String text = JsonConfig.toText(JsonConfig.read(data));
        List<String> copies = new ArrayList<>();
        for (int copy = 0; copy < 10; copy++) {
            // Each has keys and strings of its own, or sharing would make this too easy.
            copies.add(text.replaceAll("([{,:\\[]\")(?=\\w)", "$1" + copy));
            Files.writeString(folder.resolve(copy + ".json"), copies.get(copy));
        }
        Budget budget = Budget.root("config", 8_000_000);
        try (ConfigStore store = new ConfigStore(budget)) {
            Config root = JsonConfig.read(folder, store);
            for (int copy = 0; copy < 10; copy++) {
                assertEquals(copies.get(copy), JsonConfig.toText(root.child(copy)));
            }
            assertEquals(0, budget.refusalCount());
        }
    }

    private static List<String> tokensOf(String text) throws IOException {
        List<String> tokens = new ArrayList<>();
        try (JsonParser parser = new JsonFactory().createParser(text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                tokens.add(token + " " + parser.getText());
            }
        }
        return tokens;
    }
}
