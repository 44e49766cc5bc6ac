package dev.coffer.benchmarks.traps;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.SplittableRandom;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One call on one side of a port. The same seed gives both sides the same contents and arguments.
 */
final class Trial {
    /** Stands for another container of the class under trial. */
    interface Same {}

    /** Values that are tried apart, since each affects many methods in one way. */
    enum Oddity {
        NONE,
        NEGATIVE,
        NULL,
        NAN
    }

    /** Small, so that a number is often an index, an element and a key at once. */
    private static final int[] NUMBERS = {0, 0, 1, 1, 2, 2, 3, 4, 5, 63, 100, -1};

    private static final int FORMER_BIT = 70;

    private static final int[] PROBED = {-1, 0, 1, 2, 3, 4, 5, 6, 62, 63, 64, 99, 100, 101};

    /** What the call passed to its lambda, and left in its arrays. */
    final List<String> effects = new ArrayList<>();

    String result = "";
    String contents = "";
    String inputs = "";
    boolean threw;

    private final Port port;
    private final Side side;
    private final SplittableRandom random;
    private final Oddity oddity;

    Trial(Port port, boolean isOurs, long seed, Oddity oddity) {
        this.port = port;
        this.side = port.side(isOurs);
        this.random = new SplittableRandom(seed);
        this.oddity = oddity;
    }

    /** The types are those of the arguments, with {@link Same} and the lambdas' stand-ins. */
    Trial run(Method method, List<Class<?>> types) {
        List<Object[]> entries = entries();
        Object container = holding(entries);
        inputs = show(entries) + " with";
        @Nullable Object[] arguments = new Object[types.size()];
        for (int at = 0; at < arguments.length; at++) {
            arguments[at] = argument(types.get(at), method, at, entries);
        }
        try {
            Object returned = Overloads.call(method, container, arguments);
            result =
                    returned == container
                            ? ""
                            : Modifier.isStatic(method.getModifiers())
                                    ? contentsOf(Objects.requireNonNull(returned))
                                    : show(returned);
            Stream.of(arguments)
                    .filter(array -> array != null && array.getClass().isArray())
                    .forEach(array -> effects.add(show(array)));
            contents = contentsOf(container);
        } catch (InvocationTargetException | RuntimeException failure) {
            threw = true;
            result =
                    Objects.requireNonNullElse(failure.getCause(), failure)
                            .getClass()
                            .getSimpleName();
        }
        if (!port.shape().isOrdered) {
            effects.sort(null);
        }
        return this;
    }

    @Override
    public String toString() {
        return threw
                ? "throws " + result
                : "gives " + result + " " + effects + ", leaves " + contents;
    }

    private String contentsOf(Object container) throws InvocationTargetException {
        if (port.shape().isDrained) {
            return side.drain(container).stream().map(this::show).toList().toString();
        }
        List<Object> keys =
                IntStream.of(PROBED)
                        .filter(key -> key >= 0 || !isBits())
                        .mapToObj(key -> cast(key, port.types().getFirst()))
                        .toList();
        return side.probe(container, keys, port.types().size() > 1).toString();
    }

    /** A row of bits may once have had a higher one set. */
    private Object holding(List<Object[]> entries) {
        Object container = side.holding(entries);
        try {
            if (isBits() && random.nextBoolean()) {
                side.call(container, "set", FORMER_BIT);
                side.call(container, "clear", FORMER_BIT);
            }
        } catch (InvocationTargetException failure) {
            throw new AssertionError(failure);
        }
        return container;
    }

    private boolean isBits() {
        return port.family().startsWith("Bit");
    }

    private List<Object[]> entries() {
        List<Object[]> entries = new ArrayList<>();
        for (int count = random.nextInt(7); count > 0; count--) {
            entries.add(port.types().stream().map(type -> number(type, !isBits())).toArray());
        }
        return entries;
    }

    private Object number(Class<?> type, boolean mayBeNegative) {
        int number =
                NUMBERS[
                        random.nextInt(
                                NUMBERS.length
                                        - (mayBeNegative && oddity == Oddity.NEGATIVE ? 0 : 1))];
        boolean isFloating = type == float.class || type == double.class;
        if (oddity == Oddity.NAN && isFloating && number < 2) {
            return cast(number == 1 ? Double.NaN : random.nextBoolean() ? -0.0 : 0.0, type);
        }
        return cast(number, type);
    }

    private @Nullable Object argument(Class<?> type, Method method, int at, List<Object[]> own) {
        if (type == Overloads.Unary.class || type == Overloads.Binary.class) {
            return lambda(method.getParameterTypes()[at]);
        }
        if (type.isPrimitive() || Overloads.unboxed(type).isPrimitive()) {
            boolean isNull = oddity == Oddity.NULL && !type.isPrimitive() && random.nextBoolean();
            Object value = isNull ? null : number(type, true);
            inputs += " " + show(value);
            return value;
        }
        List<Object[]> entries = random.nextInt(4) == 0 ? own : entries();
        inputs += " " + show(entries);
        return type == Same.class ? holding(entries) : plain(type, entries);
    }

    private static Object plain(Class<?> type, List<Object[]> entries) {
        if (type == HashMap.class) {
            Map<Object, Object> map = new HashMap<>();
            entries.forEach(entry -> map.put(entry[0], entry[entry.length - 1]));
            return map;
        }
        List<Object> list = new ArrayList<>(entries.stream().map(entry -> entry[0]).toList());
        if (!type.isArray()) {
            return list;
        }
        Object array = Array.newInstance(type.getComponentType(), list.size());
        IntStream.range(0, list.size()).forEach(at -> Array.set(array, at, list.get(at)));
        return array;
    }

    /** It notes what an action is given, orders from high to low, and else computes with a sum. */
    private Object lambda(Class<?> type) {
        boolean givesNull = oddity == Oddity.NULL && random.nextBoolean();
        return Proxy.newProxyInstance(
                Trial.class.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, given) -> {
                    if (method.isDefault()) {
                        return InvocationHandler.invokeDefault(proxy, method, given);
                    }
                    if (method.getName().equals("compare")) {
                        return Double.compare(valueOf(given[1]), valueOf(given[0]));
                    }
                    if (method.getReturnType() == void.class) {
                        effects.add(Stream.of(given).map(this::show).toList().toString());
                        return null;
                    }
                    double sum = Stream.of(given).mapToDouble(Trial::valueOf).sum();
                    Class<?> returned = method.getReturnType();
                    return returned.isPrimitive()
                            ? cast(sum, returned)
                            : givesNull ? null : cast(sum, port.types().getLast());
                });
    }

    private static double valueOf(@Nullable Object value) {
        return switch (value) {
            case Number number -> number.doubleValue();
            case Character unit -> unit;
            case null, default -> 0;
        };
    }

    private static Object cast(double value, Class<?> type) {
        return switch (Overloads.unboxed(type).getName()) {
            case "boolean" -> value % 2 == 1;
            case "byte" -> (byte) value;
            case "short" -> (short) value;
            case "char" -> (char) value;
            case "long" -> (long) value;
            case "float" -> (float) value;
            case "double" -> value;
            default -> (int) value;
        };
    }

    /** Words a value so that only its meaning shows, and not its class. */
    private String show(@Nullable Object value) {
        if (value == null || value instanceof Boolean || value instanceof String) {
            return String.valueOf(value);
        }
        if (value instanceof Number || value instanceof Character) {
            return String.valueOf(valueOf(value));
        }
        if (value instanceof Map.Entry<?, ?> entry) {
            return show(entry.getKey()) + "=" + show(entry.getValue());
        }
        Iterator<?> parts = partsOf(value);
        if (parts == null) {
            return "an object";
        }
        List<String> shown = new ArrayList<>();
        parts.forEachRemaining(part -> shown.add(show(part)));
        if (!port.shape().isOrdered) {
            shown.sort(null);
        }
        return shown.toString();
    }

    private static @Nullable Iterator<?> partsOf(Object value) {
        return switch (value) {
            case Map<?, ?> map -> map.entrySet().iterator();
            case Iterable<?> iterable -> iterable.iterator();
            case Iterator<?> iterator -> iterator;
            case BaseStream<?, ?> stream -> stream.iterator();
            case Spliterator<?> spliterator -> Spliterators.iterator(spliterator);
            default ->
                    value.getClass().isArray()
                            ? IntStream.range(0, Array.getLength(value))
                                    .mapToObj(at -> Array.get(value, at))
                                    .iterator()
                            : null;
        };
    }
}
