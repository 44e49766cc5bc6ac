package dev.coffer.internal.linked;

import dev.coffer.Handle;
import dev.coffer.internal.CursorIterator;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.view.ScannedQueue;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A linked list as a {@code java.util} queue. It refuses to add null, which would read as empty.
 */
@SuppressWarnings("exports") // Users see only a Queue.
public final class QueueView<T> extends ScannedQueue<T> {
    private final NodeList<?> list;
    private final Consumer<T> append;

    public QueueView(NodeList<?> list, Consumer<T> append) {
        this.list = list;
        this.append = append;
    }

    /** Walks once round a list, circular or not. */
    public static <T extends @Nullable Object> Iterator<T> iteratorOver(NodeList<?> list) {
        Walk<T> walk = new Walk<>(list);
        return new CursorIterator<>(
                list::version, list.first(), walk::after, walk::read, walk::remove);
    }

    @Override
    public int size() {
        return list.size();
    }

    @Override
    public boolean offer(T value) {
        Objects.requireNonNull(value, "a queue refuses null");
        if (list.nodes.isFull()) {
            return false;
        }
        append.accept(value);
        return true;
    }

    @Override
    @SuppressWarnings("unchecked") // The list's own class names T.
    public @Nullable T peek() {
        return isEmpty() ? null : (T) list.nodes.boxed(list.nodes.slot(list.first()));
    }

    @Override
    public @Nullable T poll() {
        T first = peek();
        if (!isEmpty()) {
            Rings.removeAfter(list.nodes, list.headSlot(), list.headSlot());
        }
        return first;
    }

    @Override
    public void clear() {
        list.clear();
    }

    @Override
    public Iterator<T> iterator() {
        return iteratorOver(list);
    }

    /**
     * Remembers the node before the current one, which a singly linked list needs for a removal.
     */
    private static final class Walk<T extends @Nullable Object> {
        private final NodeList<?> list;
        private int before;
        private int current;

        /** The nodes read and not removed. It bounds a walk of scrambled links. */
        private int passed;

        Walk(NodeList<?> list) {
            this.list = list;
            this.current = list.headSlot();
        }

        long after(long node) {
            return node == list.last() ? Handle.NONE : list.next(node);
        }

        @SuppressWarnings({"unchecked", "NullAway"}) // The list's own class names T.
        T read(long node) {
            Guards.require(list.nodes, ++passed <= list.size(), Rings.BROKEN);
            before = current;
            current = list.nodes.slot(node);
            return (T) list.nodes.boxed(current);
        }

        long remove(long node) {
            long following = after(node);
            Rings.removeAfter(list.nodes, list.headSlot(), before);
            current = before;
            passed--;
            return following;
        }
    }
}
