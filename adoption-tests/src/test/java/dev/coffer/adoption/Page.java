package dev.coffer.adoption;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A parsed Markdown file. */
record Page(Path file, Node document) {
    static final Path ROOT =
            Path.of(System.getProperty("root.dir", "..")).toAbsolutePath().normalize();

    private static final Parser PARSER =
            Parser.builder()
                    .extensions(List.of(TablesExtension.create()))
                    .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                    .build();

    /** Returns the pages at the root, and all under {@code docs}. */
    static List<Page> manual() throws IOException {
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .map(Page::read)
                    .toList();
        }
    }

    static Page read(Path file) {
        try {
            return new Page(file, PARSER.parse(Files.readString(file)));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Returns a page that is not on the disk. */
    static Page of(String markdown) {
        return new Page(ROOT.resolve("page.md"), PARSER.parse(markdown));
    }

    /** Returns the nodes of a type, in reading order. */
    <T> List<T> all(Class<T> type) {
        return under(document, type);
    }

    static <T> List<T> under(Node top, Class<T> type) {
        List<T> found = new ArrayList<>();
        for (Node child = top.getFirstChild(); child != null; child = child.getNext()) {
            if (type.isInstance(child)) {
                found.add(type.cast(child));
            }
            found.addAll(under(child, type));
        }
        return found;
    }

    static String textOf(Node top) {
        StringBuilder text = new StringBuilder();
        for (Node node : under(top, Node.class)) {
            if (node instanceof Text plain) {
                text.append(plain.getLiteral());
            } else if (node instanceof Code code) {
                text.append(code.getLiteral());
            }
        }
        return text.toString();
    }

    /** Returns the anchors that GitHub gives the headings. */
    Set<String> anchors() {
        Set<String> anchors = new HashSet<>();
        for (Heading heading : all(Heading.class)) {
            String slug =
                    textOf(heading)
                            .toLowerCase(Locale.ROOT)
                            .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                            .replace(' ', '-');
            String anchor = slug;
            for (int repeat = 1; !anchors.add(anchor); repeat++) {
                anchor = slug + "-" + repeat;
            }
        }
        return anchors;
    }

    /** Names a place as in {@code docs/table.md:12}, some lines below a node's first. */
    String place(Node node, int linesBelow) {
        return this + ":" + (node.getSourceSpans().getFirst().getLineIndex() + 1 + linesBelow);
    }

    @Override
    public String toString() {
        return ROOT.relativize(file).toString();
    }
}
