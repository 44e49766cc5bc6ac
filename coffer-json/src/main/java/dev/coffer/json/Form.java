package dev.coffer.json;

import dev.coffer.internal.foreign.JsonForm;
import dev.coffer.memory.Container;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the objects of one of Coffer's classes into their {@link JsonForm}, and back. */
final class Form {
    private static final ClassValue<Optional<Form>> BY_CLASS =
            new ClassValue<>() {
                @Override
                protected Optional<Form> computeValue(Class<?> type) {
                    Method writer = methodOf(type, "jsonForm");
                    boolean isList =
                            Container.class.isAssignableFrom(type)
                                    && Collection.class.isAssignableFrom(type);
                    return writer != null || isList
                            ? Optional.of(new Form(type, writer, methodOf(type, "ofJsonForm")))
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
    static @Nullable Form of(@Nullable Class<?> type) {
        return type == null ? null : BY_CLASS.get(type).orElse(null);
    }

    /** Returns the type of the contents, in terms of the class's own type variables. */
    Type contentsType() {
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

    Object contentsOf(Object container) {
        return writer == null ? container : call(() -> writer.invoke(container));
    }

    /** Throws for a class that cannot be made from its contents. */
    void checkReadable() {
        if (JsonForm.staysBehind(type) || (reader != null && contentsType() == Object.class)) {
            throw JsonForm.none(type);
        }
        if (!Container.class.isAssignableFrom(type)) {
            throw new UnsupportedOperationException(
                    "a " + type.getSimpleName() + " is a view: read into a container instead");
        }
    }

    @SuppressWarnings("unchecked") // The contents are of the container's own types.
    Object containerOf(Object contents) {
        if (reader != null) {
            return call(() -> reader.invoke(null, new JsonForm<>(contents)));
        }
        Object container = call(() -> type.getConstructor().newInstance());
        if (container instanceof Map<?, ?> map) {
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
            throw new LinkageError("coffer-json does not suit this coffer-core", failure);
        }
    }
}
