package dev.coffer.json;

import com.google.gson.Gson;
import com.google.gson.JsonSyntaxException;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.coffer.internal.foreign.Form;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets Gson write Coffer's containers as plain JSON, and read them into growable ones on plain
 * arrays. Where JSON would drop a rule or a handle, it throws and says what to do.
 *
 * <pre>{@code
 * Gson gson = new GsonBuilder().registerTypeAdapterFactory(new CofferTypeAdapterFactory()).create();
 * }</pre>
 */
public final class CofferTypeAdapterFactory implements TypeAdapterFactory {
    /** Makes a factory, which any number of threads may share. */
    public CofferTypeAdapterFactory() {}

    @Override
    @SuppressWarnings("unchecked") // The form is that of the token's class.
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> token) {
        Form form = Form.of(token.getRawType());
        if (form == null) {
            return mayBeContainer(token.getRawType()) ? new Disguised<>(gson, token) : null;
        }
        Type contents = resolve(form.contentsType(), token);
        TypeAdapter<Object> plain = (TypeAdapter<Object>) gson.getAdapter(TypeToken.get(contents));
        return (TypeAdapter<T>) new Adapter(form, plain).nullSafe();
    }

    private static boolean mayBeContainer(Class<?> type) {
        return type.isInterface() && (isJdkCollection(type) || isReadOnlyType(type));
    }

    private static boolean isReadOnlyType(Class<?> type) {
        return type.getName().startsWith("dev.coffer.")
                && type.getSimpleName().startsWith("Readable");
    }

    private static boolean isJdkCollection(Class<?> type) {
        return Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type);
    }

    /** Puts a container's type arguments in place of its class's type variables. */
    private static Type resolve(Type type, TypeToken<?> container) {
        if (type instanceof ParameterizedType generic) {
            return TypeToken.getParameterized(
                            generic.getRawType(),
                            Stream.of(generic.getActualTypeArguments())
                                    .map(argument -> resolve(argument, container))
                                    .toArray(Type[]::new))
                    .getType();
        }
        if (!(type instanceof TypeVariable<?> variable)) {
            return type;
        }
        if (!(container.getType() instanceof ParameterizedType declared)) {
            return Object.class;
        }
        int place = List.of(container.getRawType().getTypeParameters()).indexOf(variable);
        Type argument = declared.getActualTypeArguments()[place];
        return argument instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : argument;
    }

    /** Gson goes by a field's declared type if that is generic, such as {@code Set<String>}. */
    private final class Disguised<T> extends TypeAdapter<T> {
        private final Gson gson;
        private final TypeAdapter<T> declared;
        private final Class<?> type;

        Disguised(Gson gson, TypeToken<T> token) {
            this.gson = gson;
            this.declared = gson.getDelegateAdapter(CofferTypeAdapterFactory.this, token);
            this.type = token.getRawType();
        }

        @Override
        public void write(JsonWriter out, @Nullable T value) throws IOException {
            Form form = value == null ? null : Form.of(value.getClass());
            if (value == null || form == null) {
                declared.write(out, value);
            } else if (isJdkCollection(type)) {
                form.checkRules(value);
                declared.write(out, value);
            } else {
                gson.toJson(value, value.getClass(), out);
            }
        }

        @Override
        public T read(JsonReader in) throws IOException {
            if (isReadOnlyType(type)) {
                throw new UnsupportedOperationException(
                        type.getSimpleName()
                                + " is an interface: declare the field as a container's own class");
            }
            return declared.read(in);
        }
    }

    private static final class Adapter extends TypeAdapter<Object> {
        private final Form form;
        private final TypeAdapter<Object> plain;

        Adapter(Form form, TypeAdapter<Object> plain) {
            this.form = form;
            this.plain = plain;
        }

        @Override
        public void write(JsonWriter out, Object container) throws IOException {
            Object contents = form.contentsOf(container);
            boolean writesNulls = out.getSerializeNulls();
            // Gson would leave out the key of a null value.
            out.setSerializeNulls(
                    writesNulls || (contents instanceof Map<?, ?> map && hasNullValue(map)));
            try {
                plain.write(out, contents);
            } finally {
                out.setSerializeNulls(writesNulls);
            }
        }

        @Override
        public Object read(JsonReader in) throws IOException {
            form.checkReadable();
            String path = in.getPath();
            try {
                return form.containerOf(plain.read(in));
            } catch (IllegalArgumentException | NullPointerException refused) {
                throw new JsonSyntaxException("at " + path + ": " + refused.getMessage(), refused);
            }
        }

        private static boolean hasNullValue(Map<?, ?> map) {
            return map.values().stream().anyMatch(value -> value == null);
        }
    }
}
