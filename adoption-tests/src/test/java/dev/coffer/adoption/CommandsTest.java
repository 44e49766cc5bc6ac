package dev.coffer.adoption;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.cli.Coffer;
import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses the manual's command lines as the command would. Most name files, so none is run. */
class CommandsTest {
    private static final Pattern CALL = Pattern.compile("(?:\\./coffer|coffer\\.jar) (.*)");
    private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");

    static Stream<String> argumentLists() throws IOException {
        return Page.manual().stream()
                .flatMap(page -> page.all(FencedCodeBlock.class).stream())
                .filter(block -> block.getInfo().equals("sh"))
                .flatMap(block -> block.getLiteral().replace("\\\n", " ").lines())
                .map(CALL::matcher)
                .filter(Matcher::find)
                .map(call -> call.group(1));
    }

    @ParameterizedTest
    @MethodSource("argumentLists")
    void parses(String arguments) {
        ParseResult parsed = new CommandLine(Coffer.class).parseArgs(words(arguments));
        assertFalse(parsed.subcommands().isEmpty() && !parsed.isUsageHelpRequested());
    }

    @ParameterizedTest
    @ValueSource(strings = {"live", "life --steps 3", "skirmish --units many", "config pack"})
    void aWrongCommandLineFails(String arguments) {
        assertThrows(ParameterException.class, () -> parses(arguments));
    }

    @Test
    void wordsAreSplitAsByAShell() {
        assertEquals(List.of("query", "a # b", "c"), List.of(words("query 'a # b' c  # why")));
    }

    private static String[] words(String arguments) {
        return WORD.matcher(arguments)
                .results()
                .map(MatchResult::group)
                .takeWhile(word -> !word.matches("[#|>].*"))
                .map(word -> word.replaceAll("^['\"]|['\"]$", ""))
                .toArray(String[]::new);
    }
}
