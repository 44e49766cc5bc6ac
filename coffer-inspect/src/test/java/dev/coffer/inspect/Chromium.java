package dev.coffer.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Opens a page in headless Chromium, with {@code probe.js} added to look at it from within. */
final class Chromium {
    private static final Pattern FINDINGS = Pattern.compile("data-findings=\"([^\"]*)\"");

    /**
     * What a section shows once it is drawn.
     *
     * @param text all of it, in charts or not
     * @param labels the text in its charts
     * @param tooltips those that came up as the mouse passed over its charts
     * @param fills how many shapes of some area each colour fills
     */
    record Section(
            String text, List<String> labels, List<String> tooltips, Map<String, Integer> fills) {}

    /**
     * @param tags those of every element that was ever on the page
     */
    record View(
            String title,
            Map<String, Section> sections,
            List<String> tags,
            int requests,
            boolean scrollsSideways) {}

    /**
     * @param console script errors, and whatever the content security policy has blocked
     */
    record Visit(View view, List<String> console) {}

    private Chromium() {}

    static Visit open(Path page) throws IOException, InterruptedException {
        List<String> words =
                new ArrayList<>(
                        List.of(
                                program(),
                                "--headless",
                                "--disable-gpu",
                                "--disable-quic",
                                "--no-first-run",
                                "--disable-background-networking",
                                "--disable-component-update",
                                "--disable-sync",
                                "--host-resolver-rules=MAP * ~NOTFOUND",
                                "--user-data-dir=" + page.resolveSibling("profile"),
                                "--enable-logging=stderr",
                                "--window-size=1280,900",
                                "--dump-dom"));
        // Chromium's sandbox does not start as root.
        if (System.getProperty("user.name").equals("root")) {
            words.add("--no-sandbox");
        }
        words.add(withProbe(page).toUri().toString());
        Command run = Command.run(words, page.getParent());
        List<String> console =
                run.errors().lines().filter(line -> line.contains(":CONSOLE")).toList();
        Matcher findings = FINDINGS.matcher(run.output());
        assertTrue(findings.find(), () -> "the probe did not finish: " + console);
        return new Visit(
                Json.read(URLDecoder.decode(findings.group(1), UTF_8), View.class), console);
    }

    private static Path withProbe(Path page) throws IOException {
        String probe;
        try (InputStream bytes = Chromium.class.getResourceAsStream("probe.js")) {
            probe = new String(bytes.readAllBytes(), UTF_8).replace("\r", "");
        }
        String html =
                Files.readString(page)
                        .replace("; script-src ", "; script-src " + MemoryPage.hash(probe) + " ")
                        .replace("\n</body>", "<script>" + probe + "</script></body>");
        return Files.writeString(page.resolveSibling("probed.html"), html);
    }

    /** One that is named must work; only the search of PATH may end in a skip. */
    private static String program() {
        String named = System.getenv().getOrDefault("COFFER_CHROMIUM", "");
        if (!named.isEmpty()) {
            return named;
        }
        Optional<Path> found =
                Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                        .flatMap(
                                folder ->
                                        Stream.of("chromium", "chromium-browser", "google-chrome")
                                                .map(name -> Path.of(folder, name)))
                        .filter(Files::isExecutable)
                        .findFirst();
        assumeTrue(
                found.isPresent(),
                "no chromium on PATH: install it, or name it in COFFER_CHROMIUM");
        return found.orElseThrow().toString();
    }
}
