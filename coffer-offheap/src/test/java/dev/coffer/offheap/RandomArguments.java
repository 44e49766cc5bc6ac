package dev.coffer.offheap;

import dev.coffer.memory.Container;
import dev.coffer.testing.Samples;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * Seeded arguments for any method of a container. Equal seeds give a twin and its heap class the
 * same ones.
 */
final class RandomArguments {
    /** What the callbacks have been called with, in order. */
    final List<Object> calls = new ArrayList<>();

    private final Random random;
    private final Object partner;
    private final int size;

    /**
     * Starts the arguments of one call.
     *
     * @param partner stands for any container
     * @param size of the container that is called, so that most indexes are good and some are not
     */
    RandomArguments(long seed, Object partner, int size) {
        this.random = new Random(seed);
        this.partner = partner;
        this.size = size;
    }

    Object[] of(Method method) {
        return Arrays.stream(method.getParameterTypes()).map(this::next).toArray();
    }

    private Object next(Class<?> type) {
        if (type.isInstance(partner)) {
            return partner;
        }
        if (type == Allocator.class) {
            return ((Container<?>) partner).allocator();
        }
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), random.nextInt(size + 4));
            for (int index = 0; index < Array.getLength(array); index++) {
                Array.set(array, index, next(type.getComponentType()));
            }
            return array;
        }
        if (type.isInterface()) {
            return Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {type},
                    (_, method, arguments) -> answer(method, arguments));
        }
        int number = random.nextInt(size + 3) - 1;
        return switch (type.getName()) {
            case "boolean" -> random.nextInt(8) == 0;
            case "byte" -> (byte) number;
            case "short" -> (short) number;
            case "char" -> (char) number;
            case "int" -> number;
            case "long" -> Samples.ofLong(number + 1);
            case "float" -> Samples.ofFloat(number + 1);
            case "double" -> Samples.ofDouble(number + 1);
            default -> "name " + number;
        };
    }

    private Object answer(Method callback, Object[] arguments) {
        calls.addAll(List.of(arguments));
        if (callback.getName().equals("compare")) {
            return Integer.compare(arguments[1].hashCode() % 7, arguments[0].hashCode() % 7);
        }
        return callback.getReturnType() == void.class ? null : next(callback.getReturnType());
    }
}
