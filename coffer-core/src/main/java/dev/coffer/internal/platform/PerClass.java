package dev.coffer.internal.platform;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * A value for each class, computed once. On a JVM it keeps no class alive; Android unloads none.
 */
public abstract class PerClass<T> {
    private final Function<Class<?>, T> lookUp = Platform.IS_ANDROID ? inMap() : OnJvm.of(this);

    protected PerClass() {}

    public final T get(Class<?> type) {
        return lookUp.apply(type);
    }

    protected abstract T computeValue(Class<?> type);

    /** One value may need another, which computeIfAbsent would not allow. */
    private Function<Class<?>, T> inMap() {
        Map<Class<?>, T> values = new ConcurrentHashMap<>();
        return type -> {
            T known = values.get(type);
            if (known != null) {
                return known;
            }
            T computed = computeValue(type);
            T earlier = values.putIfAbsent(type, computed);
            return earlier == null ? computed : earlier;
        };
    }

    @JvmOnly
    private static final class OnJvm<T> extends ClassValue<T> implements Function<Class<?>, T> {
        private final PerClass<T> owner;

        private OnJvm(PerClass<T> owner) {
            this.owner = owner;
        }

        static <T> Function<Class<?>, T> of(PerClass<T> owner) {
            return new OnJvm<>(owner);
        }

        @Override
        public T apply(Class<?> type) {
            return get(type);
        }

        @Override
        protected T computeValue(Class<?> type) {
            return owner.computeValue(type);
        }
    }
}
