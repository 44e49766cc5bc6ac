package dev.coffer.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.inspect.Visitor.Key;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.sequence.IntList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads pages in one browser, which the first test that needs it starts. */
class MemoryPageTest {
    private static final String BLUE = "#3568b8";
    private static final String TEAL = "#177e76";
    private static final String RED = "#c8382f";
    private static final String FREE = "#e4e9f0";
    private static final String BLUE_IN_THE_DARK = "#74a2e8";

    private static final String IMAGE = "<img src=x onerror=alert(1)>";
    private static final String TEMPLATE = "{a} {b} {@c} {d|e} $1 @data@";

    private static final String BACKGROUND = "getComputedStyle(it).backgroundColor";
    private static final String FILL = "it.getAttribute('fill')";
    private static final int WIDE = 1280;
    private static final int NARROW = 800;

    @TempDir static Path folder;
    private static @Nullable Chromium browser;

    private final Samples samples = new Samples();
    private final Budget game = Budget.root("game", 1 << 30);
    private final MemoryTimeline timeline = new MemoryTimeline(game, "frames");

    @AfterAll
    static void closeBrowser() throws IOException, InterruptedException {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void everySectionIsDrawn() throws IOException {
        fillEverySection();
        Visitor page = open(WIDE);

        assertShows(page.text("#totals"), "9.13 KiB", "<1% of its limit of 1 GiB", "2 KiB");
        assertShows(page.text(".treemap"), "hits", "4 KiB", "meshes", "rays");
        page.hover(".leaf[title*=hits]", 0.5);
        page.awaitText(
                ".detail",
                "game/physics/hits \u00b7 IntList \u00b7 4,096 bytes, 44% of all \u00b7 3 KiB"
                        + " unused now");
        page.click(".leaf[title*=hits]");
        assertEquals(List.of("hits", "rays"), page.texts(".leaf bdi"));
        page.click(".trail button");
        assertShows(page.text(".treemap"), "meshes");

        assertShows(
                page.text("#timeline"),
                "3 samples.",
                "Now 6 KiB, 38% of its limit of 16 KiB. Peak 6 KiB, 1 refusal");
        assertEquals(List.of("time in frames", "time in frames"), page.texts(".axis"));
        assertEquals(List.of(2, 2), countFills(page, "#timeline", BLUE, RED));
        page.hover(".marked .series", 0.6);
        page.awaitText(".tip", "At 10 frames\nUp to 6,144 bytes\nLimit 16,384");

        assertShows(page.text("#slack"), "25%", "1 KiB", "4 KiB", "3 KiB");
        assertShows(page.text("#advice"), "game/physics/hits", "oversized", "253", "320");
        assertShows(
                page.text("#heaps"),
                "50% full",
                "1.56 KiB of 3.13 KiB is taken, by 100 blocks in 1 chunk",
                "1.56 KiB free in 100 gaps");
        assertEquals(List.of(100, 100), countFills(page, "#heaps", TEAL, FREE));
        page.hover(".blocks", 0.5025);
        page.awaitText(".tip", "Block\n16 bytes from offset 1,600");
        page.hover(".blocks", 0.5075);
        page.awaitText(".tip", "Free\n16 bytes");
        assertShows(page.text("#leaks"), "game/physics/rays", "still charged", "2 KiB");
        assertShows(page.text("#live"), "game/meshes", "game/physics/hits");
        assertFalse(page.text("main").contains("Showing"));
        assertClean(page);
    }

    @Test
    void itOpensWithWhatToFixWorstFirst() throws IOException {
        game.child("audio", 1000).charge(920);
        game.child("net", 1000).charge(990);
        game.child("calm", 1000).charge(890);
        Budget spiked = game.child("spiked", 1000);
        spiked.charge(950);
        spiked.credit(850);
        IntList queue = samples.keep(IntList.fixed(4, game.child("input")));
        queue.setName("queue");
        queue.resize(4, 0);
        assertThrows(IllegalStateException.class, () -> queue.add(5));
        samples.fixedList(game, "sparks", 10, 40);
        samples.fixedList(game, "terrain", 50, 50);
        samples.fixedList(game, "paths", 1000, 80);
        Samples.drop(() -> new Samples().fixedList(game, "rays", 2034, 0));
        Visitor page = open(NARROW);

        assertEquals(
                List.of(
                        "Requests were refused in 1 budget",
                        "3 budgets are near their limits",
                        "2 fixed containers ran out of room",
                        "8 KiB leaked",
                        "Resize 1 fixed container to save about 3.56 KiB, 23% of all bytes"),
                page.textsInView(".finding h3"));
        assertEquals(
                List.of(
                        "game/input",
                        "game/net",
                        "game/spiked",
                        "game/audio",
                        "sparks",
                        "queue",
                        "rays",
                        "paths"),
                page.textsInView(".finding b"));
        assertShows(
                page.text("#findings"),
                "10% of its limit of 1000 B, and has reached 95%",
                "Resize from 4 to 8",
                "Resize from 1,000 to 100");
        page.tabTo("See the leaks");
        page.press(Key.ENTER);
        assertEquals(List.of("Never released"), page.textsInView("#leaks h2"));
    }

    @Test
    void tabAndEnterOpenABudgetAndEscapeOrBackLeavesIt() throws IOException {
        Budget world = game.child("world");
        samples.fixedList(world, "units", 3000, 2000);
        samples.fixedList(world.child("paths"), "nodes", 2000, 1000);
        samples.fixedList(game.child("tiny"), "speck", 1, 1);
        Visitor page = open(WIDE);

        page.tabTo("Open game/world,");
        page.press(Key.ENTER);
        assertEquals(List.of("units", "nodes"), page.texts(".leaf bdi"));
        page.press(Key.TAB);
        page.press(Key.ENTER);
        assertEquals(List.of("nodes"), page.texts(".leaf bdi"));
        assertShows(page.text(".trail"), "game / world / paths");
        page.press(Key.ESCAPE);
        page.awaitText(".trail b", "world");
        assertShows(page.focus(), "Open game/world/paths");
        page.back();
        page.awaitText(".trail b", "game");
        assertShows(page.focus(), "Open game/world,");

        page.press(Key.TAB);
        page.press(Key.ENTER);
        assertEquals(List.of("speck"), page.texts(".leaf bdi"));
        for (int presses = 0; presses < 3; presses++) {
            page.press(Key.ESCAPE);
        }
        page.awaitText(".trail b", "game");
        assertClean(page);
    }

    @Test
    void aNameAndItsSuggestedSizeAreSeenTogetherInANarrowWindow() throws IOException {
        fillEverySection();
        String name = "candidatePairsOfTheBroadPhaseSortedAlongTheLongestAxis";
        samples.fixedList(
                game.child("simulation").child("collision detection"), name, 1_500_000, 32_724);
        Visitor page = open(NARROW);
        for (int width : new int[] {NARROW, 400}) {
            page.setWidth(width);
            page.await(
                    "html", "innerWidth + ':' + (it.scrollWidth <= innerWidth)", width + ":true");
            page.scrollTo("#advice");
            List<String> cells = page.textsInView("#advice tbody tr:first-child td");
            assertTrue(
                    cells.containsAll(
                            List.of(
                                    "game/simulation/collision detection/" + name,
                                    "1,500,000",
                                    "41,000")),
                    cells::toString);
        }
        page.setWidth(NARROW);
        assertEquals(
                Set.of("true"),
                Set.copyOf(page.each(".scroller", "it.scrollWidth <= it.clientWidth")));
    }

    /** As in a game: many containers made to measure, and a few sized for the worst case. */
    @Test
    void oversizedContainersAreInViewHoweverManyAreFull() throws IOException {
        for (int index = 0; index < 14; index++) {
            samples.fixedList(game.child("map" + index), "exact" + index, 15_000, 15_000);
        }
        Budget planner = game.child("planner");
        for (int index = 0; index < 6; index++) {
            samples.fixedList(planner, "plan" + index, 10_000 * (6 - index), 1000 - index);
        }
        Visitor page = open(WIDE);
        List<String> oversized = IntStream.range(0, 6).mapToObj(index -> "plan" + index).toList();
        String names = "#advice td:first-child b";

        assertEquals(oversized, page.textsInView(".finding b"));
        assertShows(
                page.text(".finding h3"),
                "Resize 6 fixed containers to save about 790 KiB, 48% of all bytes");
        page.scrollTo("#advice");
        assertEquals(oversized, page.textsInView(names).subList(0, 6));

        page.tabTo("Filter: Fixed containers");
        page.type("MAP1 full");
        assertEquals(
                List.of("exact1", "exact10", "exact11", "exact12", "exact13"), page.texts(names));
        assertShows(page.text("#advice"), "Matches: 5 of the 20 rows");
        page.press(Key.ESCAPE);
        page.tabTo("Capacity");
        page.press(Key.ENTER);
        assertEquals(List.of("plan4", "exact0"), page.texts(names).subList(4, 6));
        page.press(Key.ENTER);
        assertEquals(List.of("plan5", "exact0"), page.texts(names).subList(0, 2));
        assertEquals(List.of("ascending"), page.each("th[aria-sort]", "it.ariaSort"));
        page.press(Key.ENTER);
        page.tabTo("Show all 20 rows");
        page.press(Key.ENTER);
        assertEquals(20, page.texts(names).size());
        assertEquals(oversized, page.texts(names).subList(0, 6));
    }

    @Test
    void aSmallBudgetNearItsLimitHasAMarkedChartAmongLargeOnes() throws IOException {
        for (int index = 0; index < 30; index++) {
            game.child("large" + index, 10 << 20).charge(1 << 20);
        }
        game.child("small", 1000).charge(990);
        timeline.sample(0);
        timeline.sample(1);
        Visitor page = open(WIDE);

        assertEquals("game/small near its limit", page.texts("#timeline h3").get(1));
        assertEquals(1, page.texts(".marked").size());
        assertShows(page.text(".marked"), "game/small", "99% of its limit");
        assertEquals(List.of(1), countFills(page, ".marked", BLUE));
        assertEquals(List.of("game/small"), page.textsInView(".finding b"));
        assertShows(page.text("#budgets"), "small near its limit");
    }

    @Test
    void aLoweredLimitIsTheOneThatCounts() throws IOException {
        Budget level = game.child("level", 1000);
        level.charge(450);
        timeline.sample(0);
        level.credit(252);
        timeline.sample(1);
        level.setLimit(200);
        Visitor page = open(WIDE);

        assertShows(page.text("#findings"), "Holds 198 B, 99% of its limit of 200 B");
        assertShows(page.text(".marked"), "Now 198 B, 99% of its limit of 200 B. Peak 450 B");
        assertShows(page.text("#budgets"), "99%");
        assertFalse(page.text("main").contains("45%"));
    }

    @Test
    void aBudgetThatHasLeftIsMarkedByItsLastSample() throws IOException {
        Budget level = game.child("level", 1000);
        level.charge(950);
        timeline.sample(0);
        level.credit(950);
        timeline.sample(1);
        level.detach();
        timeline.sample(2);
        assertShows(
                open(WIDE).text(".marked"),
                "Last seen at 0 B, 0% of its limit of 1000 B, and has reached 95%");
    }

    @Test
    void smallBudgetsInTheTreemapHaveTheLegendsColours() throws IOException {
        samples.fixedList(game.child("large"), "units", 100_000, 100_000);
        for (int index = 0; index < 30; index++) {
            Budget small = game.child("small" + index).child("inner");
            samples.fixedList(small, "list", 1 + index * index, 1);
            samples.heap(small, "heap", 1 + index);
        }
        Visitor page = open(WIDE);

        List<String> legend = page.each("#treemap .legend i", BACKGROUND);
        assertEquals(
                List.of("container", "allocator or other owner"),
                page.texts("#treemap .legend span").subList(0, 2));
        assertEquals(
                Collections.nCopies(31, legend.get(0)),
                page.each(".leaf[title*=IntList]", BACKGROUND));
        assertEquals(
                Collections.nCopies(30, legend.get(1)),
                page.each(".leaf[title*=Heap]", BACKGROUND));
        // A budget too small for its name has no frame to hide its holders.
        assertEquals(
                Set.of("true"),
                Set.copyOf(
                        page.each(
                                ".leaf",
                                "it.getBoundingClientRect().width *"
                                        + " it.getBoundingClientRect().height > 1")));
        double area =
                Double.parseDouble(
                        page.each(".treemap", "it.offsetWidth * it.offsetHeight").get(0));
        double large =
                Double.parseDouble(
                        page.each(".treemap > div", "it.offsetWidth * it.offsetHeight").get(0));
        assertEquals((double) IntList.bytesFor(100_000) / game.bytes(), large / area, 0.005);
    }

    @Test
    void itFollowsTheSystemsDarkModeWhileItIsOpen() throws IOException {
        fillEverySection();
        Visitor page = open(WIDE);
        assertEquals(List.of("rgb(255, 255, 255)"), page.each("#findings", BACKGROUND));
        page.setColours("dark");
        page.await("#timeline path", FILL, BLUE_IN_THE_DARK);
        assertEquals(List.of(0, 0), countFills(page, "main", BLUE, FREE));
        assertEquals(List.of("rgb(26, 32, 42)"), page.each("#findings", BACKGROUND));
        assertEquals(List.of("rgb(227, 232, 239)"), page.each("h1", "getComputedStyle(it).color"));
        assertClean(page);
    }

    @Test
    void namesStayText() throws IOException {
        // The path of this budget has "</script>" in it, though a budget's name can hold no slash.
        Budget closing = game.child("<").child("script>" + IMAGE, 4400);
        samples.fixedList(closing, IMAGE, 1000, 1);
        samples.fixedList(game.child(TEMPLATE), TEMPLATE, 1000, 1);
        samples.heap(game, "</script><!--<script>\u2028\ud800\u0007", 100);
        samples.fixedList(game, "w".repeat(100_000), 10, 1);
        Samples.drop(() -> new Samples().fixedList(game, IMAGE, 10, 0));
        MemoryTimeline oddUnit = new MemoryTimeline(game, IMAGE + TEMPLATE);
        oddUnit.sample(0);
        String title = "</title>" + IMAGE + "&amp;" + TEMPLATE;
        Visitor page = visit(MemoryPage.toHtml(title, MemorySnapshot.of(game), oddUnit), WIDE);

        assertEquals(title, page.evaluate("document.title").asText());
        String heap = "</script><!--<script>#u2028#uD800#u0007".replace('#', '\\');
        assertShows(page.text("#findings"), closing.path(), IMAGE, TEMPLATE);
        assertTrue(page.texts(".leaf bdi").containsAll(List.of(IMAGE, TEMPLATE, heap)));
        assertShows(
                page.each(".leaf", "it.title").toString(),
                closing.path() + "/" + IMAGE,
                TEMPLATE + "/" + TEMPLATE,
                heap);
        page.click(".budget .budget");
        assertShows(page.text(".trail"), closing.name());
        assertShows(
                page.text("#timeline"), closing.path(), TEMPLATE, "time in " + IMAGE + TEMPLATE);
        page.hover(".series", 0.1);
        page.awaitText(".tip", "At 0 " + IMAGE + TEMPLATE);
        assertShows(page.text("#budgets"), closing.name(), TEMPLATE);
        assertShows(page.text("#advice"), IMAGE, TEMPLATE, "www...www");
        assertShows(page.text("#heaps"), heap);
        assertShows(page.text("#leaks"), IMAGE);
        assertEquals(List.of(), page.texts("img"));
        assertClean(page);
    }

    @Test
    void anEmptyBudgetWithNoTimelineSaysSo() throws IOException {
        Path file = folder.resolve("empty.html");
        MemoryPage.write("Empty", MemorySnapshot.of(game), file);
        Visitor page = visit(Files.readString(file), WIDE);
        assertShows(page.text("#findings"), "Nothing to fix", "No budget is near its limit");
        assertShows(page.text("#treemap"), "Nothing is charged");
        assertShows(page.text("#timeline"), "No samples");
        assertShows(page.text("#leaks"), "Nothing was found");
        assertClean(page);
    }

    @Test
    void aHugeProgramMakesASmallPageThatSaysWhatItFolded() throws IOException {
        samples.heap(game, "million", 1_000_000);
        for (int level = 0; level < 500; level++) {
            Budget budget = game.child("level" + level, 1 << 20);
            samples.heap(budget, "heap", 1000);
            for (int list = 0; list < 200; list++) {
                samples.fixedList(budget, "list" + list, 8, 3);
            }
        }
        game.child("small").child("pressed", 100).charge(99);
        MemoryTimeline noUnit = new MemoryTimeline(game);
        for (int frame = 0; frame < 2000; frame++) {
            noUnit.sample(frame);
        }
        String html = MemoryPage.toHtml("Huge", MemorySnapshot.of(game), noUnit);
        assertTrue(html.length() < 4 << 20, "the page has " + html.length() + " characters");

        Visitor page = visit(html, WIDE);
        assertShows(page.text("#treemap"), "too many holders", "463 more");
        assertShows(
                page.text("#timeline"),
                "highest of 4",
                "Showing 24 of 256",
                "more budgets than",
                "time, as passed to sample()");
        assertShows(page.text(".marked"), "game/small/pressed");
        assertShows(page.text("#budgets"), "Showing 100 of 503", "pressed near its limit");
        assertShows(page.text("#advice"), "Showing 100 of 100,000");
        assertShows(page.text("#live"), "Showing 100 of 100,502");
        assertShows(
                page.text("#heaps"),
                "1,000,000 blocks",
                "each stripe is 30.5 KiB",
                "Showing 24 of 501");
        page.hover(".blocks", 0.5);
        page.awaitText(".tip", "50% in blocks");
        assertClean(page);
    }

    @Test
    void theBrowserReportsAScriptErrorAndBlocksARequest() throws IOException {
        String broken =
                MemoryPage.toHtml("Broken", MemorySnapshot.of(game), null)
                        .replace("<section id=\"leaks\">", "<img src=\"stray.png\"><section>");
        Visitor page = visit(broken, WIDE);
        assertEquals(1, page.texts("img").size());
        assertShows(page.console().toString(), "TypeError", "Content Security Policy");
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

    private void fillEverySection() {
        Budget physics = game.child("physics", 16 << 10);
        timeline.sample(0);
        samples.fixedList(physics, "hits", 1010, 253);
        samples.heap(game, "meshes", 100);
        Samples.drop(() -> new Samples().fixedList(physics, "rays", 498, 0));
        timeline.sample(10);
        assertThrows(BudgetExceededException.class, () -> physics.charge(1 << 20));
        timeline.sample(20);
    }

    private Visitor open(int width) throws IOException {
        Path file = Files.createTempFile(folder, "memory", ".html");
        MemoryPage.write("A match", MemorySnapshot.of(game), timeline, file);
        Visitor page = visit(file, width);
        assertClean(page);
        return page;
    }

    private static Visitor visit(String html, int width) throws IOException {
        return visit(
                Files.writeString(Files.createTempFile(folder, "memory", ".html"), html), width);
    }

    private static Visitor visit(Path file, int width) throws IOException {
        if (browser == null) {
            browser = new Chromium(folder);
        }
        Visitor page = new Visitor(browser);
        page.open(file, width);
        return page;
    }

    private static List<Integer> countFills(Visitor page, String within, String... colours) {
        List<String> fills =
                page.each(
                        within + " svg path",
                        "it.getBBox().width * it.getBBox().height > 0 && " + FILL);
        return List.of(colours).stream()
                .map(colour -> Collections.frequency(fills, colour))
                .toList();
    }

    private static void assertClean(Visitor page) {
        assertEquals(0, page.evaluate("performance.getEntriesByType('resource').length").asInt());
        assertEquals(List.of(), page.console());
        assertEquals(List.of("true"), page.each("html", "it.scrollWidth <= it.clientWidth"));
        String everything = page.each("main", "it.innerHTML").get(0);
        assertFalse(everything.contains("NaN") || everything.contains("undefined"), everything);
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
