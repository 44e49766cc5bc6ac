package dev.coffer.config.wml;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.config.SymbolicLinks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Symbolic links and defines work or are refused. Neither silently takes the wrong branch. */
class LinksAndDefinesTest {
    @TempDir Path folder;

    private Path mine;
    private Path checkout;
    private WmlOptions options;

    @BeforeEach
    void layOutAnAddOn() throws IOException {
        mine = Files.createDirectories(folder.resolve("user/add-ons/Mine"));
        checkout = Files.createDirectories(folder.resolve("checkout/Lib"));
        Files.writeString(checkout.resolve("_main.cfg"), "lib={CURRENT_FILE}\n");
        options = WmlOptions.defaults().withUserData(folder.resolve("user"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Lib", "Lib/_main.cfg", "Lib/absent.cfg", "Gone", "Gone/_main.cfg"})
    void aLinkThatLeadsOutsideIsNamedWhateverLiesThere(String path) throws IOException {
        linkAddOns();
        for (String text : List.of("#ifhave @\n#endif\n", "#ifnhave @\n#endif\n", "{@}")) {
            Trips.assertMentions(
                    assertThrows(
                            WmlException.class, () -> read(text.replace("@", "~add-ons/" + path))),
                    mine.resolveSibling(Path.of(path).getName(0)) + "' leads outside the roots");
        }
    }

    @Test
    void linksIntoAnAllowedFolderWorkAsInTheGame() throws IOException {
        linkAddOns();
        options = options.withAllowedFolders(List.of(checkout.getParent()));
        assertEquals("k=1\n", read("#ifhave ~add-ons/Lib/_main.cfg\nk=1\n#endif\n"));
        assertEquals("k=1\n", read("#ifnhave ~add-ons/Lib/absent.cfg\nk=1\n#endif\n"));
        assertEquals("k=1\n", read("#ifnhave ~add-ons/Gone\nk=1\n#endif\n"));
        assertEquals("lib=\"~add-ons/Lib/_main.cfg\"\n", read("{~add-ons/Lib}"));
        SymbolicLinks.createOrSkip(
                Files.createDirectory(mine.resolve("all")).resolve("a"), checkout);
        assertEquals("lib=\"~add-ons/Mine/all/a/_main.cfg\"\n", read("{./all}"));
    }

    @Test
    void aLinkedDataFolderBelowTheRootIsNoRoot() throws IOException {
        Path above = Files.createDirectory(folder.resolve("above"));
        Files.createDirectories(checkout.resolve("add-ons"));
        SymbolicLinks.createOrSkip(above.resolve("data"), checkout);
        options = options.withUserData(above);
        Trips.assertMentions(
                assertThrows(WmlException.class, () -> read("{~_main.cfg}")),
                "leads outside the roots");
    }

    @Test
    void aLinkToItselfIsMissing() throws IOException {
        SymbolicLinks.createOrSkip(mine.resolve("loop"), Path.of("loop"));
        assertEquals("k=1\n", read("#ifnhave ./loop/a.cfg\nk=1\n#endif\n"));
    }

    @Test
    void aRootThatIsGivenThroughALinkStillNamesItsFiles() throws IOException {
        Path alias = SymbolicLinks.createOrSkip(folder.resolve("alias"), folder.resolve("user"));
        options = options.withUserData(alias);
        assertEquals("k=\"~add-ons/Mine\"\n", read("k={CURRENT_DIRECTORY}\n"));
    }

    @Test
    void aDefineCanGiveTheVersionOrAnyText() throws IOException {
        String gate = "#ifver WESNOTH_VERSION >= 1.18\nk=2\n#else\nk=1\n#endif\n";
        assertEquals("k=1\n", read(gate));
        options =
                options.withDefines(List.of("WESNOTH_VERSION=1.18.4", "GOLD = 100", "EMPTY=", ""));
        assertEquals("k=2\n", read(gate));
        assertEquals("k=100\n", read("#ifdef GOLD\nk={GOLD}{EMPTY}\n#endif\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WESNOTH_VERSION",
                "WESNOTH_VERSION=",
                "WESNOTH_VERSION=v1.18",
                "CURRENT_FILE=a.cfg",
                "CURRENT_DIRECTORY",
                "LEFT_BRACE=(",
                "RIGHT_BRACE",
                "EASY NORMAL",
                "{EASY}",
                "=1"
            })
    void aDefineThatCouldNotTakeEffectIsRefused(String define) {
        assertThrows(IllegalArgumentException.class, () -> options.withDefines(List.of(define)));
    }

    @Test
    void definesForRawTextAreWarnedOf() throws IOException {
        List<String> warnings = new ArrayList<>();
        options = options.withDefines(List.of("EASY")).withRaw(true).withWarnings(warnings::add);
        assertEquals("k=1\n", read("k=1\n"));
        assertEquals(1, warnings.size());
    }

    private void linkAddOns() throws IOException {
        SymbolicLinks.createOrSkip(mine.resolveSibling("Lib"), checkout);
        SymbolicLinks.createOrSkip(mine.resolveSibling("Gone"), checkout.resolveSibling("Gone"));
    }

    private String read(String text) throws IOException {
        return Trips.read(Files.writeString(mine.resolve("_main.cfg"), text), options);
    }
}
