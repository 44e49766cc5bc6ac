package dev.coffer.config;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonMappingException.Reference;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Says where and how a tree does not fit a record, in the tree's own terms. */
final class Misfits {
    private Misfits() {}

    static RuntimeException of(JsonProcessingException misfit, Config top) {
        if (misfit instanceof InvalidDefinitionException) {
            return new IllegalArgumentException(
                    "no JSON could fill this type: " + misfit.getOriginalMessage(), misfit);
        }
        List<Reference> steps =
                misfit instanceof JsonMappingException mapping ? mapping.getPath() : List.of();
        StringJoiner path = new StringJoiner("/");
        if (!top.path().isEmpty()) {
            path.add(top.path());
        }
        Config node = top;
        String found = describe(top);
        for (Reference step : steps) {
            String key = step.getFieldName();
            int index = Math.max(step.getIndex(), 0);
            path.add(ConfigPath.stepTo(key == null ? NodeKind.ITEM : key, index));
            Config parent = node;
            node = parent == null ? null : childOf(parent, key, index);
            found = node != null ? describe(node) : describe(parent, key);
        }
        return new BindingException(path.toString(), reason(misfit, found), misfit);
    }

    private static @Nullable Config childOf(Config parent, @Nullable String key, int index) {
        if (key != null) {
            return parent.childOrNull(key);
        }
        return index < parent.childCount() ? parent.child(index) : null;
    }

    private static String reason(JsonProcessingException misfit, @Nullable String found) {
        if (found == null) {
            return "is missing";
        }
        if (misfit instanceof ExactMapKeys.WrongKey) {
            return misfit.getOriginalMessage();
        }
        if (misfit instanceof ValueInstantiationException && misfit.getCause() != null) {
            return "was refused by its record: " + misfit.getCause();
        }
        Throwable cause = Objects.requireNonNullElse(misfit.getCause(), misfit);
        if (cause instanceof InputCoercionException range) {
            return "is " + found + ", too large for the type " + range.getTargetType();
        }
        Class<?> wanted =
                misfit instanceof MismatchedInputException input ? input.getTargetType() : null;
        if (misfit instanceof InvalidNullException) {
            return "is null, and its type is neither @Nullable nor Optional";
        }
        if (wanted == null) {
            return "is " + found + ", which does not fit: " + misfit.getOriginalMessage();
        }
        return "is " + found + ", not " + describe(wanted);
    }

    private static @Nullable String describe(Config node) {
        if (node.kind() == NodeKind.SCALAR) {
            return describe(node, NodeKind.VALUE);
        }
        return node.kind() == NodeKind.ARRAY ? "an array" : "an object";
    }

    private static @Nullable String describe(@Nullable Config node, @Nullable String key) {
        if (node == null || key == null || !node.has(key)) {
            return null;
        }
        String text = Attributes.shown(node.getOrDefault(key, "null"));
        return node.kindOf(key) == ValueKind.STRING ? '"' + text + '"' : text;
    }

    static String describe(Class<?> type) {
        if (type.isEnum()) {
            return "one of " + Arrays.toString(type.getEnumConstants());
        }
        if (type.isArray() && type.getComponentType().isPrimitive()) {
            // Jackson names the array also when an element is at fault.
            return "what the type " + type.getSimpleName() + " needs";
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return "an array";
        }
        if (type.isRecord() || Map.class.isAssignableFrom(type)) {
            return "an object";
        }
        return switch (type.getSimpleName()) {
            case "String" -> "a string";
            case "boolean", "Boolean" -> "true or false";
            case "int", "Integer", "long", "Long", "BigInteger", "OptionalInt", "OptionalLong" ->
                    "a whole number";
            case "float", "Float", "double", "Double", "BigDecimal", "OptionalDouble" -> "a number";
            default -> "what the type " + type.getSimpleName() + " needs";
        };
    }
}
