package dev.coffer.ordered;

import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link ValueHeap} as a {@code java.util.Queue}. */
final class HeapView<E> extends AbstractQueue<E> {
    private final ValueHeap<?> heap;

    HeapView(ValueHeap<?> heap) {
        this.heap = heap;
    }

    @Override
    public int size() {
        return heap.size();
    }

    @Override
    public boolean add(E value) {
        heap.addBoxed(Objects.requireNonNull(value));
        return true;
    }

    @Override
    public boolean offer(E value) {
        Objects.requireNonNull(value);
        return !heap.refusesOffer() && add(value);
    }

    /** Refuses a null, or more than fits, before it adds any. */
    @Override
    public boolean addAll(Collection<? extends E> values) {
        List<E> copy = List.copyOf(values);
        heap.prepareAddAll(copy.size());
        copy.forEach(heap::addBoxed);
        return !copy.isEmpty();
    }

    @Override
    public @Nullable E peek() {
        return isEmpty() ? null : get(0);
    }

    @Override
    public @Nullable E poll() {
        E first = peek();
        if (first != null) {
            heap.removePosition(0);
        }
        return first;
    }

    @Override
    public void clear() {
        heap.clear();
    }

    @Override
    public Iterator<E> iterator() {
        return new Walk();
    }

    @SuppressWarnings("unchecked") // Each heap makes views of its own boxed type.
    private E get(int position) {
        return (E) heap.getBoxed(position);
    }

    /** Finds that very object if it is there. A primitive gets a new box each time it is read. */
    @SuppressWarnings("ReferenceEquality")
    private int positionOf(E value) {
        int equal = -1;
        for (int position = 0; position < size(); position++) {
            E element = get(position);
            if (element == value) {
                return position;
            }
            if (equal < 0 && element.equals(value)) {
                equal = position;
            }
        }
        return equal;
    }

    private final class Walk implements Iterator<E> {
        /** The elements that a removal lifted into the part already walked. They come last. */
        private final List<E> lifted = new ArrayList<>();

        private int next;
        private int nextLifted;
        private boolean removable;
        private int seen = heap.version();

        /** After a change this says yes, so that a loop goes on to {@link #next} and fails. */
        @Override
        public boolean hasNext() {
            return seen != heap.version() || next < size() || nextLifted < lifted.size();
        }

        @Override
        public E next() {
            heap.checkVersion(seen);
            if (!hasNext()) {
                throw new NoSuchElementException(
                        "the iterator is at the end of the heap: ask hasNext() first");
            }
            removable = true;
            return next < size() ? get(next++) : lifted.get(nextLifted++);
        }

        @Override
        public void remove() {
            if (!removable) {
                throw new IllegalStateException("call next() first");
            }
            heap.checkVersion(seen);
            if (nextLifted > 0) {
                heap.removePosition(positionOf(lifted.get(nextLifted - 1)));
            } else {
                int current = next - 1;
                int destination = heap.removePosition(current);
                if (destination < current) {
                    lifted.add(get(destination));
                } else {
                    next = current;
                }
            }
            removable = false;
            seen = heap.version();
        }
    }
}
