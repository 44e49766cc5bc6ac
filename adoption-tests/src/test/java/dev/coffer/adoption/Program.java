package dev.coffer.adoption;

import dev.coffer.adoption.Sample.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Samples that follow on from each other, as the source of one class.
 *
 * <p>Classes and methods become its members. Each sample's statements lie in an anonymous class
 * within those of the sample before, so it may use the earlier variables or declare them anew.
 */
final class Program {
    static final String CLASS_NAME = "Samples";

    private static final List<String> JDK_PACKAGES =
            List.of(
                    "java.io",
                    "java.nio",
                    "java.nio.charset",
                    "java.nio.file",
                    "java.util",
                    "java.util.function");
    private static final String OFF_HEAP = "dev.coffer.offheap";
    private static final Pattern MEMBER =
            Pattern.compile(
                    "(public |final |abstract )*(class|record|interface|enum) .*"
                            + "|(?!else |new )\\w[\\w<>\\[\\]]* \\w+\\(.*\\) \\{");
    private static final Pattern CLAIM =
            Pattern.compile(
                    "\\s*(?:\\w[\\w<>\\[\\]]* (?<variable>\\w+) = )?(?<value>.*?); +// "
                            + "(?<claim>-?\\d+(\\.\\d+)?|true|false|null|\"[^\"]*\")"
                            + "(|[;:] .*|, and .*)");

    private final List<Sample> samples;
    private final List<Line> imports = new ArrayList<>();
    private final List<Line> members = new ArrayList<>();
    private final List<Line> statements = new ArrayList<>();

    private Program(List<Sample> samples) {
        this.samples = samples;
        for (int index = 0; index < samples.size(); index++) {
            statements.add(glue("new Object() { void run() throws Exception {"));
            statements.add(glue("$starting.accept(" + index + ");"));
            sortLines(samples.get(index));
        }
        samples.forEach(sample -> statements.add(glue("} }.run();")));
    }

    /**
     * Returns a page's programs. A sample with imports is one by itself, and gets no other imports,
     * so it is sure to work when it is copied.
     */
    static List<Program> on(Page page) {
        List<Sample> all = Sample.on(page);
        return Stream.concat(
                        all.stream().filter(Sample::hasImports).map(List::of),
                        Stream.of(all.stream().filter(sample -> !sample.hasImports()).toList()))
                .filter(samples -> !samples.isEmpty())
                .map(Program::new)
                .toList();
    }

    List<Sample> samples() {
        return samples;
    }

    /** Returns the oldest Java that the manual promises for these samples. */
    int release() {
        boolean offHeap =
                samples.stream()
                        .flatMap(sample -> sample.lines().stream())
                        .flatMap(line -> Arrays.stream(line.code().split("//")).limit(1))
                        .flatMap(code -> Arrays.stream(code.split("\\W+")))
                        .flatMap(word -> Api.named(word).stream())
                        .anyMatch(type -> type.getPackageName().equals(OFF_HEAP));
        return offHeap ? 25 : 17;
    }

    /** Returns the class. Its {@code run} tells a listener each sample's index as that starts. */
    List<Line> source() {
        List<Line> source = new ArrayList<>(imports.isEmpty() ? usualImports() : imports);
        source.add(glue("public class " + CLASS_NAME + " {"));
        source.addAll(members);
        source.add(glue("public void run(java.util.function.IntConsumer $starting)"));
        source.add(glue("throws Exception {"));
        source.addAll(statements);
        source.add(glue("} }"));
        return source;
    }

    private List<Line> usualImports() {
        boolean offHeap = release() == 25;
        List<String> packages = new ArrayList<>(JDK_PACKAGES);
        packages.add("static org.junit.jupiter.api.Assertions");
        packages.addAll(
                Api.TYPES.stream()
                        .map(Class::getPackageName)
                        .filter(name -> offHeap || !name.equals(OFF_HEAP))
                        .collect(Collectors.toSet()));
        if (offHeap) {
            packages.add("java.lang.foreign");
        }
        return packages.stream().map(name -> glue("import " + name + ".*;")).toList();
    }

    private void sortLines(Sample sample) {
        boolean inMember = false;
        String type = "";
        for (Line line : sample.lines()) {
            String code = line.code();
            if (code.startsWith("import ")) {
                imports.add(line);
            } else if (inMember) {
                members.add(withClaimChecked(line));
                inMember = !code.equals("}");
                if (code.contains("static void main(")) {
                    statements.add(new Line(type + ".main(new String[0]);", line.place()));
                }
            } else if (MEMBER.matcher(code).matches()) {
                members.add(new Line("static " + code, line.place()));
                inMember = !code.endsWith("}");
                type = code.replaceAll(".*class (\\w+).*", "$1");
            } else {
                statements.add(withClaimChecked(line));
            }
        }
    }

    /** Turns a comment that gives a statement's value, such as {@code // 19}, into an assertion. */
    private static Line withClaimChecked(Line line) {
        Matcher claim = CLAIM.matcher(line.code());
        if (!claim.matches()) {
            return line;
        }
        String variable = claim.group("variable");
        String declaration = variable == null ? "" : line.code().substring(0, claim.end("value"));
        String assertion =
                "; org.junit.jupiter.api.Assertions.assertEquals(\"%s\", \"\" + (%s));"
                        .formatted(
                                claim.group("claim").replace("\"", ""),
                                variable == null ? claim.group("value") : variable);
        return new Line(declaration + assertion, line.place());
    }

    private Line glue(String code) {
        return new Line(code, "the samples from " + samples.getFirst().lines().getFirst().place());
    }
}
