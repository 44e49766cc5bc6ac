package dev.coffer.config;

import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Checks the keys of bound maps. Jackson would bend a number to fit, and let a second spelling of a
 * key replace the first, such as {@code FIRE} after {@code fire}, or {@code 07} after {@code 7}.
 */
final class ExactMapKeys extends BeanDeserializerModifier {
    private static final long serialVersionUID = 1;

    /** Its message is the rest of a sentence that starts with the key's path. */
    static final class WrongKey extends JsonMappingException {
        private static final long serialVersionUID = 1;

        WrongKey(String spelling, String reason) {
            super(null, reason);
            prependPath(Map.class, spelling);
        }
    }

    /** The keys so far of the object that is open at one depth. */
    private record Seen(Set<Object> keys) {}

    @Override
    public KeyDeserializer modifyKeyDeserializer(
            DeserializationConfig config, JavaType type, KeyDeserializer plain) {
        if (type.hasRawClass(String.class)) {
            return plain;
        }
        return new KeyDeserializer() {
            @Override
            public Object deserializeKey(String spelling, DeserializationContext context)
                    throws IOException {
                Object key;
                try {
                    key = plain.deserializeKey(spelling, context);
                } catch (InvalidFormatException unreadable) {
                    throw new WrongKey(
                            spelling, "is a key that is not " + describe(type.getRawClass()));
                }
                check(spelling, key, context);
                return key;
            }
        };
    }

    private static String describe(Class<?> type) {
        return type.isEnum() ? Misfits.describe(type) : "of the type " + type.getSimpleName();
    }

    private static void check(String spelling, Object key, DeserializationContext context)
            throws WrongKey {
        if (isBent(spelling, key)) {
            throw new WrongKey(
                    spelling, "is a key too large for the type " + key.getClass().getSimpleName());
        }
        // A sorted map takes 1.0 and 1.00 for one key.
        Object identity = key instanceof BigDecimal number ? number.stripTrailingZeros() : key;
        if (!keysBefore(context).add(identity)) {
            throw new WrongKey(
                    spelling,
                    "is the key " + key + ", which this object already has in another spelling");
        }
    }

    private static boolean isBent(String spelling, Object key) {
        if (key instanceof Float || key instanceof Double) {
            return Double.isInfinite(((Number) key).doubleValue())
                    && !spelling.endsWith("Infinity");
        }
        return key instanceof Byte small && small < 0 && !spelling.startsWith("-");
    }

    /** A parser reuses one {@code JsonStreamContext} for all the objects at a depth. */
    private static Set<Object> keysBefore(DeserializationContext context) {
        JsonStreamContext object = context.getParser().getParsingContext();
        if (object.getCurrentIndex() > 0 && context.getAttribute(object) instanceof Seen seen) {
            return seen.keys();
        }
        Seen seen = new Seen(new HashSet<>());
        context.setAttribute(object, seen);
        return seen.keys();
    }
}
