package dev.coffer.adoption;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every Java sample in the manual, and shows that each kind of wrong sample fails. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SamplesTest {
    @TempDir Path scratch;

    static Stream<Page> pagesWithSamples() throws IOException {
        return Page.manual().stream().filter(page -> !Sample.on(page).isEmpty());
    }

    @ParameterizedTest
    @MethodSource("pagesWithSamples")
    void samplesDoWhatThePageSays(Page page) throws Exception {
        SampleRunner.check(page, scratch);
    }

    @Test
    void noSampleEscapesByItsLabel() throws IOException {
        Set<String> languages = Set.of("java", "kotlin", "sh", "text", "xml", "json", "");
        for (Page page : Page.manual()) {
            List<FencedCodeBlock> blocks = page.all(FencedCodeBlock.class);
            for (FencedCodeBlock block : blocks) {
                boolean unlabelledJava =
                        block.getInfo().isEmpty() && block.getLiteral().contains(");");
                assertTrue(
                        languages.contains(block.getInfo()) && !unlabelledJava,
                        page.place(block, 0) + ": label this as one of " + languages);
            }
            assertEquals(
                    Files.readString(page.file()).lines().filter("```java"::equals).count(),
                    blocks.stream().filter(block -> block.getInfo().equals("java")).count(),
                    page + " has a sample inside other markup");
        }
    }

    @Test
    void aSampleThatDoesNotCompileFails() {
        assertFails("page.md:3: cannot find symbol", java("int a;\nnew IntList().push(1);"));
    }

    @Test
    void aSampleThatThrowsFails() {
        assertFails(
                "page.md:5: java.util.NoSuchElementException",
                java("var map = new IntIntMap();") + java("map.get(1);"));
    }

    @Test
    void aWrongValueInACommentFails() {
        assertFails("expected: <3> but was: <2>", java("IntList.of(4, 5).size();  // 3"));
        assertFails("expected: <true>", java("boolean b = IntList.of(4).isEmpty();  // true; so"));
    }

    @Test
    void wrongOutputFails() {
        String sample = java("System.out.println(1);\nSystem.out.println(2);");
        assertFails("page.md:5: the sample printed", sample + "```text\n1\n```\n");
        assertFails("page.md:6: the sample printed", sample + "In part:\n```text\n3\n```\n");
    }

    @Test
    void hiddenCodeAndMainMethodsRun() {
        assertFails("page.md:2: ", "<!-- java\nassertEquals(1, 2);\n-->\n");
        assertFails(
                "page.md:4: java.lang.Error",
                java("class A {\n public static void main(String[] a) {\n throw new Error();}\n}"));
    }

    @Test
    void aMissingImportFails() {
        assertFails("IntList", java("import dev.coffer.Cursor;\nnew IntList();"));
    }

    @Test
    void aSampleForCoreMustSuitJava17() {
        assertFails("cannot find symbol", java("Math.clamp(1, 2, 3);"));
    }

    private static String java(String code) {
        return "```java\n" + code + "\n```\n";
    }

    private void assertFails(String expected, String markdown) {
        Page page = Page.of(markdown);
        String message =
                assertThrows(AssertionError.class, () -> SampleRunner.check(page, scratch))
                        .getMessage();
        assertTrue(message.contains(expected), message);
    }
}
