package dev.coffer.internal.sequence;

import dev.coffer.internal.storage.Guards;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A deque of primitives as a {@code java.util.Deque}. */
final class DequeView<E> extends AbstractCollection<E> implements Deque<E> {
    private final IndexedSequence<?> deque;
    private final List<E> list;
    private final boolean circular;
    private final Consumer<E> addFirst;
    private final Consumer<E> addLast;
    private final BooleanSupplier refusesOffer;

    DequeView(
            IndexedSequence<?> deque,
            boolean circular,
            Consumer<E> addFirst,
            Consumer<E> addLast,
            BooleanSupplier refusesOffer) {
        this.deque = deque;
        this.list = new ListView<>(deque);
        this.circular = circular;
        this.addFirst = addFirst;
        this.addLast = addLast;
        this.refusesOffer = refusesOffer;
    }

    @Override
    public int size() {
        return deque.size();
    }

    @Override
    public void addFirst(E value) {
        addFirst.accept(value);
    }

    @Override
    public boolean offerFirst(E value) {
        Objects.requireNonNull(value);
        if (refusesOffer.getAsBoolean()) {
            return false;
        }
        addFirst(value);
        return true;
    }

    @Override
    public E getFirst() {
        Guards.checkNotEmpty(deque);
        return list.get(0);
    }

    @Override
    public E removeFirst() {
        Guards.checkNotEmpty(deque);
        return list.remove(0);
    }

    @Override
    public void addLast(E value) {
        addLast.accept(value);
    }

    @Override
    public boolean offerLast(E value) {
        Objects.requireNonNull(value);
        if (refusesOffer.getAsBoolean()) {
            return false;
        }
        addLast(value);
        return true;
    }

    @Override
    public E getLast() {
        Guards.checkNotEmpty(deque);
        return list.get(size() - 1);
    }

    @Override
    public E removeLast() {
        Guards.checkNotEmpty(deque);
        return list.remove(size() - 1);
    }

    @Override
    public @Nullable E peekFirst() {
        return isEmpty() ? null : getFirst();
    }

    @Override
    public @Nullable E pollFirst() {
        return isEmpty() ? null : removeFirst();
    }

    @Override
    public @Nullable E peekLast() {
        return isEmpty() ? null : getLast();
    }

    @Override
    public @Nullable E pollLast() {
        return isEmpty() ? null : removeLast();
    }

    @Override
    public boolean add(E value) {
        addLast(value);
        return true;
    }

    @Override
    public boolean offer(E value) {
        return offerLast(value);
    }

    @Override
    public void push(E value) {
        addFirst(value);
    }

    @Override
    public E element() {
        return getFirst();
    }

    @Override
    public @Nullable E peek() {
        return peekFirst();
    }

    @Override
    public @Nullable E poll() {
        return pollFirst();
    }

    @Override
    public E pop() {
        return removeFirst();
    }

    @Override
    public E remove() {
        return removeFirst();
    }

    @Override
    public boolean addAll(Collection<? extends E> values) {
        List<E> copy = List.copyOf(values);
        if (circular) {
            copy.forEach(this::addLast);
        } else {
            list.addAll(copy);
        }
        return !copy.isEmpty();
    }

    @Override
    public boolean removeFirstOccurrence(@Nullable Object value) {
        return list.remove(value);
    }

    @Override
    public boolean removeLastOccurrence(@Nullable Object value) {
        int index = list.lastIndexOf(value);
        if (index >= 0) {
            list.remove(index);
        }
        return index >= 0;
    }

    @Override
    public boolean removeIf(Predicate<? super E> test) {
        return list.removeIf(test);
    }

    @Override
    public boolean containsAll(Collection<?> other) {
        return list.containsAll(other);
    }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return list.removeAll(unwanted);
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return list.retainAll(wanted);
    }

    @Override
    public void clear() {
        deque.clear();
    }

    @Override
    public Iterator<E> iterator() {
        return list.iterator();
    }

    @Override
    public Iterator<E> descendingIterator() {
        return new DescendingIterator<>(deque);
    }

    @Override
    public Spliterator<E> spliterator() {
        return list.spliterator();
    }
}
