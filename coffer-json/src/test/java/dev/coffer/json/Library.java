package dev.coffer.json;

import com.badlogic.gdx.utils.JsonWriter.OutputType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** The JSON libraries, each set up as the manual says. */
enum Library {
    JACKSON_2 {
        @Override
        String write(Object value, Type type) throws IOException {
            return OLDER.writerFor(OLDER.constructType(type)).writeValueAsString(value);
        }

        @Override
        Object read(String json, Type type) throws IOException {
            return OLDER.readValue(json, OLDER.constructType(type));
        }
    },
    JACKSON_3 {
        @Override
        String write(Object value, Type type) {
            return NEWER.writerFor(NEWER.constructType(type)).writeValueAsString(value);
        }

        @Override
        Object read(String json, Type type) {
            return NEWER.readValue(json, NEWER.constructType(type));
        }
    },
    GSON {
        @Override
        String write(Object value, Type type) {
            return WITH_FACTORY.toJson(value, type);
        }

        @Override
        Object read(String json, Type type) {
            return WITH_FACTORY.fromJson(json, type);
        }
    },
    LIBGDX {
        @Override
        String write(Object value, Type type) {
            return new CofferJson(OutputType.json).toJson(value, raw(type), elementOf(type));
        }

        @Override
        Object read(String json, Type type) {
            return new CofferJson().fromJson(raw(type), elementOf(type), json);
        }
    },
    LIBGDX_MINIMAL {
        @Override
        String write(Object value, Type type) {
            return new CofferJson().toJson(value, raw(type), elementOf(type));
        }

        @Override
        Object read(String json, Type type) throws IOException {
            return LIBGDX.read(json, type);
        }
    };

    private static final ObjectMapper OLDER = new ObjectMapper();
    private static final JsonMapper NEWER = new JsonMapper();
    private static final Gson WITH_FACTORY =
            new GsonBuilder().registerTypeAdapterFactory(new CofferTypeAdapterFactory()).create();

    abstract String write(Object value, Type type) throws IOException;

    abstract Object read(String json, Type type) throws IOException;

    String write(Object value) throws IOException {
        return write(value, value.getClass());
    }

    @SuppressWarnings("unchecked") // It is read as its own class.
    <T> T roundTrip(T value) throws IOException {
        return (T) read(write(value), value.getClass());
    }

    /** Returns the messages of an exception and of all its causes. */
    static String messagesOf(Throwable failure) {
        return failure + (failure.getCause() == null ? "" : "\n" + messagesOf(failure.getCause()));
    }

    private static Class<?> raw(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    private static Class<?> elementOf(Type type) {
        return type instanceof ParameterizedType generic
                ? raw(
                        generic.getActualTypeArguments()[
                                Map.class.isAssignableFrom(raw(type)) ? 1 : 0])
                : null;
    }
}
