import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How to visit a container's elements, as Kotlin expressions on {@code source} and {@code at}.
 *
 * @param state the walk's variables, {@code at} among them
 * @param more whether there is an element at {@code at}
 * @param step the statements that notice a change to the container, and move on
 * @param parts what the container's own {@code forEach} passes for an element
 */
record Walk(List<Variable> state, String more, List<String> step, List<Part> parts) {
    record Variable(String name, String type, String start) {}

    record Part(String name, String type, String read) {}

    private static final List<Variable> VERSION =
            List.of(
                    new Variable("watched", "Any?", "watchedPartOf(source)"),
                    new Variable("seen", "Long", "versionOf(watched)"));

    private static final String CHECK_VERSION = "checkVersion(watched, seen)";

    static Optional<Walk> of(Receiver receiver) {
        if (receiver.method("nextSet", int.class).isPresent()) {
            return Optional.of(overSetBits());
        }
        if (receiver.method("head").isPresent() && receiver.method("pool").isPresent()) {
            return receiver.method("get", long.class).map(get -> byNode(receiver, get));
        }
        if (receiver.name().matches("Readable.*Sequence")) {
            return receiver.method("get", int.class).map(get -> byIndex(receiver, get));
        }
        return Stream.of("firstCursor", "first")
                .flatMap(name -> receiver.method(name).stream())
                .filter(first -> first.getReturnType() == long.class)
                .findFirst()
                .flatMap(first -> byCursor(receiver, first));
    }

    /** The loop as an inline function, whose state lies in local variables. */
    String asFunction(Receiver receiver) {
        return """
        /** Runs [action] for each element, in the container's order. It allocates nothing. */
        public inline fun %s %s.each(action: (%s) -> Unit) {
            val source = this
            %s
            while (%s) {
                action(%s)
                %s
            }
        }
        """
                .formatted(
                        receiver.parameters(),
                        receiver.use(),
                        join(parts.stream().map(part -> part.name + ": " + part.type), ", "),
                        declareState(""),
                        more,
                        join(parts.stream().map(Part::read), ", "),
                        String.join("\n        ", step));
    }

    /**
     * The loop as an iterator. Its steps are inline, so that each loop has calls of its own, and
     * the JIT sees one class at each.
     */
    String asIterator(Receiver receiver) {
        String name = receiver.name() + "Walk";
        String self = name + receiver.arguments();
        boolean single = parts.size() == 1;
        return """
        /** Starts a `for` loop. It allocates one small object, and boxes nothing. */
        public inline operator fun %1$s %2$s.iterator(): %4$s = %3$s(this)

        /** The state of a `for` loop over a [%5$s]. */
        public class %3$s%1$s(@PublishedApi @JvmField internal val source: %2$s) {
            %6$s
            @PublishedApi @JvmField internal var taken: Boolean = false

            public inline operator fun hasNext(): Boolean {
                if (taken) {
                    %7$s
                    taken = false
                }
                return %8$s
            }

            public inline operator fun next(): %9$s {
                if (!hasNext()) throw NoSuchElementException("the loop has passed the last element")
                taken = true
                return %10$s
            }
        %11$s}
        """
                .formatted(
                        receiver.parameters(),
                        receiver.use(),
                        name,
                        self,
                        receiver.type().getName(),
                        declareState("@PublishedApi @JvmField internal "),
                        String.join("\n            ", step),
                        more,
                        single ? parts.getFirst().type : self,
                        single ? parts.getFirst().read : "this",
                        single ? "" : join(parts.stream().map(this::asComponent), ""));
    }

    private String asComponent(Part part) {
        return """

            /** The current entry's %1$s. The walk stands in for each entry in turn, so do not keep it. */
            public inline val %1$s: %2$s get() = %3$s

            public inline operator fun component%4$d(): %2$s = %1$s
        """
                .formatted(part.name, part.type, part.read, parts.indexOf(part) + 1);
    }

    private String declareState(String modifiers) {
        Stream<String> declarations =
                state.stream()
                        .map(
                                variable ->
                                        "%s%s %s: %s = %s"
                                                .formatted(
                                                        modifiers,
                                                        variable.name.matches("at|left")
                                                                ? "var"
                                                                : "val",
                                                        variable.name,
                                                        variable.type,
                                                        variable.start));
        return join(declarations, "\n    ");
    }

    private static Walk byIndex(Receiver receiver, Method get) {
        return new Walk(
                withVersion(new Variable("at", "Int", "0")),
                "at < source.size()",
                List.of(CHECK_VERSION, "at++"),
                List.of(part(receiver, "element", get)));
    }

    private static Walk overSetBits() {
        return new Walk(
                withVersion(new Variable("at", "Int", "source.firstSet()")),
                "at >= 0",
                List.of(CHECK_VERSION, "at = source.nextSet(at + 1)"),
                List.of(new Part("index", "Int", "at")));
    }

    /** It counts the nodes, since a circular list has no end. */
    private static Walk byNode(Receiver receiver, Method get) {
        return new Walk(
                List.of(
                        new Variable("seen", "Long", "listVersionOf(source.pool(), source.head())"),
                        new Variable("seenOfPool", "Int", "stampOf(source.pool())"),
                        new Variable("left", "Int", "source.size()"),
                        new Variable("at", "Long", "source.first()")),
                "left > 0",
                List.of(
                        "checkListVersion(source.pool(), source.head(), seen, seenOfPool)",
                        "at = source.next(at)",
                        "left--"),
                List.of(part(receiver, "element", get)));
    }

    /** A cursor notices changes by itself. */
    private static Optional<Walk> byCursor(Receiver receiver, Method first) {
        List<Part> parts =
                Stream.of("key", "value", "count", "row")
                        .flatMap(
                                name ->
                                        receiver.method(name + "At", long.class).stream()
                                                .map(read -> part(receiver, name, read)))
                        .toList();
        // A forEach that passes more, such as a key in two halves, shows that parts are missing.
        if (parts.isEmpty()
                || receiver.methods("forEach")
                        .anyMatch(each -> arityOfAction(each) > parts.size())) {
            return Optional.empty();
        }
        return Optional.of(
                new Walk(
                        List.of(new Variable("at", "Long", "source." + first.getName() + "()")),
                        "at != dev.coffer.Cursor.END",
                        List.of("at = source.next(at)"),
                        parts));
    }

    private static int arityOfAction(Method forEach) {
        return Arrays.stream(forEach.getParameterTypes()[0].getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .mapToInt(Method::getParameterCount)
                .findFirst()
                .orElse(-1);
    }

    private static Part part(Receiver receiver, String name, Method read) {
        String type = receiver.spell(read.getGenericReturnType());
        return new Part(name, type, "source." + read.getName() + "(at)");
    }

    private static List<Variable> withVersion(Variable position) {
        return Stream.concat(VERSION.stream(), Stream.of(position)).toList();
    }

    private static String join(Stream<String> pieces, String separator) {
        return pieces.collect(Collectors.joining(separator));
    }
}
