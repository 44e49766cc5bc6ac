package dev.coffer.internal.foreign;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.type.WritableTypeId;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.ser.ContextualSerializer;
import com.fasterxml.jackson.databind.type.TypeFactory;
import dev.coffer.memory.Container;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How Jackson 2 writes and reads a {@link Form}. Only it ever loads this class. Annotated methods
 * would not do: Jackson would still take a container for a bean, and merge JSON into its setters.
 */
public final class Jackson2Form {
    private Jackson2Form() {}

    private static JavaType contentsOf(JavaType container, TypeFactory types) {
        Form form = Objects.requireNonNull(Form.of(container.getRawClass()));
        return types.resolveMemberType(form.contentsType(), container.getBindings());
    }

    /** Writes any container. */
    public static final class Writer extends JsonSerializer<Object>
            implements ContextualSerializer {
        private final @Nullable BeanProperty property;

        /** For Jackson. */
        public Writer() {
            this(null);
        }

        private Writer(@Nullable BeanProperty property) {
            this.property = property;
        }

        @Override
        public JsonSerializer<?> createContextual(
                SerializerProvider context, @Nullable BeanProperty in) {
            return new Writer(in);
        }

        @Override
        public void serialize(Object container, JsonGenerator out, SerializerProvider context)
                throws IOException {
            Object contents =
                    Objects.requireNonNull(Form.of(container.getClass())).contentsOf(container);
            JavaType type = context.constructType(container.getClass());
            if (property != null && property.getType().getRawClass().isInstance(container)) {
                type = context.constructSpecializedType(property.getType(), container.getClass());
            }
            context.findPrimaryPropertySerializer(
                            contentsOf(type, context.getTypeFactory()), property)
                    .serialize(contents, out, context);
        }

        @Override
        public void serializeWithType(
                Object container,
                JsonGenerator out,
                SerializerProvider context,
                TypeSerializer names)
                throws IOException {
            WritableTypeId name =
                    names.writeTypePrefix(out, names.typeId(container, JsonToken.VALUE_STRING));
            serialize(container, out, context);
            names.writeTypeSuffix(out, name);
        }

        @Override
        public boolean isEmpty(SerializerProvider context, @Nullable Object container) {
            return container == null || ((Container<?>) container).isEmpty();
        }
    }

    /** Reads a container, or adds to one that is there. */
    public static final class Reader extends JsonDeserializer<Object>
            implements ContextualDeserializer {
        private final @Nullable Form form;
        private final @Nullable JsonDeserializer<Object> plain;

        /** For Jackson. */
        public Reader() {
            this(null, null);
        }

        private Reader(@Nullable Form form, @Nullable JsonDeserializer<Object> plain) {
            this.form = form;
            this.plain = plain;
        }

        @Override
        public JsonDeserializer<?> createContextual(
                DeserializationContext context, @Nullable BeanProperty in)
                throws JsonMappingException {
            JavaType type = context.getContextualType();
            return new Reader(
                    Form.of(type.getRawClass()),
                    context.findContextualValueDeserializer(
                            contentsOf(type, context.getTypeFactory()), in));
        }

        @Override
        public Object deserialize(JsonParser in, DeserializationContext context)
                throws IOException {
            return readable().containerOf(Objects.requireNonNull(plain).deserialize(in, context));
        }

        @Override
        public Object deserialize(JsonParser in, DeserializationContext context, Object into)
                throws IOException {
            return readable().add(into, Objects.requireNonNull(plain).deserialize(in, context));
        }

        @Override
        public Object deserializeWithType(
                JsonParser in, DeserializationContext context, TypeDeserializer names)
                throws IOException {
            return names.deserializeTypedFromScalar(in, context);
        }

        @Override
        public Boolean supportsUpdate(DeserializationConfig config) {
            return true;
        }

        private Form readable() {
            Objects.requireNonNull(form).checkReadable();
            return form;
        }
    }
}
