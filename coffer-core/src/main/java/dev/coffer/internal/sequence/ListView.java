package dev.coffer.internal.sequence;

import dev.coffer.internal.Membership;
import dev.coffer.internal.storage.Guards;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An {@link IndexedSequence}, or a range of one, as a {@code java.util.List}. It has its own
 * iterator and sublists because {@link AbstractList}'s would miss changes made directly to the
 * list.
 */
final class ListView<E extends @Nullable Object> extends AbstractList<E> implements RandomAccess {
    private final IndexedSequence<?> list;

    /** Null for the view of the whole list, which follows every change. */
    private final @Nullable ListView<E> parent;

    private final int offset;

    /** The number of the list's elements outside this range. Its own changes leave it alone. */
    private final int outside;

    /** The number of sublists between this one and the whole list. */
    private final int depth;

    /** The sublist of the whole list that this one lies in, or is. */
    private final ListView<E> outermost;

    /** The list's version when this was made, or for an outermost sublist last changed. */
    private long version;

    /**
     * In an outermost sublist, the nested ones that its last change went through, by depth. They
     * are as valid as it is, so a change need not visit each of them.
     */
    private @Nullable List<ListView<E>> changedThrough;

    ListView(IndexedSequence<?> list) {
        this(list, null, 0, 0);
    }

    private ListView(
            IndexedSequence<?> list, @Nullable ListView<E> parent, int offset, int outside) {
        this.list = list;
        this.parent = parent;
        this.offset = offset;
        this.outside = outside;
        this.depth = parent == null ? -1 : parent.depth + 1;
        this.outermost = parent == null || depth == 0 ? this : parent.outermost;
        this.version = Guards.versionOf(list);
    }

    @Override
    public int size() {
        if (parent != null) {
            Guards.checkVersion(list, isOnPathOfLastChange() ? outermost.version : version);
        }
        return list.size() - outside;
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // Each list makes views of its own boxed type.
    public E get(int index) {
        return (E) list.getBoxed(offset + Objects.checkIndex(index, size()));
    }

    @Override
    public E set(int index, E value) {
        E old = get(index);
        list.setBoxed(offset + index, value);
        return old;
    }

    @Override
    public void add(int index, E value) {
        IndexedSequence.checkPosition(index, size());
        list.addBoxed(offset + index, value);
        acceptChange();
    }

    @Override
    public boolean addAll(Collection<? extends E> values) {
        return addAll(size(), values);
    }

    @Override
    public boolean addAll(int index, Collection<? extends E> values) {
        @Nullable Object[] copy = values.toArray();
        IndexedSequence.checkPosition(index, size());
        try {
            list.addAllBoxed(offset + index, copy);
        } finally {
            acceptChange();
        }
        return copy.length > 0;
    }

    @Override
    public E remove(int index) {
        E removed = get(index);
        removeRange(index, index + 1);
        return removed;
    }

    /** Compacts in one pass, where the inherited method would shift the tail for each removal. */
    @Override
    public boolean removeIf(Predicate<? super E> test) {
        Objects.requireNonNull(test);
        List<E> kept = new ArrayList<>();
        for (E value : this) {
            if (!test.test(value)) {
                kept.add(value);
            }
        }
        int count = size();
        for (int index = 0; index < kept.size(); index++) {
            set(index, kept.get(index));
        }
        removeRange(kept.size(), count);
        return kept.size() < count;
    }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return removeIf(Membership.searchable(unwanted, size())::contains);
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        Collection<?> members = Membership.searchable(wanted, size());
        return removeIf(value -> !members.contains(value));
    }

    @Override
    public boolean containsAll(Collection<?> other) {
        Collection<?> members = Membership.searchable(this, other.size());
        for (Object value : other) {
            if (!members.contains(value)) {
                return false;
            }
        }
        return true;
    }

    @Override
    protected void removeRange(int from, int to) {
        Objects.checkFromToIndex(from, to, size());
        list.removeRange(offset + from, offset + to);
        acceptChange();
    }

    @Override
    public List<E> subList(int from, int to) {
        Objects.checkFromToIndex(from, to, size());
        return new ListView<>(list, this, offset + from, list.size() - (to - from));
    }

    @Override
    public Iterator<E> iterator() {
        return listIterator(0);
    }

    @Override
    public ListIterator<E> listIterator(int index) {
        IndexedSequence.checkPosition(index, size());
        return new Walk(index);
    }

    @Override
    public Spliterator<E> spliterator() {
        return new ListFeed(list, this, offset).spliterator();
    }

    @SuppressWarnings("ReferenceEquality")
    boolean shows(IndexedSequence<?> other) {
        return list == other;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isOnPathOfLastChange() {
        List<ListView<E>> path = outermost.changedThrough;
        return path != null && depth < path.size() && path.get(depth) == this;
    }

    /** Keeps this view and those that it lies in valid after a change of its own, and no others. */
    private void acceptChange() {
        if (parent == null || outermost.version == Guards.versionOf(list)) {
            return;
        }
        outermost.version = Guards.versionOf(list);
        List<ListView<E>> path = outermost.changedThrough;
        if (path == null && depth == 0) {
            return;
        }
        if (path == null) {
            path = new ArrayList<>();
            outermost.changedThrough = path;
        }
        path.subList(Math.min(depth + 1, path.size()), path.size()).clear();
        while (path.size() <= depth) {
            path.add(outermost);
        }
        for (ListView<E> view = this;
                view != null && view.depth > 0 && !view.isOnPathOfLastChange();
                view = view.parent) {
            path.set(view.depth, view);
        }
    }

    private final class Walk implements ListIterator<E> {
        private int next;
        private int current = -1;
        private long seen = Guards.versionOf(list);

        Walk(int next) {
            this.next = next;
        }

        /** After a change this says yes, so that a loop goes on to {@link #next} and fails. */
        @Override
        public boolean hasNext() {
            return seen != Guards.versionOf(list) || next < size();
        }

        @Override
        public boolean hasPrevious() {
            return next > 0;
        }

        @Override
        public int nextIndex() {
            return next;
        }

        @Override
        public int previousIndex() {
            return next - 1;
        }

        @Override
        public E next() {
            checkStep(hasNext());
            current = next++;
            return get(current);
        }

        @Override
        public E previous() {
            checkStep(hasPrevious());
            current = --next;
            return get(current);
        }

        @Override
        public void set(E value) {
            checkCurrent();
            ListView.this.set(current, value);
        }

        @Override
        public void remove() {
            checkCurrent();
            removeRange(current, current + 1);
            resumeAt(current);
        }

        @Override
        public void add(E value) {
            Guards.checkVersion(list, seen);
            ListView.this.add(next, value);
            resumeAt(next + 1);
        }

        private void resumeAt(int index) {
            next = index;
            current = -1;
            seen = Guards.versionOf(list);
        }

        private void checkStep(boolean possible) {
            Guards.checkVersion(list, seen);
            if (!possible) {
                throw new NoSuchElementException(
                        "the iterator is at the end of the list: ask hasNext() or hasPrevious()"
                                + " first");
            }
        }

        private void checkCurrent() {
            if (current < 0) {
                throw new IllegalStateException("call next() or previous() first");
            }
            Guards.checkVersion(list, seen);
        }
    }
}
