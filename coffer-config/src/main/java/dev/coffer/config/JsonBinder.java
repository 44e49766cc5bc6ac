package dev.coffer.config;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.Base64Variant;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedArrayType;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills records from trees of JSON. Jackson does the work, set up so that it guesses nothing. */
final class JsonBinder {
    private static final Set<Class<?>> OPTIONALS =
            Set.of(Optional.class, OptionalInt.class, OptionalLong.class, OptionalDouble.class);

    private static final ObjectMapper MAPPER =
            JsonMapper.builder()
                    .addModule(new Jdk8Module())
                    .addModule(new SimpleModule().setDeserializerModifier(new ExactMapKeys()))
                    .annotationIntrospector(new RequiredComponents())
                    .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                    .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                    .enable(
                            DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                            DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                    .disable(
                            DeserializationFeature.ACCEPT_FLOAT_AS_INT,
                            DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .withCoercionConfig(
                            LogicalType.Textual,
                            text ->
                                    text.setCoercion(
                                                    CoercionInputShape.Integer, CoercionAction.Fail)
                                            .setCoercion(
                                                    CoercionInputShape.Float, CoercionAction.Fail)
                                            .setCoercion(
                                                    CoercionInputShape.Boolean,
                                                    CoercionAction.Fail))
                    .build();

    private JsonBinder() {}

    /** Refuses an absent value or a null, unless a component's type says that it may be one. */
    private static final class RequiredComponents extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public @Nullable Boolean hasRequiredMarker(AnnotatedMember member) {
            RecordComponent component = componentFor(member);
            return (component == null || isOptional(component))
                    ? super.hasRequiredMarker(member)
                    : Boolean.TRUE;
        }

        @Override
        public JsonSetter.Value findSetterInfo(Annotated member) {
            JsonSetter.Value declared = super.findSetterInfo(member);
            RecordComponent component =
                    member instanceof AnnotatedMember own ? componentFor(own) : null;
            if (component == null) {
                return declared;
            }
            return JsonSetter.Value.construct(
                            isOptional(component) ? Nulls.DEFAULT : Nulls.FAIL,
                            allowsNullElements(component.getAnnotatedType())
                                    ? Nulls.DEFAULT
                                    : Nulls.FAIL)
                    .withOverrides(declared);
        }

        private static @Nullable RecordComponent componentFor(AnnotatedMember member) {
            if (!member.getDeclaringClass().isRecord()) {
                return null;
            }
            RecordComponent[] components = member.getDeclaringClass().getRecordComponents();
            if (member instanceof AnnotatedParameter parameter) {
                return parameter.getOwner().getParameterCount() == components.length
                        ? components[parameter.getIndex()]
                        : null;
            }
            return Stream.of(components)
                    .filter(component -> component.getName().equals(member.getName()))
                    .findFirst()
                    .orElse(null);
        }

        private static boolean isOptional(RecordComponent component) {
            return OPTIONALS.contains(component.getType())
                    || isNullable(component.getAnnotatedType())
                    || isNullable(component.getAccessor());
        }

        private static boolean allowsNullElements(AnnotatedType type) {
            if (type instanceof AnnotatedArrayType array) {
                return isNullable(array.getAnnotatedGenericComponentType());
            }
            if (!(type instanceof AnnotatedParameterizedType generic)
                    || generic.getAnnotatedActualTypeArguments().length == 0) {
                return true;
            }
            AnnotatedType[] arguments = generic.getAnnotatedActualTypeArguments();
            AnnotatedType element = arguments[arguments.length - 1];
            return isNullable(element)
                    || OPTIONALS.contains(MAPPER.constructType(element.getType()).getRawClass());
        }

        private static boolean isNullable(AnnotatedElement element) {
            return Stream.of(element.getAnnotations())
                    .map(Annotation::annotationType)
                    .anyMatch(type -> type.getSimpleName().equals("Nullable"));
        }
    }

    /**
     * Jackson would make a negative byte of 200, an infinite float of 1e39, and an array of Base64.
     */
    private static final class ExactNumbers extends JsonParserDelegate {
        ExactNumbers(JsonParser parser) {
            super(parser);
        }

        @Override
        public byte getByteValue() throws IOException {
            check(getIntValue() == (byte) getIntValue(), byte.class);
            return super.getByteValue();
        }

        @Override
        public float getFloatValue() throws IOException {
            check(Float.isFinite(super.getFloatValue()), float.class);
            return super.getFloatValue();
        }

        @Override
        public double getDoubleValue() throws IOException {
            check(Double.isFinite(super.getDoubleValue()), double.class);
            return super.getDoubleValue();
        }

        @Override
        public byte[] getBinaryValue(Base64Variant variant) throws IOException {
            throw MismatchedInputException.from(this, List.class, "a string is no array");
        }

        private void check(boolean fits, Class<?> type) throws InputCoercionException {
            if (!fits) {
                throw new InputCoercionException(this, "out of range", currentToken(), type);
            }
        }
    }

    static <T> T bind(Config node, Class<T> type) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            JsonWriter.write(node.position, text, false);
            T bound =
                    MAPPER.readValue(
                            new ExactNumbers(MAPPER.createParser(text.toByteArray())), type);
            if (bound == null) {
                throw MismatchedInputException.from(null, type, "null");
            }
            refuseNullElements(bound);
            return bound;
        } catch (JsonProcessingException misfit) {
            throw Misfits.of(misfit, node);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** An array that is no record's component has no place for {@code @Nullable}. */
    private static void refuseNullElements(Object bound) throws JsonMappingException {
        if (!(bound instanceof Object[] array)) {
            return;
        }
        for (int index = 0; index < array.length; index++) {
            try {
                if (array[index] == null) {
                    throw MismatchedInputException.from(
                            null, array.getClass().getComponentType(), "null");
                }
                refuseNullElements(array[index]);
            } catch (JsonMappingException hole) {
                throw JsonMappingException.wrapWithPath(hole, array, index);
            }
        }
    }
}
