package dev.coffer.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes a snapshot, and perhaps a timeline, as one HTML file that needs nothing else. It opens
 * with what to fix: budgets near their limits, containers to resize, and leaks. It then shows a
 * treemap of the budgets, bytes over time, used against reserved, sizes for fixed containers, the
 * blocks of each off-heap allocator, and what was never released.
 *
 * <p>The page has 1 MB of Apache ECharts, and up to 3 MB of data for the largest program: it says
 * wherever it has left something out. Names and the title stay text, whatever they contain.
 */
public final class MemoryPage {
    private static final Pattern PLACEHOLDER = Pattern.compile("@(\\w+)@");

    /** They are joined into one script, in which each may use those before it. */
    private static final List<String> SCRIPTS =
            List.of(
                    "basics",
                    "table",
                    "charts",
                    "findings",
                    "squarify",
                    "treemap",
                    "timeline",
                    "heaps",
                    "listings",
                    "start");

    private MemoryPage() {}

    /** Writes a page with no timeline, replacing any file that is there. */
    public static void write(String title, MemorySnapshot snapshot, Path file) throws IOException {
        Files.writeString(file, toHtml(title, snapshot, null));
    }

    /** Writes a page, replacing any file that is there. */
    public static void write(
            String title, MemorySnapshot snapshot, MemoryTimeline timeline, Path file)
            throws IOException {
        Files.writeString(
                file, toHtml(title, snapshot, Objects.requireNonNull(timeline, "timeline")));
    }

    /** Returns a page, as for a server to send in UTF-8. The timeline may be null. */
    public static String toHtml(
            String title, MemorySnapshot snapshot, @Nullable MemoryTimeline timeline) {
        PageData data = PageData.of(title, snapshot, timeline);
        String library = resource("echarts/echarts.min.js");
        String script =
                SCRIPTS.stream()
                        .map(name -> resource("page/" + name + ".js"))
                        .collect(Collectors.joining("\n"));
        String licences =
                String.join(
                        "\n",
                        resource("echarts/NOTICE"),
                        resource("echarts/LICENSE"),
                        resource("echarts/LICENSE-d3"));
        Map<String, String> parts =
                Map.of(
                        "title", asHtmlText(data.title()),
                        "licences", asHtmlText(licences),
                        // With no '<', nothing in the data can end its element or open a comment.
                        "data", Json.write(data).replace("<", "\\u003c"),
                        "style", resource("page/page.css"),
                        "library", library,
                        "script", script,
                        "scriptHashes", hash(library) + " " + hash(script));
        // In one pass, so that a name which looks like a placeholder is left alone.
        return PLACEHOLDER
                .matcher(resource("page/page.html"))
                .replaceAll(found -> Matcher.quoteReplacement(parts.get(found.group(1))));
    }

    /** Returns the term of a content security policy that lets exactly this script run. */
    static String hash(String script) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every JVM must have SHA-256", impossible);
        }
    }

    /** For the content of an element; not for an attribute. */
    private static String asHtmlText(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }

    /** Ends lines as a browser does before it hashes a script. */
    private static String resource(String name) {
        try (InputStream bytes = MemoryPage.class.getResourceAsStream(name)) {
            if (bytes == null) {
                throw new IllegalStateException(
                        name + " is missing from coffer-inspect: keep the jar's resources");
            }
            return new String(bytes.readAllBytes(), UTF_8).replaceAll("\r\n?", "\n");
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
