package dev.coffer.benchmarks.traps;

import dev.coffer.benchmarks.traps.Trial.Oddity;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes every call that compiles on both sides of some ports, and notes those that differ. */
final class Survey {
    /** These differ in most classes, so the manual flags them once. */
    private static final Set<String> EVERYWHERE = Set.of("toString/0", "hashCode/0", "capacity/0");

    /** For each call. {@code -Dtraps.trials} raises it for a deeper search. */
    private static final int TRIALS = Integer.getInteger("traps.trials", 60);

    /**
     * Examples, by a trap's name: {@code Family.method/arity}, one of {@link #EVERYWHERE}, or an
     * odd value.
     */
    final Map<String, List<String>> traps = new TreeMap<>();

    int calls;

    Survey(List<Port> ports) {
        ports.forEach(this::compare);
    }

    private void compare(Port port) {
        Set<List<Object>> tried = new HashSet<>();
        for (Method origin : port.theirs().methods) {
            String name = origin.getName();
            String renamed = port.renames().getOrDefault(name, name);
            for (List<Class<?>> types : argumentsFor(port, origin)) {
                Method theirs = resolve(port.theirs(), name, types).orElse(origin);
                for (String ourName : new LinkedHashSet<>(List.of(name, renamed))) {
                    if (tried.add(List.of(theirs, ourName, types))) {
                        resolve(port.ours(), ourName, types)
                                .ifPresent(ours -> compare(port, theirs, ours, types));
                    }
                }
            }
        }
    }

    private void compare(Port port, Method theirs, Method ours, List<Class<?>> types) {
        calls++;
        for (Oddity oddity : Oddity.values()) {
            int trials = oddity == Oddity.NONE ? TRIALS : TRIALS / 3;
            for (int seed = 0; seed < trials && matters(oddity, port, types); seed++) {
                Trial there = new Trial(port, false, seed, oddity).run(theirs, types);
                Trial here = new Trial(port, true, seed, oddity).run(ours, types);
                if (differ(
                        there,
                        here,
                        theirs.getReturnType() != void.class
                                && ours.getReturnType() != void.class)) {
                    String example =
                            port.theirs().type.getSimpleName()
                                    + " to "
                                    + port.ours().type.getSimpleName()
                                    + "."
                                    + ours.getName()
                                    + types.stream().map(Class::getSimpleName).toList()
                                    + " on "
                                    + there.inputs
                                    + ": "
                                    + there
                                    + "; Coffer "
                                    + here;
                    traps.computeIfAbsent(
                                    nameOf(port, theirs, types.size(), oddity),
                                    absent -> new ArrayList<>())
                            .add(example);
                    return;
                }
            }
        }
    }

    private static String nameOf(Port port, Method method, int arity, Oddity oddity) {
        // The manual lists getInt for getLong and its like too.
        String name = method.getName().replaceAll("(Long|Float|Double)$", "Int") + "/" + arity;
        return switch (oddity) {
            case NONE -> EVERYWHERE.contains(name) ? name : port.family() + "." + name;
            case NEGATIVE -> "-1";
            case NULL -> "null";
            case NAN -> "NaN";
        };
    }

    private static boolean matters(Oddity oddity, Port port, List<Class<?>> types) {
        return switch (oddity) {
            case NONE, NEGATIVE -> true;
            case NULL -> types.stream().anyMatch(type -> !type.isPrimitive());
            case NAN -> port.types().contains(float.class) || port.types().contains(double.class);
        };
    }

    /**
     * Using a result that only one side has does not compile. Any two exceptions count as alike.
     */
    private static boolean differ(Trial there, Trial here, boolean bothReturn) {
        if (there.threw && there.result.matches("(ClassCast|UnsupportedOperation)Exception")) {
            // An Integer among longs, or a method that only throws: no working program calls it.
            return false;
        }
        if (there.threw || here.threw) {
            return there.threw != here.threw;
        }
        boolean comparesResults = bothReturn && !there.result.isEmpty() && !here.result.isEmpty();
        return (comparesResults && !there.result.equals(here.result))
                || !there.effects.equals(here.effects)
                || !there.contents.equals(here.contents);
    }

    private static Optional<Method> resolve(Side side, String name, List<Class<?>> types) {
        return Overloads.resolve(
                side.methods, name, types.stream().<Class<?>>map(type -> on(side, type)).toList());
    }

    private static Class<?> on(Side side, Class<?> type) {
        return type == Trial.Same.class ? side.type : type;
    }

    /** Returns every list of argument types that a rival's method takes. */
    private static List<List<Class<?>>> argumentsFor(Port port, Method method) {
        List<List<Class<?>>> lists = new ArrayList<>(List.of(List.of()));
        for (int at = 0; at < method.getParameterCount(); at++) {
            List<List<Class<?>>> longer = new ArrayList<>();
            for (Class<?> type : palette(port)) {
                if (isPlausible(method, at, type)
                        && Overloads.takes(method, at, on(port.theirs(), type), true)) {
                    lists.forEach(
                            list ->
                                    longer.add(
                                            Stream.concat(list.stream(), Stream.of(type))
                                                    .toList()));
                }
            }
            lists = longer;
        }
        if (method.isVarArgs() && method.getParameterCount() == 1) {
            Class<?> element = port.types().getFirst();
            lists.addAll(
                    List.of(
                            List.of(element),
                            List.of(element, element),
                            List.of(element, element, element)));
        }
        return lists;
    }

    /** Nobody looks for an array among numbers, though a parameter of type Object allows it. */
    private static boolean isPlausible(Method method, int at, Class<?> type) {
        Class<?> declared = method.getParameterTypes()[at];
        if (method.getName().equals("equals")) {
            return type == Trial.Same.class || type == ArrayList.class || type == HashMap.class;
        }
        return declared != Object.class
                || (type != boolean.class && Overloads.unboxed(type).isPrimitive());
    }

    private static Set<Class<?>> palette(Port port) {
        Set<Class<?>> palette = new LinkedHashSet<>(List.of(int.class, boolean.class));
        for (Class<?> type : port.types()) {
            palette.addAll(List.of(type, Overloads.boxed(type)));
        }
        palette.addAll(
                List.of(
                        port.types().getFirst().arrayType(),
                        Trial.Same.class,
                        ArrayList.class,
                        HashMap.class,
                        Overloads.Unary.class,
                        Overloads.Binary.class));
        return palette;
    }
}
