package dev.coffer.internal.sums;

import dev.coffer.Checksummed;
import dev.coffer.internal.platform.PerClass;
import dev.coffer.internal.platform.Records;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Knows the objects whose checksums can never change. They are also equal by value. */
public final class Immutables {
    private static final Set<Class<?>> VALUES =
            Set.of(
                    String.class,
                    Boolean.class,
                    Character.class,
                    Byte.class,
                    Short.class,
                    Integer.class,
                    Long.class,
                    Float.class,
                    Double.class,
                    UUID.class,
                    BigInteger.class,
                    BigDecimal.class);

    private static final PerClass<Boolean> IS_IMMUTABLE =
            new PerClass<>() {
                @Override
                protected Boolean computeValue(Class<?> type) {
                    return isImmutable(type, new HashSet<>());
                }
            };

    private Immutables() {}

    public static boolean isOne(@Nullable Object object) {
        return object == null || object instanceof String || isType(object.getClass());
    }

    public static boolean isType(Class<?> type) {
        return IS_IMMUTABLE.get(type);
    }

    private static boolean isImmutable(Class<?> type, Set<Class<?>> seen) {
        if (Records.isRecord(type) && !Checksummed.class.isAssignableFrom(type)) {
            if (seen.add(type)) {
                for (Records.Component component : Records.componentsOf(type)) {
                    if (!isImmutable(component.type(), seen)) {
                        return false;
                    }
                }
            }
            return true;
        }
        return type.isPrimitive()
                || VALUES.contains(type)
                || Enum.class.isAssignableFrom(type)
                || (type.getName().startsWith("java.time.") && !type.isInterface());
    }
}
