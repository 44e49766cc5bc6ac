package dev.coffer.benchmarks.traps;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks the method that the compiler would: first by widening, then by boxing, then with variable
 * arity. Every type variable stands for {@code Integer}.
 */
final class Overloads {
    /** Stands for a lambda with one parameter. */
    interface Unary {}

    /** Stands for a lambda with two. */
    interface Binary {}

    private static final List<Class<?>> WIDENING =
            List.of(byte.class, short.class, int.class, long.class, float.class, double.class);

    private Overloads() {}

    /** Returns the public methods that source code can call, in a fixed order. */
    static List<Method> methodsOf(Class<?> type) {
        List<Method> all = List.of(type.getMethods());
        return all.stream()
                .filter(
                        method ->
                                method.getDeclaringClass() != Object.class
                                        || method.getName().equals("equals"))
                .filter(
                        method ->
                                !method.isBridge()
                                        || all.stream()
                                                .noneMatch(other -> isBridged(other, method)))
                .sorted((a, b) -> a.toString().compareTo(b.toString()))
                .toList();
    }

    /** Returns nothing for a call that does not compile. */
    static Optional<Method> resolve(List<Method> methods, String name, List<Class<?>> types) {
        for (int phase = 0; phase < 3; phase++) {
            boolean boxes = phase > 0;
            boolean spreads = phase > 1;
            List<Method> fitting =
                    methods.stream()
                            .filter(method -> method.getName().equals(name))
                            .filter(method -> fits(method, types, boxes, spreads))
                            .toList();
            if (!fitting.isEmpty()) {
                return fitting.stream()
                        .filter(
                                best ->
                                        fitting.stream()
                                                .allMatch(other -> isAsSpecific(best, other)))
                        .findFirst();
            }
        }
        return Optional.empty();
    }

    /** Returns whether an argument of a type may be passed for one of a method's parameters. */
    static boolean takes(Method method, int parameter, Class<?> type, boolean boxes) {
        boolean isVariable = method.getGenericParameterTypes()[parameter] instanceof TypeVariable;
        Class<?> declared = method.getParameterTypes()[parameter];
        return converts(
                type, isVariable && declared == Object.class ? Integer.class : declared, boxes);
    }

    /** Calls a method, and gathers the arguments of a variable arity. It throws what that does. */
    static @Nullable Object call(Method method, Object target, @Nullable Object... arguments)
            throws InvocationTargetException {
        int last = method.getParameterCount() - 1;
        @Nullable Object[] passed = arguments;
        try {
            if (method.isVarArgs()
                    && (arguments.length != last + 1
                            || !method.getParameterTypes()[last].isInstance(arguments[last]))) {
                passed = Arrays.copyOf(arguments, last + 1);
                Object rest =
                        Array.newInstance(
                                method.getParameterTypes()[last].getComponentType(),
                                arguments.length - last);
                for (int index = last; index < arguments.length; index++) {
                    Array.set(rest, index - last, arguments[index]);
                }
                passed[last] = rest;
            }
            return method.invoke(target, passed);
        } catch (IllegalArgumentException | NullPointerException unboxedNull) {
            if (!Arrays.asList(arguments).contains(null)) {
                throw unboxedNull;
            }
            throw new InvocationTargetException(unboxedNull);
        } catch (IllegalAccessException hidden) {
            throw new LinkageError(method.toString(), hidden);
        }
    }

    static Class<?> boxed(Class<?> type) {
        return MethodType.methodType(type).wrap().returnType();
    }

    static Class<?> unboxed(Class<?> type) {
        return MethodType.methodType(type).unwrap().returnType();
    }

    /** A bridge with no such twin only publishes a method of a hidden class. */
    private static boolean isBridged(Method method, Method bridge) {
        return !method.isBridge()
                && method.getName().equals(bridge.getName())
                && method.getParameterCount() == bridge.getParameterCount()
                && IntStream.range(0, method.getParameterCount())
                        .allMatch(
                                at ->
                                        bridge.getParameterTypes()[at].isAssignableFrom(
                                                method.getParameterTypes()[at]));
    }

    private static boolean fits(
            Method method, List<Class<?>> types, boolean boxes, boolean spreads) {
        int fixed = method.getParameterCount() - (spreads ? 1 : 0);
        if (spreads ? !method.isVarArgs() || types.size() < fixed : types.size() != fixed) {
            return false;
        }
        return IntStream.range(0, types.size())
                .allMatch(
                        at ->
                                at < fixed
                                        ? takes(method, at, types.get(at), boxes)
                                        : converts(
                                                types.get(at),
                                                method.getParameterTypes()[fixed]
                                                        .getComponentType(),
                                                true));
    }

    private static boolean isAsSpecific(Method method, Method other) {
        return method.getParameterCount() == other.getParameterCount()
                && IntStream.range(0, method.getParameterCount())
                        .allMatch(
                                at ->
                                        converts(
                                                method.getParameterTypes()[at],
                                                other.getParameterTypes()[at],
                                                false));
    }

    private static boolean converts(Class<?> from, Class<?> to, boolean boxes) {
        if (from == Unary.class || from == Binary.class) {
            return lambdaArity(to) == (from == Unary.class ? 1 : 2);
        }
        if (from.isPrimitive() != to.isPrimitive()) {
            Class<?> other = from.isPrimitive() ? boxed(from) : unboxed(from);
            return boxes && other != from && converts(other, to, false);
        }
        if (from == to || !from.isPrimitive()) {
            return to.isAssignableFrom(from);
        }
        int rank = WIDENING.indexOf(from == char.class ? short.class : from);
        return rank >= 0 && rank < WIDENING.indexOf(to);
    }

    private static int lambdaArity(Class<?> type) {
        List<Method> open =
                Stream.of(type.getMethods())
                        .filter(method -> Modifier.isAbstract(method.getModifiers()))
                        .filter(method -> !method.getName().equals("equals"))
                        .toList();
        return type.isInterface() && open.size() == 1 ? open.getFirst().getParameterCount() : -1;
    }
}
