package dev.coffer.internal.history;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The tracked elements that any version of a container holds. Each counts once for each place that
 * it has in the first version, and once more for each that a later version gave it.
 */
final class Holdings {
    private @Nullable IdentityHashMap<Track, Count> counts;

    /** Counts that were in use, kept so that elements can come and go with no garbage. */
    private @Nullable Count spares;

    /** All counts in use, in the order of a list that no identity hash affects. */
    private @Nullable Count first;

    /** Makes an entry for an element, so that counting it will allocate nothing. */
    void prepare(Track element) {
        countOf(element);
    }

    void add(Track element) {
        element.places++;
        if (countOf(element).places++ == 0) {
            element.holders++;
        }
    }

    /** Counts prepared elements, and forgets all others if they are those of a first version. */
    void addAll(List<Track> elements, boolean isFirst) {
        if (isFirst) {
            zero();
        }
        for (int index = 0; index < elements.size(); index++) {
            add(elements.get(index));
        }
        for (Count count = isFirst ? first : null; count != null; ) {
            Count following = count.next;
            dropIfZero(count);
            count = following;
        }
    }

    void removeAll(List<Track> elements) {
        for (int index = 0; counts != null && index < elements.size(); index++) {
            Track element = elements.get(index);
            Count count = counts.get(element);
            if (count != null && count.places > 0) {
                element.places--;
                if (--count.places == 0) {
                    dropIfZero(count);
                    element.all.letGo(element);
                }
            }
        }
    }

    /** Undoes {@link #prepare} for the elements of a version that will not be added. */
    void dropUncounted(List<Track> elements) {
        for (int index = 0; counts != null && index < elements.size(); index++) {
            Count count = counts.get(elements.get(index));
            if (count != null) {
                dropIfZero(count);
            }
        }
    }

    /** Passes each element, with its number of places. */
    void forEach(ObjIntConsumer<Track> action) {
        for (Count count = first; count != null; count = count.next) {
            if (count.element != null && count.places > 0) {
                action.accept(count.element, count.places);
            }
        }
    }

    void clear() {
        zero();
        counts = null;
        first = null;
        spares = null;
    }

    private void zero() {
        for (Count count = first; count != null; count = count.next) {
            if (count.element != null && count.places > 0) {
                count.element.places -= count.places;
                count.places = 0;
                count.element.all.letGo(count.element);
            }
        }
    }

    private Count countOf(Track element) {
        if (counts == null) {
            counts = new IdentityHashMap<>(2);
        }
        Count count = counts.get(element);
        if (count == null) {
            count = spares == null ? new Count() : spares;
            counts.put(element, count);
            spares = count.next;
            count.element = element;
            count.next = first;
            if (first != null) {
                first.previous = count;
            }
            first = count;
        }
        return count;
    }

    private void dropIfZero(Count count) {
        if (count.places > 0 || counts == null) {
            return;
        }
        counts.remove(count.element);
        if (count.previous == null) {
            first = count.next;
        } else {
            count.previous.next = count.next;
        }
        if (count.next != null) {
            count.next.previous = count.previous;
        }
        count.element = null;
        count.previous = null;
        count.next = spares;
        spares = count;
    }

    private static final class Count {
        @Nullable Track element;
        int places;
        @Nullable Count previous;
        @Nullable Count next;
    }
}
