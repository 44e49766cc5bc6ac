package dev.coffer.contract;

import dev.coffer.internal.view.EntrySetView;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.testing.Item;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes up arguments for any method of a container, or of a helper in its family. */
public final class MadeUpArguments {
    /** The variant whose numbers go up from zero, so that a range is not empty. */
    public static final int RISING = 2;

    private final Runnable onCallback;
    private final Map<Class<?>, Object> callbacks = new HashMap<>();

    public MadeUpArguments(Runnable onCallback) {
        this.onCallback = onCallback;
    }

    /** Every number equals the variant, unless that is {@link #RISING}. */
    public Object[] of(Object target, Method method, int variant, List<Object> family) {
        Class<?>[] types = method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int place = 0; place < types.length; place++) {
            arguments[place] =
                    valueOf(types[place], variant == RISING ? place : variant, target, family);
        }
        return arguments;
    }

    private Object valueOf(Class<?> type, int number, Object target, List<Object> family) {
        if (type.isPrimitive()) {
            return primitive(type, number);
        }
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), 4);
            for (int index = 0; index < 4; index++) {
                Array.set(array, index, valueOf(type.getComponentType(), index, target, family));
            }
            return array;
        }
        if (type == Object.class || type == Comparable.class) {
            return element(target, family.get(0), number);
        }
        return Stream.concat(
                        plainValues(number, element(target, family.get(0), number)),
                        family.stream())
                .filter(type::isInstance)
                .findFirst()
                .orElseGet(() -> standIn(type));
    }

    private static Object element(Object target, Object container, int number) {
        Object key = key(container, number);
        return target instanceof EntrySetView ? Map.entry(key, key) : key;
    }

    /** The views of primitive containers refuse other types without a look at the contents. */
    private static Object key(Object container, int number) {
        String name = container.getClass().getSimpleName().replaceAll("OffHeap|Sparse", "");
        return Stream.of(
                        int.class,
                        long.class,
                        float.class,
                        double.class,
                        byte.class,
                        short.class,
                        char.class)
                .filter(type -> name.regionMatches(true, 0, type.getName(), 0, 3))
                .findFirst()
                .map(type -> primitive(type, number))
                .orElse(new Item(number));
    }

    private static Stream<Object> plainValues(int number, Object element) {
        return Stream.of(
                "1".repeat(number),
                new StringBuilder(),
                List.of(element),
                Map.of(element, element),
                ByteBuffer.allocate(8),
                ArrayAllocator.plain());
    }

    private Object standIn(Class<?> type) {
        if (type.isEnum()) {
            return type.getEnumConstants()[0];
        }
        return type.isInterface() && !type.isSealed()
                ? callbacks.computeIfAbsent(type, this::callback)
                : null;
    }

    private Object callback(Class<?> type) {
        return Proxy.newProxyInstance(
                MadeUpArguments.class.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> {
                    onCallback.run();
                    Class<?> result = method.getReturnType();
                    return result.isPrimitive() ? primitive(result, 1) : new Item(99);
                });
    }

    private static Object primitive(Class<?> type, int number) {
        return switch (type.getName()) {
            case "long" -> (long) number;
            case "float" -> (float) number;
            case "double" -> (double) number;
            case "byte" -> (byte) number;
            case "short" -> (short) number;
            case "char" -> (char) number;
            case "boolean" -> number != 0;
            default -> number;
        };
    }
}
