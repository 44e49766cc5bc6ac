package dev.coffer.config.wml;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A text sees the macros that the game has when it comes to that text, and none of its tags. */
class CoreMacrosTest {
    @TempDir Path folder;

    private final List<String> warnings = new ArrayList<>();
    private WmlOptions options;

    @BeforeEach
    void layOutAGame() throws IOException {
        file(
                "data/_main.cfg",
                """
                #textdomain game
                [game]
                {core/macros}
                #ifdef MULTIPLAYER
                {eras.cfg}
                #endif
                {WRAP ({campaign})}
                #ifdef BROKEN
                title="{absent.cfg}"
                #endif
                #undef PRIVATE
                #define LAST
                3#enddef
                [/game]
                """);
        file(
                "data/core/macros/m.cfg",
                "#define GOLD\n1#enddef\n#define PRIVATE\n#enddef\n#define WRAP X\n{X}#enddef\n");
        file("data/eras.cfg", "#define SIDE\n_\"side\"#enddef\n[era]\n[/era]\n");
        file("data/campaign/_main.cfg", "#ifndef OWN\n#define OWN\n#enddef\ngold={GOLD}\n#endif\n");
        options =
                WmlOptions.defaults()
                        .withData(folder.resolve("data"))
                        .withCoreMacros(true)
                        .withWarnings(warnings::add);
    }

    @Test
    void anAddOnSeesWhatIsDefinedAtTheEnd() throws IOException {
        Path addOn =
                file(
                        "mod/a.cfg",
                        "a={GOLD}{LAST}\nb=_\"own\"\nc={SIDE}\n#ifdef PRIVATE\nd=1\n#endif\n");
        assertEquals(
                "a=13\nb=_\"own\"\n#textdomain game\nc=_\"side\"\n",
                Trips.read(addOn, options.withDefines(List.of("MULTIPLAYER"))));
        assertEquals(List.of(), warnings);
        Trips.assertMentions(
                assertThrows(WmlException.class, () -> Trips.read(addOn, options)),
                "'SIDE' is missing",
                "--define");
    }

    @Test
    void aPartOfTheGameDoesNotSeeItsOwnMacros() throws IOException {
        assertEquals("gold=1\n", Trips.read(folder.resolve("data/campaign"), options));
        assertEquals("gold=1\n", Trips.read(folder.resolve("data/campaign/_main.cfg"), options));
        assertEquals(List.of(), warnings);
    }

    @Test
    void aFaultInTheGamesDataIsAWarning() throws IOException {
        Path addOn = file("mod/a.cfg", "a=\"{GOLD}\"\n");
        assertEquals("a=1\n", Trips.read(addOn, options.withDefines(List.of("BROKEN"))));
        assertEquals(1, warnings.size());
        assertTrue(
                warnings.get(0).contains("_main.cfg:9: the game's data loads only"),
                warnings.get(0));
    }

    @Test
    void aParserErrorStillFindsItsLine() throws IOException {
        Path addOn = file("mod/a.cfg", "a={LAST}\n[/b]\n");
        WmlException error = assertThrows(WmlException.class, () -> Trips.read(addOn, options));
        assertEquals(addOn + ":2", error.file() + ":" + error.line());
    }

    @Test
    void theFolderAboveTheDataWorksOrIsNamed() throws IOException {
        Path addOn = file("mod/a.cfg", "a={LAST}\n");
        assertEquals("a=3\n", Trips.read(addOn, options.withData(folder)));
        Path include = file("mod/b.cfg", "{core/macros}\n");
        Trips.assertMentions(
                assertThrows(
                        WmlException.class,
                        () -> Trips.read(include, options.withData(folder).withCoreMacros(false))),
                "seems to be '" + folder.resolve("data"));
    }

    private Path file(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
