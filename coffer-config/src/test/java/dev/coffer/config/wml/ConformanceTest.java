package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the cases that record what the game does. */
class ConformanceTest {
    private static final Path CASES = Path.of("src/test/resources/wml/cases");

    /** The game's accidents that are not copied, as {@code docs/wml.md} lists them. */
    private static final Set<String> DIFFERENT =
            Set.of(
                    "pp-quirk-domain-leading-call",
                    "pp-quirk-error-inside-argument",
                    "pp-quirk-multiline-call",
                    "pp-quirk-optional-default-order",
                    "pp-quirk-textdomain-skipped");

    /** Words in the game's error, and those that give the same cause in ours. */
    private static final String[][] GISTS = {
        {"does not expect any", "takes no arguments"},
        {"arguments, but has", "but was given"},
        {"is missing", "is missing"},
        {"substitution not terminated", "call is never closed"},
        {"No macro name", "names no macro"},
        {"No macro or file", "names no macro or file"},
        {"Unterminated preprocessor definition", "#define is never closed"},
        {"Unexpected #enddef", "unexpected #enddef"},
        {"Unexpected #endif", "unexpected #endif"},
        {"Unexpected #else", "#else"},
        {"Quoted string not", "quoted string is never closed"},
        {"Unterminated quoted", "string is never closed"},
        {"Verbatim string", "raw string is never closed"},
        {"#error", "#error no wind"},
        {"#ifndef not terminated", "never closed by #endif"},
        {"#ifnver operator", "operator"},
        {"should not require", "has some"},
        {"Undefined macro", "is undefined"},
        {"Too many", "nest past"},
        {"invalid closing tag", "does not match"},
        {"Nested quoted", "nested quoted"},
        {"Unterminated #arg", "#endarg"},
        {"argument not terminated", "argument is never closed"},
        {"containing whitespace", "has a space"},
        {"tag name", "expected a tag name"},
        {"Missing closing tag", "] is never closed"},
        {"after variable name", "expected = or a comma"},
        {"Empty variable", "empty key"},
        {"at line start", "expected a [tag] or a key"},
        {"Unexpected closing tag", "has no opening tag"},
        {"Unterminated [element]", "expected ]"},
    };

    static List<String> rawCases() throws IOException {
        return casesWithout("pp-");
    }

    static List<String> preprocessedCases() throws IOException {
        return casesWithout("direct-");
    }

    private static List<String> casesWithout(String prefix) throws IOException {
        try (Stream<Path> files = Files.list(CASES)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".cfg") && !name.startsWith(prefix))
                    .map(name -> name.replace(".cfg", ""))
                    .filter(name -> !DIFFERENT.contains(name))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("rawCases")
    void parses(String name) throws IOException {
        check(name, WmlOptions.defaults().withRaw(true));
    }

    @ParameterizedTest
    @MethodSource("preprocessedCases")
    void preprocesses(String name) throws IOException {
        List<String> defines =
                has(name, "defines")
                        ? List.of(text(name, "defines").strip().split("[,\\s]+"))
                        : List.of();
        check(
                name,
                WmlOptions.defaults()
                        .withData(CASES.resolve("data-root"))
                        .withUserData(CASES.resolve("user-root"))
                        .withDefines(defines));
    }

    private static void check(String name, WmlOptions options) throws IOException {
        Path input = CASES.resolve(name + ".cfg");
        if (has(name, "error")) {
            String theirs = text(name, "error");
            String gist =
                    Arrays.stream(GISTS)
                            .filter(pair -> theirs.contains(pair[0]))
                            .findFirst()
                            .orElseThrow()[1];
            Trips.assertMentions(
                    assertThrows(WmlException.class, () -> Trips.read(input, options), name), gist);
            return;
        }
        List<String> warnings = new ArrayList<>();
        assertEquals(
                text(name, "expected"),
                Trips.read(input, options.withWarnings(warnings::add)),
                name);
        if (!name.startsWith("pp-quirk-")) {
            assertEquals(has(name, "warning"), !warnings.isEmpty(), name + warnings);
        }
    }

    private static boolean has(String name, String extension) {
        return Files.exists(CASES.resolve(name + "." + extension));
    }

    private static String text(String name, String extension) throws IOException {
        return Files.readString(CASES.resolve(name + "." + extension), ISO_8859_1);
    }
}
