package dev.coffer.internal.difference;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A time at which objects are read: a history's frame, or the present. */
public interface Moment {
    Moment NOW =
            new Moment() {
                @Override
                public <R extends @Nullable Object> R read(
                        Object object, Function<Object, R> reader) {
                    return reader.apply(object);
                }
            };

    /** Reads an object as it was then. Meanwhile checksums see its elements as they were, too. */
    <R extends @Nullable Object> R read(Object object, Function<Object, R> reader);
}
