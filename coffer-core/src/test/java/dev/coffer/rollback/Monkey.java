package dev.coffer.rollback;

import dev.coffer.Cursor;
import dev.coffer.internal.storage.Containers;
import dev.coffer.internal.storage.HandleContainer;
import dev.coffer.memory.Container;
import dev.coffer.table.Insertion;
import dev.coffer.table.Table;
import dev.coffer.table.Update;
import dev.coffer.testing.Item;
import java.lang.reflect.Array;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/**
 * Calls any public method of a container, or of what belongs to it, with arguments that often make
 * sense. So no write is missed for want of a test that knows of it.
 */
final class Monkey {
    /** These would end the test, change a rule, or break a container on purpose. */
    private static final String LEFT_OUT =
            "wait|notify.*|.*External|set.*Codec|setAllocator|setName|placedAt|.*Unchecked|on[A-Z].*|toString"
                + "|.*Column|.*Index|validate|probeStats|hashCode|checksum|emptyCopy|.*[sS]tream";

    private static final int MOST_KNOWN = 64;

    private static final ClassValue<List<Method>> METHODS =
            new ClassValue<>() {
                @Override
                protected List<Method> computeValue(Class<?> type) {
                    return Stream.of(type.getMethods())
                            .filter(method -> !Modifier.isStatic(method.getModifiers()))
                            .filter(method -> !method.getName().matches(LEFT_OUT))
                            .sorted(Comparator.comparing(Method::toString))
                            .toList();
                }
            };

    private final Random random;
    private final Container<?> container;
    private final Container<?> other;

    /** The container, and its columns, indexes and lists. */
    private final List<Object> targets = new ArrayList<>();

    /** Handles and cursors. */
    private final List<Long> known = new ArrayList<>(List.of(Cursor.END));

    /** The other container is of the same class, and serves as an argument. */
    Monkey(Random random, Container<?> container, Container<?> other) {
        this.random = random;
        this.container = container;
        this.other = other;
        targets.add(container);
        if (container instanceof Table table) {
            targets.addAll(table.columns());
            targets.addAll(table.indexes());
        }
    }

    /** Returns the method that it called. */
    String act() {
        if (container instanceof HandleContainer && random.nextInt(4) == 0) {
            learnHandles();
        }
        Object target = pick(targets);
        Method method = pick(METHODS.get(target.getClass()));
        Object result = call(target, method);
        if (result instanceof Long number) {
            learn(number);
        } else if (result instanceof Insertion || result instanceof Update) {
            for (int turn = 0; turn < 4; turn++) {
                call(result, pick(METHODS.get(result.getClass())));
            }
        } else if (result != null && result.getClass().getPackageName().endsWith(".linked")) {
            addTarget(result);
        }
        return method.toString();
    }

    private void learnHandles() {
        LongConsumer learner =
                handle -> {
                    if (random.nextInt(container.size()) < MOST_KNOWN / 4) {
                        learn(handle);
                    }
                };
        for (Method method : METHODS.get(container.getClass())) {
            if (method.getName().equals("forEach")
                    && method.getParameterTypes()[0] == LongConsumer.class) {
                invoke(container, method, learner);
            }
        }
        for (String kind : List.of("LinkedList", "SinglyLinkedList")) {
            addList(container.getClass().getName().replace("NodePool", kind));
        }
    }

    private void addList(String name) {
        if (name.endsWith("List")) {
            try {
                Class<?> type = Class.forName(name);
                addTarget(type.getConstructor(container.getClass()).newInstance(container));
            } catch (InvocationTargetException full) {
                // A fixed pool, or a budget, has no room for another list.
            } catch (ReflectiveOperationException failure) {
                throw new LinkageError(name, failure);
            }
        }
    }

    private void addTarget(Object target) {
        if (targets.size() > 6) {
            targets.remove(1);
        }
        targets.add(target);
    }

    private void learn(long number) {
        if (known.size() == MOST_KNOWN) {
            known.remove(0);
        }
        known.add(number);
    }

    private Object call(Object target, Method method) {
        return invoke(
                target, method, Stream.of(method.getParameterTypes()).map(this::valueOf).toArray());
    }

    private static Object invoke(Object target, Method method, Object... arguments) {
        try {
            method.setAccessible(true);
            return method.invoke(target, arguments);
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof Error error) {
                throw error;
            }
            return null;
        } catch (IllegalAccessException | InaccessibleObjectException closed) {
            return null;
        }
    }

    private Object valueOf(Class<?> type) {
        if (type.isPrimitive()) {
            return primitive(type);
        }
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), random.nextInt(12));
            for (int index = 0; index < Array.getLength(array); index++) {
                Array.set(array, index, valueOf(type.getComponentType()));
            }
            return array;
        }
        if (type == Object.class || type == Comparable.class) {
            return new Item(number());
        }
        if (type.isInstance(other)) {
            return random.nextInt(8) == 0 ? container : other;
        }
        List<Object> fitting = targets.stream().filter(type::isInstance).toList();
        if (!fitting.isEmpty()) {
            return pick(fitting);
        }
        if (type.isAssignableFrom(String.class) || type == Collection.class) {
            return type == Collection.class
                    ? Arrays.asList((Object[]) valueOf(Object[].class))
                    : "text" + number();
        }
        if (type.isEnum()) {
            return pick(List.of(type.getEnumConstants()));
        }
        return type.isAnnotationPresent(FunctionalInterface.class) ? callback(type) : null;
    }

    /** A comparator must be consistent. A test seldom passes, so that few elements go. */
    private Object callback(Class<?> type) {
        return Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> {
                    Class<?> result = method.getReturnType();
                    if (method.getName().equals("compare")) {
                        return Integer.compare(arguments[0].hashCode(), arguments[1].hashCode());
                    }
                    if (result == boolean.class) {
                        return random.nextInt(container.capacity() + 1) < 3;
                    }
                    return result == void.class ? null : valueOf(result);
                });
    }

    private Object primitive(Class<?> type) {
        int number = number();
        return switch (type.getName()) {
            case "long" -> random.nextInt(3) == 0 ? (long) number : pick(known);
            case "float" -> (float) number;
            case "double" -> (double) number;
            case "byte" -> (byte) number;
            case "short" -> (short) number;
            case "char" -> (char) number;
            case "boolean" -> random.nextBoolean();
            default -> number;
        };
    }

    /** Small numbers make short ranges, and those near the size reach the end. */
    private int number() {
        int size = Math.min(Containers.occupancyOf(container).size(), 1 << 16);
        return switch (random.nextInt(3)) {
            case 0 -> random.nextInt(12);
            case 1 -> Math.max(size - random.nextInt(12), 0);
            default -> random.nextInt(size + 1);
        };
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
