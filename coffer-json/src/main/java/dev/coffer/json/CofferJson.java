package dev.coffer.json;

import com.badlogic.gdx.utils.Json;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.JsonWriter.OutputType;
import com.badlogic.gdx.utils.SerializationException;
import com.badlogic.gdx.utils.reflect.ClassReflection;
import com.badlogic.gdx.utils.reflect.ReflectionException;
import dev.coffer.internal.foreign.Form;
import dev.coffer.memory.Container;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * libGDX's {@link Json}, which also writes Coffer's containers as plain JSON, and reads them into
 * growable ones on plain arrays. Where JSON would drop a rule or a handle, it throws and says what
 * to do. A serializer that you set for a container's class comes first.
 *
 * <p>A map whose keys are neither primitives nor strings is an array of pairs.
 */
@SuppressWarnings({"rawtypes", "unchecked"}) // Json's own signatures are raw.
public class CofferJson extends Json {
    /** The field that holds the contents beside a class's name, as for a boxed number. */
    private static final String VALUE = "value";

    private @Nullable String typeName = "class";

    /** Makes one that writes libGDX's minimal JSON. */
    public CofferJson() {}

    /** Makes one that writes a chosen kind of JSON. */
    public CofferJson(OutputType outputType) {
        super(outputType);
    }

    @Override
    public void setTypeName(@Nullable String typeName) {
        super.setTypeName(typeName);
        this.typeName = typeName;
    }

    @Override
    public void writeValue(
            @Nullable Object value, @Nullable Class knownType, @Nullable Class elementType) {
        Form form = value == null ? null : formOf(value.getClass());
        if (value == null || form == null) {
            super.writeValue(value, knownType, elementType);
            return;
        }
        Object contents = form.contentsOf(value);
        if (form.contentsType() == Object.class) {
            // A read-only wrapper stands for its source.
            writeValue(contents, knownType, elementType);
            return;
        }
        Class type =
                contents instanceof String && !(value instanceof Container)
                        ? String.class
                        : value.getClass();
        boolean isNamed = knownType != type && typeName != null;
        if (isNamed) {
            writeObjectStart(type, knownType);
            writeName(VALUE);
        }
        new Walk(type, elementType).write(contents, form.contentsType());
        if (isNamed) {
            writeObjectEnd();
        }
    }

    @Override
    public <T> @Nullable T readValue(
            @Nullable Class<T> type, @Nullable Class elementType, @Nullable JsonValue json) {
        if (json == null || json.isNull()) {
            return super.readValue(type, elementType, json);
        }
        boolean isKnown = formOf(type) != null;
        Class<?> actual = isKnown ? type : namedIn(json);
        Form form = formOf(actual);
        if (actual == null || form == null) {
            return super.readValue(type, elementType, json);
        }
        form.checkReadable();
        JsonValue contents = isKnown ? json : json.require(VALUE);
        try {
            return (T)
                    form.containerOf(
                            new Walk(actual, elementType)
                                    .readContents(contents, form.contentsType()));
        } catch (IllegalArgumentException | IllegalStateException | NullPointerException refused) {
            throw new SerializationException(
                    "cannot read a "
                            + actual.getSimpleName()
                            + " at "
                            + json.trace()
                            + ": "
                            + refused.getMessage(),
                    refused);
        }
    }

    private @Nullable Form formOf(@Nullable Class<?> type) {
        return type == null || getSerializer(type) != null ? null : Form.of(type);
    }

    /** Returns the class that an object names for itself, or null. */
    private @Nullable Class<?> namedIn(JsonValue json) {
        JsonValue name = typeName != null && json.isObject() ? json.get(typeName) : null;
        if (name == null || !name.isString()) {
            return null;
        }
        Class<?> tagged = getClass(name.asString());
        try {
            return tagged == null && name.asString().startsWith("dev.coffer.")
                    ? ClassReflection.forName(name.asString())
                    : tagged;
        } catch (ReflectionException unknown) {
            throw new SerializationException(unknown);
        }
    }

    private void writeName(String name) {
        try {
            getWriter().name(name);
        } catch (IOException failure) {
            throw new SerializationException(failure);
        }
    }

    /** Writes or reads one container's contents, following their declared type. */
    private final class Walk {
        /** Json knows one type argument of a field: a JDK map's second, and otherwise the first. */
        private final @Nullable Type knownVariable;

        private final @Nullable Class elementType;

        Walk(Class<?> container, @Nullable Class elementType) {
            Type[] variables = container.getTypeParameters();
            int place = Map.class.isAssignableFrom(container) ? 1 : 0;
            this.knownVariable = place < variables.length ? variables[place] : null;
            this.elementType = elementType;
        }

        void write(@Nullable Object value, Type type) {
            if (value != null && (type == float[].class || type == double[].class)) {
                writeArrayStart();
                for (int index = 0; index < Array.getLength(value); index++) {
                    write(Array.get(value, index), value.getClass().getComponentType());
                }
                writeArrayEnd();
            } else if (type instanceof Class
                    && (Objects.equals(value, -0.0) || Objects.equals(value, -0.0f))) {
                // Json writes each whole number as a long, which has no such value.
                writeValue((Object) "-0.0", String.class);
            } else if (!(type instanceof ParameterizedType generic)) {
                writeValue(value, classOf(type), null);
            } else if (value instanceof Map<?, ?> map) {
                writeMap(map, generic.getActualTypeArguments());
            } else if (value instanceof Collection<?> elements) {
                writeArrayStart();
                elements.forEach(element -> write(element, generic.getActualTypeArguments()[0]));
                writeArrayEnd();
            }
        }

        Object readContents(JsonValue json, Type type) {
            if (!(type instanceof ParameterizedType generic)) {
                expect(type == String.class ? json.isValue() : json.isArray(), json);
                return type == String.class
                        ? json.asString()
                        : Objects.requireNonNull(read(json, type));
            }
            Type[] arguments = generic.getActualTypeArguments();
            if (generic.getRawType() == Map.class) {
                return readMap(json, arguments);
            }
            expect(json.isArray(), json);
            List<@Nullable Object> elements = new ArrayList<>();
            json.forEach(element -> elements.add(read(element, arguments[0])));
            return elements;
        }

        private @Nullable Object read(JsonValue json, Type type) {
            return type instanceof ParameterizedType
                    ? readContents(json, type)
                    : readValue(classOf(type), null, json);
        }

        private void writeMap(Map<?, ?> map, Type[] types) {
            if (types[0] instanceof TypeVariable
                    && !map.keySet().stream().allMatch(String.class::isInstance)) {
                writeArrayStart();
                map.forEach(
                        (key, value) -> {
                            writeArrayStart();
                            write(key, types[0]);
                            write(value, types[1]);
                            writeArrayEnd();
                        });
                writeArrayEnd();
                return;
            }
            writeObjectStart();
            map.forEach(
                    (key, value) -> {
                        writeName(key.toString());
                        write(value, types[1]);
                    });
            writeObjectEnd();
        }

        private Map<@Nullable Object, @Nullable Object> readMap(JsonValue json, Type[] types) {
            expect(json.isObject() || json.isArray(), json);
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            for (JsonValue entry : json) {
                if (json.isObject()) {
                    map.put(keyNamed(entry.name, classOf(types[0])), read(entry, types[1]));
                } else {
                    expect(entry.isArray() && entry.size == 2, entry);
                    map.put(read(entry.get(0), types[0]), read(entry.get(1), types[1]));
                }
            }
            return map;
        }

        private @Nullable Object keyNamed(String name, @Nullable Class type) {
            if (type == Integer.class || type == Long.class) {
                return type == Integer.class ? (Object) Integer.valueOf(name) : Long.valueOf(name);
            }
            return type == null ? name : readValue(type, null, new JsonValue(name));
        }

        private @Nullable Class classOf(Type type) {
            return type instanceof Class plain
                    ? plain
                    : type.equals(knownVariable) ? elementType : null;
        }

        private static void expect(boolean fits, JsonValue json) {
            if (!fits) {
                throw new IllegalArgumentException("this is no place for a JSON " + json.type());
            }
        }
    }
}
