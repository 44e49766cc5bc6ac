package dev.coffer.config;

import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Refuses two spellings of one key in a bound map, such as {@code fire} and {@code FIRE} for an
 * enum, or {@code 7} and {@code 07} for a number. Jackson would let the second replace the first.
 */
final class DistinctMapKeys extends BeanDeserializerModifier {
    private static final long serialVersionUID = 1;

    /** Its message is the rest of a sentence that starts with the key's path. */
    static final class RepeatedKey extends JsonMappingException {
        private static final long serialVersionUID = 1;

        RepeatedKey(String spelling, Object key) {
            super(
                    null,
                    "is the key " + key + ", which this object already has in another spelling");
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
                Object key = plain.deserializeKey(spelling, context);
                if (!keysBefore(context).add(key)) {
                    throw new RepeatedKey(spelling, key);
                }
                return key;
            }
        };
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
