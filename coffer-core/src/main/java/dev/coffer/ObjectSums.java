package dev.coffer;

import dev.coffer.internal.composite.Viewpoint;
import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.platform.PerClass;
import dev.coffer.internal.platform.Records;
import dev.coffer.internal.sums.Sums;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Picks the way to sum an object that is no plain value, for {@link Checksum#addObject}.
 *
 * <p>What it hangs on classes and threads is of the JDK's own types, so that it keeps no class
 * loader alive.
 */
final class ObjectSums {
    private static final ThreadLocal<int[]> DEPTH = ThreadLocal.withInitial(() -> new int[1]);

    private static final PerClass<AtomicReference<@Nullable ToLongFunction<Object>>> OWN =
            new PerClass<>() {
                @Override
                protected AtomicReference<@Nullable ToLongFunction<Object>> computeValue(
                        Class<?> type) {
                    return new AtomicReference<>();
                }
            };

    /** The definitions that may cover a class: its own, and then its supertypes', nearest first. */
    private static final PerClass<List<AtomicReference<@Nullable ToLongFunction<Object>>>>
            INHERITED =
                    new PerClass<>() {
                        @Override
                        protected List<AtomicReference<@Nullable ToLongFunction<Object>>>
                                computeValue(Class<?> type) {
                            return lineage(type).stream().map(OWN::get).collect(Backports.toList());
                        }
                    };

    private ObjectSums() {}

    static void define(Class<?> type, ToLongFunction<Object> checksum) {
        OWN.get(type).set(checksum);
    }

    static long add(long checksum, Object value) {
        int[] depth = DEPTH.get();
        Sums.checkDepth(
                depth[0],
                value,
                "Have one of their classes implement Checksummed, and count an id in place of the"
                        + " reference");
        depth[0]++;
        try {
            return addNested(checksum, value);
        } finally {
            depth[0]--;
        }
    }

    static IllegalArgumentException unreadable(Class<?> type, String reason) {
        String name = nameInSource(type);
        return new IllegalArgumentException(
                String.format(
                        Locale.ROOT,
                        "a checksum cannot see inside %s%s. Have it implement Checksummed, or call"
                                + " Checksum.define(%s.class, ...) at start-up. To ignore its"
                                + " contents on purpose, call Checksum.leaveOut(%s.class)",
                        type.getName(),
                        reason,
                        name,
                        name));
    }

    /** No program can name the class of a lambda or an anonymous object, but only a supertype. */
    private static String nameInSource(Class<?> type) {
        return lineage(type).stream()
                .filter(
                        named ->
                                named != Object.class
                                        && !named.isAnonymousClass()
                                        && !named.isSynthetic())
                .findFirst()
                .map(Class::getSimpleName)
                .orElse(type.getName());
    }

    private static long addNested(long checksum, Object value) {
        ToLongFunction<Object> definition = definitionOf(value.getClass());
        Viewpoint view = Viewpoint.current();
        if (definition == null && value instanceof Checksummed own) {
            return Checksum.add(checksum, view == null ? own.checksum() : view.checksumOf(own));
        }
        if (view == null) {
            return addShown(checksum, value, definition);
        }
        Object shown = view.enter(value);
        try {
            return addShown(checksum, shown, definition);
        } finally {
            view.leave(value);
        }
    }

    private static long addShown(
            long checksum, Object value, @Nullable ToLongFunction<Object> definition) {
        if (definition != null) {
            return Checksum.add(checksum, definition.applyAsLong(value));
        }
        if (Records.isRecord(value.getClass())) {
            return RecordSums.add(checksum, value);
        }
        if (value instanceof CharSequence text) {
            return Sums.addText(checksum, text);
        }
        return JdkSums.add(checksum, value);
    }

    private static @Nullable ToLongFunction<Object> definitionOf(Class<?> type) {
        var definitions = INHERITED.get(type);
        for (int index = 0; index < definitions.size(); index++) {
            ToLongFunction<Object> definition = definitions.get(index).get();
            if (definition != null) {
                return definition;
            }
        }
        return null;
    }

    private static Set<Class<?>> lineage(Class<?> type) {
        List<Class<?>> types = new ArrayList<>(List.of(type));
        for (Class<?> above = type.getSuperclass(); above != null; above = above.getSuperclass()) {
            types.add(above);
        }
        for (int index = 0; index < types.size(); index++) {
            types.addAll(List.of(types.get(index).getInterfaces()));
        }
        return new LinkedHashSet<>(types);
    }
}
