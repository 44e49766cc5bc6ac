package dev.coffer.internal.save;

import dev.coffer.Restorable;
import dev.coffer.internal.platform.Records;
import java.util.Objects;

/** Says that a save met an object with no codec. Its container catches this, and words the rest. */
public final class MissingCodec extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final boolean isOfKey;
    private final Class<?> type;

    MissingCodec(Class<?> type, boolean isOfKey) {
        this.type = type;
        this.isOfKey = isOfKey;
    }

    /** Returns the code that makes a codec for a type. */
    static String lineFor(Class<?> type) {
        if (type.isSynthetic() || type.isAnonymousClass()) {
            // No program can name such a class.
            return lineFor(
                    type.getInterfaces().length > 0
                            ? type.getInterfaces()[0]
                            : Objects.requireNonNullElse(type.getSuperclass(), Object.class));
        }
        String name = type.getSimpleName();
        if (Restorable.class.isAssignableFrom(type)) {
            return "Codec.ofContainer(" + name + "::new)";
        }
        if (type.isInterface() || type.getName().startsWith("java.util.")) {
            return "Codec.of(" + name + ".class, (value, out) -> ..., in -> ...)";
        }
        return Records.isRecord(type) || type.isEnum() || type.isArray()
                ? "Codec.of(" + name + ".class)"
                : "Codec.of(" + name + ".class, (value, out) -> ..., in -> new " + name + "(...))";
    }

    /** Returns what the caller of the save gets. */
    public IllegalArgumentException in(String holder, String setter) {
        return new IllegalArgumentException(
                holder
                        + " holds a "
                        + type.getTypeName()
                        + ", which needs a codec to be saved. Where you make it, add ."
                        + setter
                        + "("
                        + lineFor(type)
                        + ")");
    }
}
