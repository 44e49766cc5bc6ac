package dev.coffer.internal.history;

import dev.coffer.Restorable;
import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.platform.PerClass;
import dev.coffer.internal.platform.Records;
import dev.coffer.internal.sums.Accessors;
import dev.coffer.internal.sums.Immutables;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells what a container's objects may hold, and how one history copies those that can change. */
final class ObjectKinds {
    private static final PerClass<Boolean> MAY_HOLD_CONTAINERS =
            new PerClass<>() {
                @Override
                protected Boolean computeValue(Class<?> type) {
                    for (Field field : type.getDeclaredFields()) {
                        Class<?> held = field.getType();
                        if (!Modifier.isStatic(field.getModifiers())
                                && !Immutables.isType(
                                        held.isArray() ? held.getComponentType() : held)) {
                            return true;
                        }
                    }
                    return type.getSuperclass() != null && get(type.getSuperclass());
                }
            };

    /** The readers of those components of a record that can change. */
    private static final PerClass<List<MethodHandle>> MUTABLE_COMPONENTS =
            new PerClass<>() {
                @Override
                protected List<MethodHandle> computeValue(Class<?> type) {
                    List<MethodHandle> readers = new ArrayList<>();
                    for (Records.Component component : Records.componentsOf(type)) {
                        if (!Immutables.isType(component.type())) {
                            readers.add(readerOf(component));
                        }
                    }
                    return readers;
                }
            };

    private final Map<Class<?>, Copier> given = new HashMap<>();
    private final Map<Class<?>, @Nullable Copier> found = new HashMap<>();

    static boolean mayHoldContainers(Class<?> type) {
        return MAY_HOLD_CONTAINERS.get(type);
    }

    static List<MethodHandle> mutableComponentsOf(Object object) {
        return Records.isRecord(object.getClass())
                ? MUTABLE_COMPONENTS.get(object.getClass())
                : List.of();
    }

    void put(Class<?> type, Copier copier) {
        given.put(type, copier);
        found.clear();
    }

    /** Returns how to copy an object that is no container, or null if it is only to be shared. */
    @Nullable Copier copierOf(Object object) {
        Class<?> type = object.getClass();
        Copier copier = found.get(type);
        if (copier == null && !found.containsKey(type)) {
            copier = find(type);
            found.put(type, copier);
        }
        return copier;
    }

    private @Nullable Copier find(Class<?> type) {
        if (given.containsKey(type)) {
            return given.get(type);
        }
        for (Class<?> known : given.keySet()) {
            if (known.isAssignableFrom(type)) {
                throw needsFactory(
                        type, "is a " + known.getSimpleName() + ", but has a class of its own");
            }
        }
        return Restorable.class.isAssignableFrom(type) ? byConstructor(type) : null;
    }

    /** What a closed record holds is only shared, as it is for any other closed class. */
    private static MethodHandle readerOf(Records.Component component) {
        try {
            return Accessors.readerOf(component);
        } catch (IllegalAccessException closed) {
            return MethodHandles.dropArguments(
                    MethodHandles.constant(Object.class, null), 0, Object.class);
        }
    }

    private static Copier byConstructor(Class<?> type) {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0 && Backports.tryToOpen(constructor)) {
                return new Copier(() -> construct(constructor), null);
            }
        }
        throw needsFactory(
                type, "is Restorable, but Coffer can reach no constructor of it without arguments");
    }

    private static Object construct(Constructor<?> constructor) {
        try {
            return constructor.newInstance();
        } catch (ReflectiveOperationException failure) {
            if (failure.getCause() instanceof RuntimeException own) {
                throw own;
            } else if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw new IllegalStateException(constructor + " failed", failure);
        }
    }

    private static IllegalArgumentException needsFactory(Class<?> type, String why) {
        String name = type.getSimpleName();
        return new IllegalArgumentException(
                "a tracked container holds a "
                        + type.getName()
                        + ", which "
                        + why
                        + ". To roll it back, call history.trackObjects("
                        + name
                        + ".class, () -> new "
                        + name
                        + (Restorable.class.isAssignableFrom(type)
                                ? "(...))"
                                : "(...), (target, source) -> ...)")
                        + " before the first save");
    }
}
