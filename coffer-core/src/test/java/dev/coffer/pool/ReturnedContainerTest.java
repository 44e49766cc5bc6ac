package dev.coffer.pool;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.readonly.ReadOnly;
import dev.coffer.internal.storage.HandleContainer;
import dev.coffer.memory.Container;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.Spliterator;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Calls every public method of every class that a scratch lends, so that none can be forgotten. */
class ReturnedContainerTest {
    /** These describe the container, and say nothing about its elements. */
    private static final Set<String> ALLOWED =
            Set.of(
                    "allocator",
                    "capacity",
                    "comparator",
                    "emptyCopy",
                    "hashing",
                    "highWaterMark",
                    "isBusy",
                    "isCircular",
                    "isFixed",
                    "isFull",
                    "leastCapacity",
                    "name",
                    "placedAt",
                    "setName",
                    "spillCount",
                    "storageBytes",
                    "validate");

    @Test
    void everyUseOfAReturnedContainerThrows() throws ReflectiveOperationException {
        Set<String> silent = new TreeSet<>();
        int kinds = 0;
        for (Method lend : Scratch.class.getMethods()) {
            if (Container.class.isAssignableFrom(lend.getReturnType())
                    && lend.getParameterCount() == 0) {
                kinds++;
                Scratch scratch = new Scratch();
                Object returned = lend.invoke(scratch);
                scratch.reset();
                for (Method use : returned.getClass().getMethods()) {
                    if (touchesElements(use)) {
                        Object live = withOneElement(lend.invoke(scratch));
                        check(use, returned, live, silent);
                        if (Arrays.stream(use.getParameterTypes())
                                .anyMatch(type -> takes(type, live))) {
                            check(use, live, returned, silent);
                        }
                    }
                }
            }
        }
        assertEquals(44, kinds);
        assertEquals(Set.of(), silent);
    }

    private static Object withOneElement(Object container) throws ReflectiveOperationException {
        boolean isAddressable = container instanceof HandleContainer;
        Set<String> adds = isAddressable ? Set.of("add2") : Set.of("add1", "addLast1", "put2");
        Method add =
                Arrays.stream(container.getClass().getMethods())
                        .filter(
                                method ->
                                        adds.contains(
                                                method.getName() + method.getParameterCount()))
                        .findFirst()
                        .orElseThrow();
        add.invoke(container, arguments(add, "element"));
        return container;
    }

    private static Object[] arguments(Method method, Object partner) {
        return Arrays.stream(method.getParameterTypes())
                .map(type -> argument(type, partner))
                .toArray();
    }

    private static boolean touchesElements(Method method) {
        return !Modifier.isStatic(method.getModifiers())
                && method.getDeclaringClass() != Object.class
                && !ALLOWED.contains(method.getName());
    }

    private static boolean takes(Class<?> type, Object container) {
        return type != Object.class && type.isInstance(container);
    }

    /** Any exception will do: a cursor or an index may be refused before the container is asked. */
    private static void check(Method use, Object target, Object partner, Set<String> silent)
            throws IllegalAccessException {
        try {
            consume(use.invoke(target, arguments(use, partner)));
            silent.add(target.getClass().getSimpleName() + "." + use.getName());
        } catch (InvocationTargetException refused) {
            assertInstanceOf(RuntimeException.class, refused.getCause(), use.toString());
        } catch (IllegalStateException refusedByView) {
            assertTrue(String.valueOf(refusedByView.getMessage()).contains("Scratch"));
        }
    }

    /** A view may be made, but not used. */
    private static void consume(@Nullable Object result) {
        if (result instanceof Collection<?>
                || result instanceof Map<?, ?>
                || result instanceof ReadOnly) {
            assertNotNull(result.toString());
        } else if (result instanceof Iterator<?> iterator) {
            iterator.forEachRemaining(element -> {});
        } else if (result instanceof Spliterator<?> spliterator) {
            spliterator.forEachRemaining(element -> {});
        } else if (result instanceof Stream<?> stream) {
            stream.forEach(element -> {});
        }
    }

    private static Object argument(Class<?> type, Object partner) {
        if (type.isInstance(partner)) {
            return partner;
        }
        if (type.isPrimitive()) {
            return Array.get(Array.newInstance(type, 1), 0);
        }
        if (type.isArray()) {
            return Array.newInstance(type.getComponentType(), 0);
        }
        if (type.isEnum()) {
            return type.getEnumConstants()[0];
        }
        if (type.isInterface() && type != CharSequence.class) {
            return Proxy.newProxyInstance(
                    ReturnedContainerTest.class.getClassLoader(),
                    new Class<?>[] {type},
                    (proxy, method, arguments) ->
                            method.getReturnType() == void.class
                                    ? null
                                    : argument(method.getReturnType(), ""));
        }
        return type == Random.class ? new Random(1) : "";
    }
}
