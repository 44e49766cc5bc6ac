package dev.coffer.benchmarks.traps;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One library's class, with the methods by which a comparison fills it and reads it back. */
final class Side {
    final Class<?> type;
    final List<Method> methods;

    private final String adder;
    private final String reader;
    private final boolean needsDefault;
    private final Map<String, Method> resolved = new HashMap<>();

    /** The reader takes elements out one by one, or else looks a key up. */
    Side(String className, String adder, String reader) {
        try {
            this.type = Class.forName(className);
        } catch (ClassNotFoundException missing) {
            throw new LinkageError(className, missing);
        }
        this.methods = Overloads.methodsOf(type);
        // A public method may be inherited from a hidden class.
        methods.forEach(Method::trySetAccessible);
        this.adder = adder;
        this.reader = reader;
        this.needsDefault =
                methods.stream()
                        .noneMatch(
                                method ->
                                        method.getName().equals(reader)
                                                && method.getParameterCount() == 1);
    }

    /** Each entry is an element, or a key and a value. */
    Object holding(List<Object[]> entries) {
        try {
            Object container = type.getConstructor().newInstance();
            for (Object[] entry : entries) {
                call(container, adder, entry);
            }
            return container;
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("cannot fill " + type, failure);
        }
    }

    /** Empties a container, and returns what came out. */
    List<@Nullable Object> drain(Object container) throws InvocationTargetException {
        List<@Nullable Object> elements = new ArrayList<>();
        while (Boolean.FALSE.equals(call(container, "isEmpty"))) {
            elements.add(call(container, reader));
        }
        return elements;
    }

    /** Returns those of some keys that a container has, each with its value if there are values. */
    List<@Nullable Object> probe(Object container, List<Object> keys, boolean hasValues)
            throws InvocationTargetException {
        List<@Nullable Object> found = new ArrayList<>();
        for (Object key : keys) {
            if (Boolean.TRUE.equals(call(container, hasValues ? "containsKey" : reader, key))) {
                found.add(hasValues ? key + "=" + valueOf(container, key) : key);
            }
        }
        return found;
    }

    private @Nullable Object valueOf(Object container, Object key)
            throws InvocationTargetException {
        return needsDefault ? call(container, reader, key, 0) : call(container, reader, key);
    }

    @Nullable Object call(Object container, String name, Object... arguments)
            throws InvocationTargetException {
        Method method = resolved.computeIfAbsent(name, absent -> find(name, arguments));
        return Overloads.call(method, container, arguments);
    }

    private Method find(String name, Object... arguments) {
        List<Class<?>> boxes = Stream.of(arguments).<Class<?>>map(Object::getClass).toList();
        List<Class<?>> plain = boxes.stream().<Class<?>>map(Overloads::unboxed).toList();
        return Overloads.resolve(methods, name, plain)
                .or(() -> Overloads.resolve(methods, name, boxes))
                .orElseThrow(() -> new AssertionError(type + " lacks " + name + plain));
    }
}
