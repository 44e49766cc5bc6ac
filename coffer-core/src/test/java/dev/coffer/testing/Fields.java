package dev.coffer.testing;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists every field and array element of a text or pool, so that a test can see any write. */
public final class Fields {
    private static final Set<String> PACKAGES =
            Set.of("dev.coffer.text", "dev.coffer.internal.strings");

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<String> values = new ArrayList<>();

    private Fields() {}

    public static List<String> of(Object root) {
        Fields fields = new Fields();
        fields.add("", root);
        return fields.values;
    }

    private void add(String name, @Nullable Object value) {
        if (value != null && PACKAGES.contains(value.getClass().getPackageName())) {
            if (seen.add(value) && !(value instanceof Enum)) {
                addFields(value);
            }
        } else {
            values.add(name + Arrays.deepToString(new @Nullable Object[] {value}));
        }
    }

    private void addFields(Object owner) {
        for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    try {
                        add(field.getName(), field.get(owner));
                    } catch (IllegalAccessException failure) {
                        throw new LinkageError(field + " is closed to the test", failure);
                    }
                }
            }
        }
    }
}
