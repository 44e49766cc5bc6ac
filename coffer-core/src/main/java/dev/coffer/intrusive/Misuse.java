package dev.coffer.intrusive;

import java.util.ConcurrentModificationException;
import org.jspecify.annotations.Nullable;

/** Words the errors, out of line so that the operations which check for them stay small. */
final class Misuse {
    private Misuse() {}

    static IllegalArgumentException foreignLink(
            IntrusiveContainer<?> container, @Nullable Link<?> link) {
        return new IllegalArgumentException(
                container.name()
                        + " got "
                        + (link == null ? "no link" : "the link of another element")
                        + " from this element: give each its own, made with `this`");
    }

    static IllegalArgumentException notHere(IntrusiveContainer<?> container, Link<?> link) {
        IntrusiveContainer<?> holder = link.container;
        return new IllegalArgumentException(
                "the element is not in "
                        + container.name()
                        + (holder == null
                                ? ": it was removed or never added. To remove during a walk, get"
                                        + " the next element first"
                                : " but in another container, " + holder.name()));
    }

    static IllegalArgumentException alreadyLinked(
            IntrusiveContainer<?> container, IntrusiveContainer<?> holder) {
        return new IllegalArgumentException(
                "cannot add to "
                        + container.name()
                        + ": the element is already linked in "
                        + (holder.equals(container) ? "it" : "another container, " + holder.name())
                        + ". Remove it first, or give it one link for each container");
    }

    static ConcurrentModificationException changedMeanwhile(IntrusiveContainer<?> container) {
        return new ConcurrentModificationException(
                container.name()
                        + " was changed during a walk or from a callback; to remove as you go, use"
                        + " removeIf");
    }
}
