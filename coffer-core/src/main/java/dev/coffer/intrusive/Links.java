package dev.coffer.intrusive;

import java.util.function.Function;

/** The way from an element to its link, where the element extends a class of link. */
public final class Links {
    static final Function<?, ?> INHERITED = element -> element;

    private Links() {}

    /**
     * Returns the function for elements that are their own links. Unlike {@code unit -> unit}, a
     * container knows it and skips the call. The constructor that takes it checks the class of
     * link.
     */
    @SuppressWarnings("unchecked") // It returns its argument.
    public static <E> Function<E, E> inherited() {
        return (Function<E, E>) INHERITED;
    }
}
