package dev.coffer.adoption;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.junit.jupiter.api.Test;

/** Follows the manual's relative links. */
class LinksTest {
    @Test
    void everyLinkLeadsToAFileAndItsHeading() throws IOException {
        assertEquals(List.of(), Page.manual().stream().flatMap(LinksTest::brokenLinks).toList());
    }

    @Test
    void theReadmeLeadsToEveryPage() throws IOException {
        Page readme = Page.read(Page.ROOT.resolve("README.md"));
        Set<Path> listed =
                relativeLinks(readme).map(link -> target(readme, link)).collect(Collectors.toSet());
        assertEquals(
                List.of(),
                Page.manual().stream()
                        .map(Page::file)
                        .filter(file -> file.startsWith(Page.ROOT.resolve("docs")))
                        .filter(file -> !listed.contains(file.normalize()))
                        .toList());
    }

    @Test
    void brokenLinksAreFound() {
        Page page =
                Page.of(
                        """
                        # One, `two`
                        # One, two
                        [a](#one-two) [b](#one-two-1) [c](README.md#limits) [d](https://example.org)
                        [e](#three) [f](README.md#nowhere) [g](none.md) ![h](none.png)
                        """);
        assertEquals(
                List.of("#three", "README.md#nowhere", "none.md", "none.png"),
                brokenLinks(page).map(link -> link.replace("page.md: ", "")).toList());
    }

    private static Stream<String> brokenLinks(Page page) {
        return relativeLinks(page)
                .filter(link -> !leadsSomewhere(page, link))
                .map(link -> page + ": " + link);
    }

    private static Stream<URI> relativeLinks(Page page) {
        return Stream.concat(
                        page.all(Link.class).stream().map(Link::getDestination),
                        page.all(Image.class).stream().map(Image::getDestination))
                .map(URI::create)
                .filter(link -> !link.isAbsolute());
    }

    private static boolean leadsSomewhere(Page page, URI link) {
        if (link.getPath().isEmpty()) {
            return page.anchors().contains(link.getFragment());
        }
        Path file = target(page, link);
        return Files.exists(file)
                && (link.getFragment() == null
                        || Page.read(file).anchors().contains(link.getFragment()));
    }

    private static Path target(Page page, URI link) {
        return page.file().resolveSibling(link.getPath()).normalize();
    }
}
