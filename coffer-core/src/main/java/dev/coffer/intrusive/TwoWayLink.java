package dev.coffer.intrusive;

import org.jspecify.annotations.Nullable;

/** A link that knows both its neighbours, and so leaves its chain in constant time. */
abstract class TwoWayLink<E> extends Link<E> {
    @Nullable Link<E> previous;

    TwoWayLink() {}

    TwoWayLink(E element) {
        super(element);
    }
}
