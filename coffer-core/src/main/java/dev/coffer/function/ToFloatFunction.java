package dev.coffer.function;

/**
 * A function from an object to {@code float}.
 *
 * @param <T> the type of the argument
 */
@FunctionalInterface
public interface ToFloatFunction<T> {
    /** Returns the result for a value. */
    float applyAsFloat(T value);
}
