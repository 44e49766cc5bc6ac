package dev.coffer.adoption;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;

/**
 * Java code on a page: a fenced block, or a comment that readers do not see.
 *
 * @param outputs the blocks of text between this and the next visible sample or heading
 */
record Sample(List<Line> lines, List<Output> outputs) {
    private static final String HIDDEN = "<!-- java\n";

    /** A line of code, and where it stands in the manual. */
    record Line(String code, String place) {}

    /** What a page says was printed: all of it if it stands right below the sample, else a part. */
    record Output(String text, boolean whole, String place) {}

    static List<Sample> on(Page page) {
        List<Sample> samples = new ArrayList<>();
        for (Node node : page.all(Node.class)) {
            if (isFenced(node, "java")) {
                String code = ((FencedCodeBlock) node).getLiteral();
                samples.add(new Sample(linesOf(code, page, node), outputsAfter(node, page)));
            } else if (node instanceof HtmlBlock html && html.getLiteral().startsWith(HIDDEN)) {
                String code = html.getLiteral().substring(HIDDEN.length()).replace("-->", "");
                samples.add(new Sample(linesOf(code, page, node), List.of()));
            }
        }
        return samples;
    }

    boolean hasImports() {
        return lines.stream().anyMatch(line -> line.code().startsWith("import "));
    }

    private static List<Line> linesOf(String code, Page page, Node block) {
        List<String> lines = code.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(index -> new Line(lines.get(index), page.place(block, index + 1)))
                .toList();
    }

    private static List<Output> outputsAfter(Node sample, Page page) {
        List<Output> outputs = new ArrayList<>();
        for (Node node = sample.getNext();
                node != null && !(node instanceof Heading) && !isFenced(node, "java");
                node = node.getNext()) {
            if (isFenced(node, "text")) {
                String text = ((FencedCodeBlock) node).getLiteral();
                outputs.add(new Output(text, node == sample.getNext(), page.place(node, 0)));
            }
        }
        return outputs;
    }

    private static boolean isFenced(Node node, String language) {
        return node instanceof FencedCodeBlock block && block.getInfo().equals(language);
    }
}
