<#import "/common.ftl" as common>
<#-- The body of a walk. The nested statement passes on `element`. Until the first change no element is new, so that
     stretch has a loop of its own: one more test, or a loop around it, makes each call a quarter slower. -->
<#macro walk ending="">
        Objects.requireNonNull(action);
        checkReadable();
        int seenEra = era;
        long limit = nextSerial;
        int index = 0;
        <@stretch skipsNew=false><#nested></@stretch>
        while (index < size) {
            <@stretch skipsNew=true><#nested></@stretch>
        }
        ${ending}
</#macro>
<#-- Walks on from `index`, to the end or through the first callback that changes the list. -->
<#macro stretch skipsNew>
        ${skipsNew?then("", "@Nullable Object[] ")}seenElements = elements;
        ${skipsNew?then("", "int[] ")}seenPriorities = priorities;
        ${skipsNew?then("", "long[] ")}seenSerials = serials;
        for (int seen = stamp, end = size; index < end; index++) {
            long serial = seenSerials[index];
  <#if skipsNew>
            if (serial >= limit) {
                continue;
            }
  </#if>
            int priority = seenPriorities[index];
            E element = typed(seenElements[index]);
            <#nested>
            if (stamp != seen) {
                index = indexAfter(priority, serial, seenEra, index);
                break;
            }
        }
</#macro>
package dev.coffer.sequence;

import dev.coffer.Checksum;
import dev.coffer.ReadableObjectSequence;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>

/**
 * A list of objects that may be changed while it is walked. Choose it for listeners, systems and anything else
 * whose callbacks add and remove their like.
 *
 * <pre>{@code
 * listeners.add(hud);
 * listeners.forEachWith(event, Listener::onEvent);    // hud may remove itself, or send another event
 * }</pre>
 *
 * <p>A walk visits, in order and once each, the elements that were in the list when it began and are still there
 * when their turn comes. So it sees a removal at once, and never an addition, not even of an element that was
 * removed and added again. Every other read sees both at once, and so does a walk that starts inside another.
 * A walk writes nothing. Walks can therefore nest to any depth, and one that throws leaves nothing to undo.
 * Only replacing the whole list, by a copy, a swap, a load or a restore, makes a walk throw {@link ConcurrentModificationException}.
 * For a faster loop, which has indexes and visits removed elements too, use {@link ListenerSnapshots}.
 *
 * <p>Elements lie in order of priority, lowest first, and among equal priorities in order of arrival. An element
 * may be there more than once. Null is refused.
 *
 * <p>Indexing, and adding behind all others, take constant time. Any other add, and a removal, move the elements behind
 * them, and a search scans. A walk takes a step for each element, old or new, and at most one binary search after each callback that changes the list.
 * A growth doubles the capacity, at 16 bytes an element. Only a growth, {@link #toArray}, {@code toString} and
 * {@link #iterator} allocate.
 *
 * @param <E> the type of the elements
 */
<@common.portable.annotations/>
public final class ListenerList<E> extends AbstractContainer<ListenerList<E>> implements ReadableObjectSequence<E>, Portable {
    <@common.portable.version/>
    private static final String KIND = "listener list";

    private static final StorageLayout LAYOUT = StorageLayout.of(ObjectSize.of(ListenerList.class), ArrayType.MAX_LENGTH)
            .plus(ArrayType.OBJECT, capacity -> capacity)
            .plus(ArrayType.INT, capacity -> capacity)
            .plus(ArrayType.LONG, capacity -> capacity);

    private static final Logging ENDS_WALKS = new Logging() {
        @Override
        public void endWalks(AbstractContainer<?> container) {
            ((ListenerList<?>) container).era++;
        }
    };

    /** The elements lie below {@code size}; every slot from there on is null. */
    private @Nullable Object[] elements = ArrayType.OBJECT.empty();

    private int[] priorities = ArrayType.INT.empty();

    /**
     * Numbers the elements by arrival, so they are sorted by priority and then by this. That pair tells a walk where
     * it was, even if its element is gone. No result depends on the numbers themselves.
     */
    private long[] serials = ArrayType.LONG.empty();

    /** It outlasts a clear and a release, since a walk may too. */
    private long nextSerial;

    /** Moves on when the serials are replaced, which no walk can follow. Never copied. */
    private int era;

    /**
     * What {@link #forEachWith(Object, Object, Call)} does with each element.
     *
     * @param <E> the type of the elements
     * @param <A> the type of the first argument
     * @param <B> the type of the second argument
     */
    @FunctionalInterface
    public interface Call<E, A extends @Nullable Object, B extends @Nullable Object> {
        /** Acts on one element. */
        void accept(E element, A first, B second);
    }

<@common.creation noun="list" parameters="<E>" arguments="<E>">
        super(allocator);
</@common.creation>

    /** Adds an element with priority zero: at the end, unless some have a higher priority. */
    public void add(E element) {
        addWithPriority(element, 0);
    }

    /** Adds an element behind all whose priority is no higher, and returns its index. */
    public int addWithPriority(E element, int priority) {
        Objects.requireNonNull(element, "a ListenerList cannot hold null");
        makeRoomFor(1);
        int index = size == 0 || priorities[size - 1] <= priority ? size : firstAbove(priority, nextSerial);
        touchAll(index, size + 1);
        move(index, index + 1, size - index);
        elements[index] = element;
        priorities[index] = priority;
        serials[index] = nextSerial++;
        size++;
        changed();
        return index;
    }

    /** Returns the element at an index. */
    @Override
    public E get(int index) {
        return elementAt(Objects.checkIndex(index, size()));
    }

    /** Returns the priority of the element at an index. */
    public int priorityAt(int index) {
        return priorities[Objects.checkIndex(index, size())];
    }

    /** Replaces the element at an index, and returns the old one. A walk that has yet to come there visits the new one. */
    public E set(int index, E element) {
        Objects.requireNonNull(element, "a ListenerList cannot hold null");
        checkWritable();
        E old = get(index);
        elements[touched(0, index)] = element;
        changed();
        return old;
    }

    /** Returns the index of the first element equal to a value, or -1. */
    @Override
    public int indexOf(@Nullable Object value) {
        checkReadable();
        int seen = stamp;
        for (int index = 0; value != null && index < size; index++) {
            boolean found = value.equals(elements[index]);
            checkStamp(seen);
            if (found) {
                return index;
            }
        }
        return -1;
    }

    /** Returns the first index of this very object, or -1. It calls no {@code equals}. */
    @SuppressWarnings("ReferenceEquality")
    public int indexOfIdentical(@Nullable Object value) {
        for (int index = 0, count = size(); index < count; index++) {
            if (elements[index] == value) {
                return index;
            }
        }
        return -1;
    }

    /** Returns whether this very object is an element. */
    public boolean containsIdentical(@Nullable Object value) {
        return indexOfIdentical(value) >= 0;
    }

    /** Removes the first element equal to a value, and returns whether there was one. */
    public boolean removeValue(@Nullable Object value) {
        checkWritable();
        return removeFound(indexOf(value));
    }

    /** Removes the first occurrence of this very object, and returns whether there was one. */
    public boolean removeIdentical(@Nullable Object value) {
        checkWritable();
        return removeFound(indexOfIdentical(value));
    }

    /** Removes and returns the element at an index, moving those behind it forward. */
    public E removeAt(int index) {
        E removed = get(index);
        beforeRemoval();
        closeGap(index, index + 1);
        return removed;
    }

    /** Removes and returns the last element, or throws {@link NoSuchElementException}. */
    public E removeLast() {
        checkNotEmpty();
        return removeAt(size - 1);
    }

    /**
     * Removes every element that passes a test, in one pass, and returns whether there was any. It may be called
     * during a walk, but is not one: the test cannot read or change this list. If it throws, the elements that it has
     * not passed all stay.
     */
    public boolean removeIf(Predicate<? super E> test) {
        Objects.requireNonNull(test);
        int index = 0;
        int kept = 0;
        lockAgainstReads();
        try {
            for (; index < size; index++) {
                if (!test.test(elementAt(index))) {
                    if (kept < index) {
                        touchAll(kept, kept + 1);
                        move(index, kept, 1);
                    }
                    kept++;
                }
            }
        } finally {
            unlock();
            if (kept < index) {
                beforeRemoval();
                closeGap(kept, index);
            }
        }
        return kept < index;
    }

    /** Walks the list, and passes each element to an action, which may add and remove elements. */
    @Override
    public void forEach(Consumer<? super E> action) {
        <@walk>action.accept(element);</@walk>
    }

    /** Does {@link #forEach} with an argument, such as an event. The action need not capture it, which would be garbage. */
    public <A extends @Nullable Object> void forEachWith(A argument, BiConsumer<? super E, ? super A> action) {
        <@walk>action.accept(element, argument);</@walk>
    }

    /** Does {@link #forEach} with two arguments. */
    public <A extends @Nullable Object, B extends @Nullable Object> void forEachWith(A first, B second, Call<? super E, ? super A, ? super B> action) {
        <@walk>action.accept(element, first, second);</@walk>
    }

<#list ["Int", "Long", "Float", "Double"] as type>
    /** Does {@link #forEach} with ${(type == "Int")?then("an", "a")} {@code ${type?lower_case}} as its argument, unboxed. */
    public void forEachWith${type}(${type?lower_case} argument, Object${type}Consumer<? super E> action) {
        <@walk>action.accept(element, argument);</@walk>
    }

</#list>
    /** Does {@link #forEach} with an argument until the action returns true, and returns whether it did. */
    public <A extends @Nullable Object> boolean forEachUntil(A argument, BiPredicate<? super E, ? super A> action) {
        <@walk "return false;">
            if (action.test(element, argument)) {
                return true;
            }
        </@walk>
    }

    /**
     * Begins a walk, and returns it as a new iterator, which is garbage. It cannot remove, since the list itself can.
     * A removal between {@code hasNext} and {@code next} may leave no next element.
     */
    @Override
    public Iterator<E> iterator() {
        checkReadable();
        return new Walk();
    }

    /** Returns the elements in a new array. */
    @Override
    public @Nullable Object[] toArray() {
        return Arrays.copyOf(elements, size());
    }

    /** Returns whether the other is a {@code ListenerList} with equal elements and priorities in the same order. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof ListenerList<?> that) || size() != that.size()) {
            return false;
        }
        for (int index = 0; index < size; index++) {
            if (priorityAt(index) != that.priorityAt(index) || !get(index).equals(that.get(index))) {
                return false;
            }
        }
        return true;
    }

    /** Returns the same hash as a {@link List} of the same elements. */
    @Override
    public int hashCode() {
        int hash = 1;
        for (int index = 0; index < size(); index++) {
            hash = 31 * hash + get(index).hashCode();
        }
        return hash;
    }

    /** Returns the elements as {@code [a, b]}. */
    @Override
    public String toString() {
        EntryText text = new EntryText(this, false);
        for (int index = 0; index < size(); index++) {
            text.add(get(index), null);
        }
        return text.toString();
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return part == 0 ? elements : part == 1 ? priorities : serials;
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case 0 -> elements = (@Nullable Object[]) array;
            case 1 -> priorities = (int[]) array;
            default -> serials = (long[]) array;
        }
    }

    /** A walk keeps the arrays until the stamp moves. */
    @Override
    protected void prepareFor(int capacity) {
        changed();
    }

    @Override
    protected void clearElements() {
        Arrays.fill(elements, 0, size, null);
    }

    @Override
    protected void copyElements(ListenerList<E> source) {
        System.arraycopy(source.elements, 0, elements, 0, source.size);
        System.arraycopy(source.priorities, 0, priorities, 0, source.size);
        System.arraycopy(source.serials, 0, serials, 0, source.size);
        nextSerial = source.nextSerial;
        era++;
    }

    @Override
    protected void swapState(ListenerList<E> other) {
        long mine = nextSerial;
        nextSerial = other.nextSerial;
        other.nextSerial = mine;
        era++;
        other.era++;
    }

<@common.logging "ENDS_WALKS"/>

    @Override
    protected void passScalars(Scalars scalars) {
        nextSerial = scalars.pass(nextSerial);
    }

    @Override
    protected long sumOf(int lane, int from, int to) {
        long sum = 0;
        for (int index = from, end = Math.min(to, size); index < end; index++) {
            sum += Logging.term(index, Codecs.add(Checksum.add(Checksum.START, priorities[index]), elements[index], Saving.valueCodec(this)));
        }
        return sum;
    }

    @Override
    protected void saveState(Encoder out) {
        out.begin(KIND).rows("elements", size, 2).column("value", CellType.OBJECT).column("priority", CellType.INT);
        for (int index = 0, count = size; index < count; index++) {
            out.cell(elements[index], Saving.valueCodec(this));
            out.cell(priorities[index]);
        }
    }

    @Override
    protected void loadState(SavedNode in, ListenerList<E> target) {
        SavedRows rows = in.expect(KIND).rows("elements");
        SavedColumn values = rows.column("value", CellType.OBJECT);
        SavedColumn savedPriorities = rows.column("priority", CellType.INT);
        Saving.makeRoom(in, target, this, rows.count);
        for (int row = 0; row < rows.count; row++) {
            int priority = savedPriorities.intAt(row);
            Refusal.unless(row == 0 || priorities[row - 1] <= priority, "its priorities are out of order");
            addWithPriority(values.keyAt(row, Saving.valueCodec(this)), priority);
        }
    }

    @Override
    protected void validateElements() {
        for (int index = 0; index < elements.length; index++) {
            require((elements[index] == null) == (index >= size), "an element is lost, or a removed one is still reachable");
        }
        for (int index = 0; index < size; index++) {
            require(serials[index] < nextSerial && (index == 0 || isAbove(index, priorities[index - 1], serials[index - 1])), "the elements are out of order");
        }
    }

    /** Starts a read, and returns a number that moves on with every change, even a {@link #set}. */
    long currentVersion() {
        return version();
    }

    /** Returns the list's own array, to be read at once. */
    @Nullable Object[] elementArray() {
        return elements;
    }

    /**
     * Returns the first index behind the element with a priority and a serial, which may be gone. It needs no search
     * if nothing before the element's former index has come or gone.
     */
    private int indexAfter(int priority, long serial, int seenEra, int former) {
        checkReadable();
        if (era != seenEra) {
            throw new ConcurrentModificationException(
                    name() + " was replaced during a walk: copy into it, swap it, load it or restore it after the walk");
        }
        if (former < size && serials[former] == serial) {
            return former + 1;
        }
        return isFirstAbove(former, priority, serial) ? former : firstAbove(priority, serial);
    }

    private boolean isFirstAbove(int index, int priority, long serial) {
        return index <= size && (index == size || isAbove(index, priority, serial)) && (index == 0 || !isAbove(index - 1, priority, serial));
    }

    private int firstAbove(int priority, long serial) {
        int low = 0;
        for (int high = size; low < high; ) {
            int middle = (low + high) >>> 1;
            if (isAbove(middle, priority, serial)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private boolean isAbove(int index, int priority, long serial) {
        return priorities[index] == priority ? serials[index] > serial : priorities[index] > priority;
    }

    private boolean removeFound(int index) {
        if (index >= 0) {
            removeAt(index);
        }
        return index >= 0;
    }

    private void closeGap(int from, int to) {
        touchAll(from, size);
        move(to, from, size - to);
        int newSize = size - (to - from);
        if (to - from == 1) {
            elements[newSize] = null;
        } else {
            Arrays.fill(elements, newSize, size, null);
        }
        size = newSize;
    }

    private void touchAll(int from, int to) {
        touchRange(0, from, to);
        touchRange(1, from, to);
        touchRange(2, from, to);
    }

    /** For one element, three calls of {@code arraycopy} cost more than the stores. */
    private void move(int from, int to, int count) {
        if (count == 1) {
            elements[to] = elements[from];
            priorities[to] = priorities[from];
            serials[to] = serials[from];
        } else if (count > 0) {
            System.arraycopy(elements, from, elements, to, count);
            System.arraycopy(priorities, from, priorities, to, count);
            System.arraycopy(serials, from, serials, to, count);
        }
    }

    private E elementAt(int index) {
        return typed(elements[index]);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Only values of E are stored below the size.
    private E typed(@Nullable Object element) {
        return (E) element;
    }

<@common.portable.form type="List<E>" reading="form.forEach(this::add);">
        if (size() > 0 && (priorities[0] != 0 || priorities[size - 1] != 0)) {
            throw new UnsupportedOperationException(
                    "JSON has no place for the priorities of " + name() + ". Send the bytes of Saves.toBytes");
        }
        List<E> form = new ArrayList<>();
        forEach(form::add);
        return form;
</@common.portable.form>

    /** It starts from a place that lies before every element. */
    private final class Walk implements Iterator<E> {
        private final int seenEra = era;
        private final long limit = nextSerial;
        private int priority = Integer.MIN_VALUE;
        private long serial = -1;
        private int index;

        @Override
        public boolean hasNext() {
            return nextIndex() < size;
        }

        @Override
        public E next() {
            int found = nextIndex();
            if (found == size) {
                throw new NoSuchElementException("the walk of " + name() + " has ended: ask hasNext() first");
            }
            index = found;
            priority = priorities[found];
            serial = serials[found];
            return elementAt(found);
        }

        /** Serials from the limit on came after the walk began. */
        private int nextIndex() {
            int next = indexAfter(priority, serial, seenEra, index);
            while (next < size && serials[next] >= limit) {
                next++;
            }
            return next;
        }
    }
}
