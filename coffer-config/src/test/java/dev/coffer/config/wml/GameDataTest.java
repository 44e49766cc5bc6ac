package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares with what the game made of its own data, which is GPL and so is kept elsewhere. */
@EnabledIfEnvironmentVariable(named = "COFFER_WESNOTH", matches = ".+")
class GameDataTest {
    private static Path archive(String path) {
        return Path.of(System.getenv("COFFER_WESNOTH"), path);
    }

    static List<String> loads() throws IOException {
        return Files.readAllLines(archive("expected/defines.tsv"));
    }

    @ParameterizedTest
    @MethodSource("loads")
    void reproducesTheGamesOutput(String load) throws IOException {
        List<String> fields = List.of(load.strip().split("[\t,]"));
        WmlOptions options =
                WmlOptions.defaults()
                        .withData(archive("data"))
                        .withDefines(fields.subList(1, fields.size()));
        String expected =
                Files.readString(archive("expected/" + fields.get(0) + ".cfg"), ISO_8859_1);

        assertSameText(expected, Trips.read(archive("data/_main.cfg"), options));
        assertSameText(expected, Trips.parse(expected));
    }

    @ParameterizedTest
    @ValueSource(strings = {"clash-4p-turn14.gz", "hamlets-2p-turn10.gz"})
    void readsSavedGames(String name) throws IOException {
        String written = Trips.read(archive("saves/" + name), WmlOptions.defaults());

        assertTrue(written.contains("\n[replay]\n"));
        assertSameText(written, Trips.parse(written));
    }

    @Test
    void readsACampaignAloneWithTheCoreMacros() throws IOException {
        WmlOptions options =
                WmlOptions.defaults()
                        .withData(archive("data"))
                        .withCoreMacros(true)
                        .withDefines(List.of("CAMPAIGN_LIBERTY", "NORMAL"));

        String written = Trips.read(archive("data/campaigns/Liberty"), options);

        assertTrue(written.contains("\n[scenario]\n"));
        assertFalse(written.contains("\n[terrain_type]\n"));
    }

    @Test
    void anAddOnSeesTheMacrosOfTheWholeGame(@TempDir Path folder) throws IOException {
        Path era =
                Files.writeString(
                        folder.resolve("era.cfg"),
                        "[era]\n{RANDOM_SIDE}\n{QUICK_4MP_LEADERS}\n[/era]\n");
        List<String> warnings = new ArrayList<>();
        WmlOptions options =
                WmlOptions.defaults()
                        .withData(archive("data"))
                        .withCoreMacros(true)
                        .withDefines(List.of("MULTIPLAYER"))
                        .withWarnings(warnings::add);

        String written = Trips.read(era, options);

        assertTrue(written.startsWith("[era]\n\t[multiplayer_side]\n\t\tid=\"Random\"\n"), written);
        assertTrue(written.contains("quick_4mp_leaders") && written.endsWith("[/era]\n"), written);
        assertEquals(List.of(), warnings);
    }

    /** Shows only the first difference, since the texts run to megabytes. */
    private static void assertSameText(String expected, String actual) {
        int at = Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
        if (at >= 0) {
            assertEquals(around(expected, at), around(actual, at), "at byte " + at);
        }
    }

    private static String around(String text, int at) {
        return text.substring(Math.max(0, at - 150), Math.min(text.length(), at + 100));
    }
}
