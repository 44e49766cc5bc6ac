package dev.coffer.internal.foreign;

import dev.coffer.memory.Container;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.type.WritableTypeId;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.jsontype.TypeDeserializer;
import tools.jackson.databind.jsontype.TypeSerializer;
import tools.jackson.databind.type.TypeFactory;

/**
 * How Jackson 3 writes and reads a {@link Form}. Only it ever loads this class. Annotated methods
 * would not do: Jackson would still take a container for a bean, and merge JSON into its setters.
 */
public final class Jackson3Form {
    private Jackson3Form() {}

    private static JavaType contentsOf(JavaType container, TypeFactory types) {
        Form form = Objects.requireNonNull(Form.of(container.getRawClass()));
        return types.resolveMemberType(form.contentsType(), container.getBindings());
    }

    /** Writes any container. */
    public static final class Writer extends ValueSerializer<Object> {
        private final @Nullable BeanProperty property;

        /** For Jackson. */
        public Writer() {
            this(null);
        }

        private Writer(@Nullable BeanProperty property) {
            this.property = property;
        }

        @Override
        public ValueSerializer<?> createContextual(
                SerializationContext context, @Nullable BeanProperty in) {
            return new Writer(in);
        }

        @Override
        public void serialize(Object container, JsonGenerator out, SerializationContext context) {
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
                SerializationContext context,
                TypeSerializer names) {
            WritableTypeId name =
                    names.writeTypePrefix(
                            out, context, names.typeId(container, JsonToken.VALUE_STRING));
            serialize(container, out, context);
            names.writeTypeSuffix(out, context, name);
        }

        @Override
        public boolean isEmpty(SerializationContext context, @Nullable Object container) {
            return container == null || ((Container<?>) container).isEmpty();
        }
    }

    /** Reads a container, or adds to one that is there. */
    public static final class Reader extends ValueDeserializer<Object> {
        private final @Nullable Form form;
        private final @Nullable ValueDeserializer<Object> plain;

        /** For Jackson. */
        public Reader() {
            this(null, null);
        }

        private Reader(@Nullable Form form, @Nullable ValueDeserializer<Object> plain) {
            this.form = form;
            this.plain = plain;
        }

        @Override
        public ValueDeserializer<?> createContextual(
                DeserializationContext context, @Nullable BeanProperty in) {
            JavaType type = context.getContextualType();
            return new Reader(
                    Form.of(type.getRawClass()),
                    context.findContextualValueDeserializer(
                            contentsOf(type, context.getTypeFactory()), in));
        }

        @Override
        public Object deserialize(JsonParser in, DeserializationContext context) {
            return readable().containerOf(Objects.requireNonNull(plain).deserialize(in, context));
        }

        @Override
        public Object deserialize(JsonParser in, DeserializationContext context, Object into) {
            return readable().add(into, Objects.requireNonNull(plain).deserialize(in, context));
        }

        @Override
        public Object deserializeWithType(
                JsonParser in, DeserializationContext context, TypeDeserializer names) {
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
