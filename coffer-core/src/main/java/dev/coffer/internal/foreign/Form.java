package dev.coffer.internal.foreign;

import dev.coffer.internal.marks.StaysBehind;
import dev.coffer.internal.platform.PerClass;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.memory.Container;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns the objects of one of Coffer's classes into the array, {@code Map} or {@code String} that
 * stands for them in JSON, and back. It calls their private methods {@code jsonForm} and {@code
 * addJsonForm}, whose generic types tell each library what to read.
 */
public final class Form {
    private static final PerClass<Optional<Form>> BY_CLASS =
            new PerClass<>() {
                @Override
                protected Optional<Form> computeValue(Class<?> type) {
                    Method writer = methodOf(type, "jsonForm");
                    boolean isList =
                            Container.class.isAssignableFrom(type)
                                    && Collection.class.isAssignableFrom(type);
                    return writer != null || isList
                            ? Optional.of(new Form(type, writer, methodOf(type, "addJsonForm")))
                            : Optional.empty();
                }
            };

    private final Class<?> type;

    /** Null for a list of objects, which is its own form. */
    private final @Nullable Method writer;

    /** Null for a JDK collection, and for what cannot be read. */
    private final @Nullable Method reader;

    private Form(Class<?> type, @Nullable Method writer, @Nullable Method reader) {
        this.type = type;
        this.writer = writer;
        this.reader = reader;
    }

    /** Returns null for a class that is none of Coffer's. */
    public static @Nullable Form of(@Nullable Class<?> type) {
        return type == null ? null : BY_CLASS.get(type).orElse(null);
    }

    /** Returns the type of the contents, in terms of the class's own type variables. */
    public Type contentsType() {
        if (writer != null) {
            return writer.getGenericReturnType();
        }
        for (Type implemented : type.getGenericInterfaces()) {
            if (implemented instanceof ParameterizedType generic
                    && Collection.class.isAssignableFrom((Class<?>) generic.getRawType())) {
                return generic;
            }
        }
        throw new AssertionError(type + " is a Collection");
    }

    public Object contentsOf(Object container) {
        return writer == null ? container : call(() -> writer.invoke(container));
    }

    /** Throws if a container has a rule that JSON would drop. */
    public void checkRules(Object container) {
        JsonForm.check((AbstractContainer<?>) container);
    }

    /** Throws for a class that cannot be made from its contents. */
    public void checkReadable() {
        boolean isContainer = Container.class.isAssignableFrom(type);
        if (type.isAnnotationPresent(StaysBehind.class)
                || (isContainer && contentsType() == Object.class)) {
            throw JsonForm.none(type);
        }
        if (!isContainer) {
            throw new UnsupportedOperationException(
                    type.getSimpleName()
                            + " is a view: declare the field as a container's own class");
        }
    }

    public Object containerOf(Object contents) {
        return add(call(() -> type.getConstructor().newInstance()), contents);
    }

    /** Adds contents to a container, and returns that. Text and bits are replaced instead. */
    @SuppressWarnings("unchecked") // The contents are of the container's own types.
    Object add(Object container, Object contents) {
        if (reader != null) {
            call(() -> reader.invoke(container, contents));
        } else if (container instanceof Map<?, ?> map) {
            ((Map<Object, Object>) map).putAll((Map<?, ?>) contents);
        } else {
            ((Collection<Object>) container).addAll((Collection<?>) contents);
        }
        return container;
    }

    private static @Nullable Method methodOf(Class<?> type, String name) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            if (owner.getName().startsWith("dev.coffer.")) {
                for (Method method : owner.getDeclaredMethods()) {
                    if (method.getName().equals(name)) {
                        method.setAccessible(true);
                        return method;
                    }
                }
            }
        }
        return null;
    }

    private interface Reflective {
        Object call() throws ReflectiveOperationException;
    }

    private static Object call(Reflective reflective) {
        try {
            return reflective.call();
        } catch (ReflectiveOperationException failure) {
            if (failure instanceof InvocationTargetException) {
                if (failure.getCause() instanceof RuntimeException own) {
                    throw own;
                } else if (failure.getCause() instanceof Error error) {
                    throw error;
                }
            }
            throw new LinkageError("a container's JSON form is out of reach", failure);
        }
    }
}
