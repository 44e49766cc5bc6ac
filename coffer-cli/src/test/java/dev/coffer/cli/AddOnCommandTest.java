package dev.coffer.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the author of a Wesnoth add-on meets in {@code coffer config print}. */
class AddOnCommandTest {
    @TempDir Path folder;

    @Test
    void anEraUsesTheMacrosOfTheGamesOwnEras() throws IOException {
        file("game/_main.cfg", "{core/macros}\n{multiplayer/eras.cfg}\n");
        file("game/core/macros/none.cfg", "");
        file(
                "game/multiplayer/eras.cfg",
                "#define RANDOM_SIDE\n[side]\n[/side]\n#enddef\n[era]\nid=own\n[/era]\n");
        String era =
                file("Era/_main.cfg", "#ifdef MULTIPLAYER\n[era]\n{RANDOM_SIDE}\n[/era]\n#endif\n");
        assertEquals(
                new Outcome(0, "[era]\n\t[side]\n\t[/side]\n[/era]\n", ""),
                print(
                        era,
                        "--data",
                        folder.resolve("game").toString(),
                        "--core-macros",
                        "--define",
                        "MULTIPLAYER"));
    }

    @Test
    void repeatsOfOneWarningDoNotHideAnother() throws IOException {
        String file =
                file(
                        "a.cfg",
                        "#define OLD\n#deprecated 1 Write it out.\n#enddef\n#define BOAT\n#enddef\n"
                                + "{OLD}".repeat(1000)
                                + "\n{OLD}\n{BOAT ORAS=6}\n");
        assertEquals(
                List.of(
                        file + ":6: macro OLD is deprecated: Write it out. (1,001 times)",
                        "    also at " + file + ":7",
                        file + ":8: macro BOAT has no optional parameter 'ORAS'"),
                print(file).err().lines().toList());
    }

    @ParameterizedTest
    @CsvSource({"11, 11, also at", "12, 12, and elsewhere", "3000, 12, and elsewhere"})
    void aWarningNamesOnlyItsFirstLines(int repeats, int lines, String last) throws IOException {
        List<String> said =
                print(file("a.cfg", "#warning x\n".repeat(repeats))).err().lines().toList();
        assertEquals(lines, said.size());
        assertTrue(said.getLast().contains(last), said.getLast());
    }

    @Test
    void warningsComeBeforeAnError() throws IOException {
        String file = file("a.cfg", "#warning x\n#error y\n");
        assertEquals(new Outcome(1, "", file + ":1: #warning x"), firstLineOf(print(file)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "#arg TAIL\n\"!\"#endarg\n",
                "#deprecated 1 Old.\n",
                "#arg A\n#endarg\n#arg B\n#endarg\n"
            })
    void definedAtGivesTheLineOfTheDefine(String start) throws IOException {
        String macro = "\n#define HAIL\n" + start + "k=ahoy\n#enddef\n";
        String called = file("a.cfg", macro + "{HAIL there}\n");
        assertTrue(print(called).err().contains("defined at " + called + ":2, takes"));
        String again = file("b.cfg", macro + macro);
        assertTrue(print(again).err().endsWith("defined at " + again + ":2\n"));
    }

    @ParameterizedTest
    @CsvSource({"ifdef, b", "ifndef, a", "ifhave, b", "ifnhave, a"})
    void aBareConditionalActsAsInTheGame(String directive, String key) throws IOException {
        Outcome outcome = print(file("a.cfg", "#" + directive + "\na=1\n#else\nb=1\n#endif\n"));
        assertEquals(key + "=1\n", outcome.out());
        assertTrue(outcome.err().contains(":1: #" + directive + " names nothing"), outcome.err());
    }

    @Test
    void aBareVersionTestFailsAsInTheGame() throws IOException {
        Outcome outcome = print(file("a.cfg", "#ifver\n#endif\n"));
        assertEquals(1, outcome.exitCode());
        assertTrue(outcome.err().contains("#ifver names nothing"), outcome.err());
    }

    @ParameterizedTest
    @ValueSource(strings = {"user", "user/data"})
    void theUserDataMayBeTheFolderAbove(String root) throws IOException {
        file("user/data/add-ons/Lib/_main.cfg", "k={CURRENT_FILE}\n");
        String mine = file("user/data/add-ons/Mine/_main.cfg", "{~add-ons/Lib}\n");
        assertEquals(
                new Outcome(0, "k=\"~add-ons/Lib/_main.cfg\"\n", ""),
                print(mine, "--user-data", folder.resolve(root).toString()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{~add-ons/Lib}\n", "#ifhave ~add-ons/Lib\n#endif\n"})
    void userDataThatIsWrongOrAbsentIsNamed(String text) throws IOException {
        String mine = file("add-ons/Mine/_main.cfg", text);
        String wrong = print(mine, "--user-data", folder.resolve("add-ons").toString()).err();
        assertTrue(wrong.contains("must hold add-ons or data/add-ons"), wrong);
        assertTrue(print(mine).err().contains("needs the user data root"));
    }

    private static Outcome firstLineOf(Outcome outcome) {
        return new Outcome(
                outcome.exitCode(), outcome.out(), outcome.err().lines().findFirst().orElse(""));
    }

    private String file(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text).toString();
    }

    private static Outcome print(String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Outcome outcome =
                Outcome.of(
                        new ConfigCommand(out),
                        Stream.concat(Stream.of("config", "print"), Stream.of(arguments))
                                .toArray(String[]::new));
        return new Outcome(outcome.exitCode(), out.toString(UTF_8), outcome.err());
    }
}
