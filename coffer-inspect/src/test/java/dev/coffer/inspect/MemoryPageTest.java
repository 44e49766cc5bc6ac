package dev.coffer.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.inspect.Chromium.Section;
import dev.coffer.inspect.Chromium.Visit;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryPageTest {
    private static final String BLUE = "#3568b8";
    private static final String TEAL = "#177e76";
    private static final String RED = "#c8382f";
    private static final String FREE = "#e4e9f0";

    private static final String IMAGE = "<img src=x onerror=alert(1)>";
    private static final String TEMPLATE = "{a} {b} {@c} {d|e} $1 @data@";

    private final Samples samples = new Samples();
    private final Budget game = Budget.root("game", 1 << 30);
    private final MemoryTimeline timeline = new MemoryTimeline(game);

    private Path page;

    @BeforeEach
    void choosePage(@TempDir Path folder) {
        page = folder.resolve("memory.html");
    }

    @Test
    void everySectionIsDrawn() throws Exception {
        Budget physics = game.child("physics", 16 << 10);
        timeline.sample(0);
        samples.fixedList(physics, "hits", 1010, 253);
        samples.heap(game, "meshes", 100);
        Samples.drop(() -> new Samples().fixedList(physics, "rays", 498, 0));
        timeline.sample(10);
        assertThrows(BudgetExceededException.class, () -> physics.charge(1 << 20));
        timeline.sample(20);
        MemoryPage.write("A match", MemorySnapshot.of(game), timeline, page);
        Map<String, Section> sections = openCleanly("A match").view().sections();

        assertShows(sections.get("totals").text(), "9.13 KiB", "of the 1 GiB limit", "2 KiB");
        Section treemap = sections.get("treemap");
        assertTrue(
                treemap.labels().containsAll(List.of("hits", "4 KiB", "meshes", "rays")),
                treemap::toString);
        assertEquals(
                List.of(1, 1, 1),
                List.of(BLUE, TEAL, RED).stream().map(treemap.fills()::get).toList());
        assertShows(
                treemap.tooltips().toString(),
                "game/physics/hits\nIntList\n4,096 bytes, 44% of all");

        List<String> opened = sections.get("afterClickOnTile").labels();
        assertTrue(opened.contains("hits") && !opened.contains("meshes"), opened::toString);
        assertTrue(sections.get("afterClickOnPath").labels().contains("meshes"));

        Section overTime = sections.get("timeline");
        assertShows(
                overTime.text(), "3 samples.", "Peak 6 KiB, 38% of the 16 KiB limit, 1 refusal");
        assertEquals(2, overTime.fills().get(BLUE));
        assertEquals(2, overTime.fills().get(RED));
        assertShows(overTime.tooltips().toString(), "Up to 6,144 bytes\nLimit 16,384");

        assertShows(sections.get("slack").text(), "25%", "1 KiB", "4 KiB", "3 KiB");
        assertShows(sections.get("advice").text(), "game/physics/hits", "oversized", "253", "320");
        Section heaps = sections.get("heaps");
        assertShows(heaps.text(), "100 blocks in 1 chunk", "1.56 KiB free in 100 gaps");
        assertEquals(List.of(100, 100), List.of(heaps.fills().get(TEAL), heaps.fills().get(FREE)));
        assertShows(heaps.tooltips().toString(), "Block\n16 bytes from offset", "Free\n16 bytes");
        assertShows(sections.get("leaks").text(), "game/physics/rays", "still charged", "2 KiB");
        assertShows(sections.get("live").text(), "game/meshes", "game/physics/hits");
        assertFalse(sections.values().toString().contains("Showing"));
    }

    @Test
    void namesStayText() throws Exception {
        // The path of this budget has "</script>" in it, though a budget's name can hold no slash.
        Budget closing = game.child("<").child("script>" + IMAGE);
        samples.fixedList(closing, IMAGE, 1000, 1);
        samples.fixedList(game.child(TEMPLATE), TEMPLATE, 1000, 1);
        samples.heap(game, "</script><!--<script>\u2028\ud800\u0007", 100);
        samples.fixedList(game, "w".repeat(100_000), 10, 1);
        Samples.drop(() -> new Samples().fixedList(game, IMAGE, 10, 0));
        timeline.sample(0);
        String title = "</title>" + IMAGE + "&amp;" + TEMPLATE;
        MemoryPage.write(title, MemorySnapshot.of(game), timeline, page);
        Visit visit = openCleanly(title);
        Map<String, Section> sections = visit.view().sections();

        assertFalse(visit.view().tags().contains("img"));
        String heap = "</script><!--<script>#u2028#uD800#u0007".replace('#', '\\');
        Section treemap = sections.get("treemap");
        assertTrue(treemap.labels().containsAll(List.of(IMAGE, TEMPLATE, heap)), treemap::toString);
        assertShows(
                treemap.tooltips().toString(),
                closing.path() + "/" + IMAGE,
                TEMPLATE + "/" + TEMPLATE,
                heap);
        assertShows(sections.get("timeline").text(), closing.path(), TEMPLATE);
        assertShows(sections.get("budgets").text(), closing.name(), TEMPLATE);
        assertShows(sections.get("advice").text(), IMAGE, TEMPLATE, "www...www");
        assertShows(sections.get("heaps").text(), heap);
        assertShows(sections.get("leaks").text(), IMAGE);
    }

    @Test
    void anEmptyBudgetWithNoTimelineSaysSo() throws Exception {
        MemoryPage.write("Empty", MemorySnapshot.of(game), page);
        Map<String, Section> sections = openCleanly("Empty").view().sections();
        assertShows(sections.get("treemap").text(), "Nothing is charged");
        assertShows(sections.get("timeline").text(), "No samples");
        assertShows(sections.get("leaks").text(), "Nothing was found");
    }

    @Test
    void aHugeProgramMakesASmallPageThatSaysWhatItFolded() throws Exception {
        samples.heap(game, "million", 1_000_000);
        for (int level = 0; level < 500; level++) {
            Budget budget = game.child("level" + level, 1 << 20);
            samples.heap(budget, "heap", 1000);
            for (int list = 0; list < 200; list++) {
                samples.fixedList(budget, "list" + list, 8, 3);
            }
        }
        for (int frame = 0; frame < 2000; frame++) {
            timeline.sample(frame);
        }
        MemoryPage.write("Huge", MemorySnapshot.of(game), timeline, page);
        assertTrue(Files.size(page) < 4 << 20, "the page has " + Files.size(page) + " bytes");

        Map<String, Section> sections = openCleanly("Huge").view().sections();
        assertShows(sections.get("treemap").text(), "too many holders", "462 more");
        assertShows(
                sections.get("timeline").text(),
                "highest of 4",
                "Showing 24 of 256",
                "more budgets than");
        assertShows(sections.get("budgets").text(), "Showing 100 of 501");
        assertShows(sections.get("advice").text(), "Showing 100 of 100,000");
        assertShows(sections.get("live").text(), "Showing 100 of 100,501");
        assertShows(
                sections.get("heaps").text(),
                "1,000,000 blocks",
                "each stripe is 30.5 KiB",
                "Showing 24 of 501");
        assertShows(sections.get("heaps").tooltips().toString(), "50% in blocks");
    }

    @Test
    void theBrowserReportsAScriptErrorAndBlocksARequest() throws Exception {
        String broken =
                MemoryPage.toHtml("Broken", MemorySnapshot.of(game), null)
                        .replace("<section id=\"leaks\">", "<img src=\"stray.png\"><section>");
        Visit visit = Chromium.open(Files.writeString(page, broken));
        assertShows(visit.console().toString(), "Uncaught TypeError", "Content Security Policy");
        assertTrue(visit.view().tags().contains("img"));
    }

    @Test
    void thePageCarriesTheChartLibrarysLicences() {
        assertShows(
                MemoryPage.toHtml("Licences", MemorySnapshot.of(game), timeline),
                "Copyright 2017-2022 The Apache Software Foundation",
                "TERMS AND CONDITIONS FOR USE",
                "Mike Bostock",
                "Baidu");
    }

    private Visit openCleanly(String title) throws Exception {
        Visit visit = Chromium.open(page);
        assertEquals(List.of(), visit.console());
        assertEquals(title, visit.view().title());
        assertEquals(0, visit.view().requests());
        assertFalse(visit.view().scrollsSideways());
        String everything = visit.view().sections().toString();
        assertFalse(everything.contains("NaN") || everything.contains("undefined"), everything);
        return visit;
    }

    private static void assertShows(String text, String... parts) {
        for (String part : parts) {
            assertTrue(
                    text.contains(part),
                    () ->
                            "no \""
                                    + part
                                    + "\" in: "
                                    + text.substring(0, Math.min(text.length(), 3000)));
        }
    }
}
