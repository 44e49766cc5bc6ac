package dev.coffer.config;

import dev.coffer.hash.IntIntMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A query such as {@code units/unit_type[race=elf][level>=2]}.
 *
 * <p>Steps are tags, or {@code *} for any. {@code /} goes to children and {@code //} to any depth,
 * also at the start. A step may have tests in brackets, which apply in turn: {@code [key]} for
 * presence; {@code [key=text]} and {@code [key!=text]}, with the text in quotes if it holds a
 * {@code ]}; {@code <}, {@code <=}, {@code >} and {@code >=} for numbers; and {@code [2]} for the
 * sibling with two such before it. An absent key fails every test but {@code !=}.
 *
 * <p>Any tag or key can be written as {@code ["name"]}, with a backslash before each quote or
 * backslash in it: {@code variants/["facing=east"]}, or {@code *[["0"]=1]}. The elements of a JSON
 * array have the tag {@code item}. A JSON object has a key whatever the kind of its value.
 */
public final class ConfigPath {
    private static final int MAX_STEPS = 63;
    private static final String PLAIN_TAG = "[^/\\[\\]\\s=]+";
    private static final String QUOTED = "\\[\"(?:[^\"\\\\]++|\\\\.)*+\"]";
    private static final Pattern PLAIN_STEP = Pattern.compile(PLAIN_TAG);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");
    private static final Pattern STEP =
            Pattern.compile("(/{0,2})(" + QUOTED + "|" + PLAIN_TAG + ")");
    private static final Pattern TEST =
            Pattern.compile(
                    "\\[\\s*("
                            + QUOTED
                            + "|[^\\]=!<>\\s]+)\\s*(?:(=|!=|<=|>=|<|>)\\s*+(?:\"([^\"]*)\"\\s*|'([^']*)'\\s*|([^\\]]*)))?]");
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private final List<Step> steps;

    /** A step with no tag takes any. */
    private record Step(boolean anyDepth, @Nullable String tag, List<Test> tests) {}

    /**
     * A test of a node, or with no predicate of its place among the siblings that have come this
     * far.
     */
    private record Test(@Nullable Predicate<Config> predicate, int place) {}

    /**
     * A node to visit, with a bit for each step that its children may match; the bit past the last
     * says it is a match. Its rank counts the earlier siblings with its tag.
     */
    private record Visit(Config node, long states, @Nullable Visit parent, int rank) {
        String pathFrom(String start) {
            ArrayDeque<String> steps = new ArrayDeque<>();
            for (Visit at = this; at.parent != null; at = at.parent) {
                steps.push(stepTo(at.node.tag(), at.rank));
            }
            return start + (start.isEmpty() ? "" : "/") + String.join("/", steps);
        }
    }

    private ConfigPath(List<Step> steps) {
        this.steps = steps;
    }

    /** Reads a path, or throws {@link IllegalArgumentException} saying where it is malformed. */
    public static ConfigPath parse(String path) {
        List<Step> steps = new ArrayList<>();
        Matcher step = STEP.matcher(path);
        Matcher test = TEST.matcher(path);
        int at = 0;
        do {
            if (!step.region(at, path.length()).lookingAt()
                    || (at > 0 && step.group(1).isEmpty())) {
                throw new IllegalArgumentException(
                        "the path '"
                                + path
                                + "' is malformed at character "
                                + (at + 1)
                                + "; one looks like //unit_type[race=elf]");
            }
            List<Test> tests = new ArrayList<>();
            for (at = step.end(); test.region(at, path.length()).lookingAt(); at = test.end()) {
                tests.add(testFrom(test));
            }
            String tag = step.group(2).equals("*") ? null : nameIn(step.group(2));
            steps.add(new Step(step.group(1).length() == 2, tag, tests));
        } while (at < path.length());
        if (steps.size() > MAX_STEPS) {
            throw new IllegalArgumentException(
                    "a path can have " + MAX_STEPS + " steps, not " + steps.size());
        }
        return new ConfigPath(steps);
    }

    /**
     * Passes each node that this selects beneath another to an action, once, in the order of the
     * document.
     */
    public void forEachMatch(Config from, Consumer<Config> action) {
        walk(from, visit -> action.accept(visit.node));
    }

    /**
     * Does {@link #forEachMatch}, and passes each node's {@linkplain Config#path path} too, without
     * the scan of its siblings that asking the node would take.
     */
    public void forEachMatchWithPath(Config from, BiConsumer<Config, String> action) {
        String start = from.path();
        walk(from, visit -> action.accept(visit.node, visit.pathFrom(start)));
    }

    /** Returns the step to the child with a tag that has so many such before it. */
    static String stepTo(String tag, long rank) {
        String name =
                PLAIN_STEP.matcher(tag).matches() && !tag.equals("*")
                        ? tag
                        : "[\"" + tag.replace("\\", "\\\\").replace("\"", "\\\"") + "\"]";
        return rank == 0 ? name : name + "[" + rank + "]";
    }

    /** A plain name cannot end in a bracket. */
    private static String nameIn(String written) {
        return written.endsWith("]")
                ? ESCAPE.matcher(written.substring(2, written.length() - 2)).replaceAll("$1")
                : written;
    }

    private void walk(Config from, Consumer<Visit> action) {
        long matched = 1L << steps.size();
        ArrayDeque<Visit> waiting = new ArrayDeque<>(List.of(new Visit(from, 1, null, 0)));
        while (!waiting.isEmpty()) {
            Visit visit = waiting.pop();
            if ((visit.states & matched) != 0) {
                action.accept(visit);
            }
            if ((visit.states & ~matched) != 0) {
                visit.node.position.check();
                List<Config> children = visit.node.children();
                long[] states = statesOf(children, visit.states);
                IntIntMap earlierByTag = new IntIntMap();
                children.forEach(child -> earlierByTag.addTo(child.position.tag, 1));
                for (int index = states.length - 1; index >= 0; index--) {
                    Config child = children.get(index);
                    earlierByTag.addTo(child.position.tag, -1);
                    waiting.push(
                            new Visit(
                                    child,
                                    states[index],
                                    visit,
                                    earlierByTag.get(child.position.tag)));
                }
            }
        }
    }

    private long[] statesOf(List<Config> children, long parentStates) {
        long[] states = new long[children.size()];
        for (int number = 0; number < steps.size(); number++) {
            Step step = steps.get(number);
            int[] arrived = new int[step.tests.size()];
            for (int index = 0;
                    index < states.length && (parentStates >>> number & 1) != 0;
                    index++) {
                states[index] |=
                        (step.anyDepth ? 1L << number : 0)
                                | (passes(children.get(index), step, arrived) ? 2L << number : 0);
            }
        }
        return states;
    }

    private static boolean passes(Config node, Step step, int[] arrived) {
        boolean passes = step.tag == null || step.tag.equals(node.tag());
        for (int number = 0; passes && number < arrived.length; number++) {
            Test test = step.tests.get(number);
            passes =
                    test.predicate == null
                            ? arrived[number]++ == test.place
                            : test.predicate.test(node);
        }
        return passes;
    }

    private static Test testFrom(Matcher test) {
        String key = nameIn(test.group(1));
        String operator = test.group(2);
        if (operator == null) {
            return test.group(1).matches("\\d{1,9}")
                    ? new Test(null, Integer.parseInt(key))
                    : new Test(node -> hasKey(node, key), 0);
        }
        String text =
                test.group(3) != null
                        ? test.group(3)
                        : test.group(4) != null ? test.group(4) : test.group(5).strip();
        if (operator.equals("=") || operator.equals("!=")) {
            return new Test(
                    node ->
                            (node.has(key) && node.getOrDefault(key, "null").equals(text))
                                    == operator.equals("="),
                    0);
        }
        double bound = numberIn(text);
        if (Double.isNaN(bound)) {
            throw new IllegalArgumentException(
                    "the test " + test.group() + " needs a number: compare text with = or !=");
        }
        return new Test(
                node ->
                        node.has(key)
                                && compares(numberIn(node.getOrDefault(key, "")), operator, bound),
                0);
    }

    private static boolean hasKey(Config node, String key) {
        return node.kind() == NodeKind.OBJECT
                ? JsonRules.hasMember(node.position, key)
                : node.has(key);
    }

    private static boolean compares(double value, String operator, double bound) {
        return (operator.startsWith("<") ? value < bound : value > bound)
                || (operator.endsWith("=") && value == bound);
    }

    private static double numberIn(String text) {
        return NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }
}
