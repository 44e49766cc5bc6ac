package dev.coffer.contract;

import dev.coffer.internal.storage.HandleContainer;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One class of container, as the contract suite drives it. Elements are named by their numbers in
 * {@link dev.coffer.testing.Samples}.
 */
public interface Subject<C extends Container<C>> {
    /** One way to visit every element. */
    interface Walk<C> {
        void run(C container, Consumer<Object> visitor);
    }

    /** One way to visit every element, and to remove those that pass a test. */
    interface Sweep<C> {
        void run(C container, Predicate<Object> doomed);

        static void byIterator(Iterable<?> elements, Predicate<Object> doomed) {
            for (Iterator<?> iterator = elements.iterator(); iterator.hasNext(); ) {
                if (doomed.test(iterator.next())) {
                    iterator.remove();
                }
            }
        }
    }

    C growable(MemorySource allocator);

    C fixed(int capacity, MemorySource allocator, Overflow overflow);

    long bytesFor(int capacity);

    /** Calls the class's {@code withCapacity}. Override it if that takes more arguments. */
    default C withCapacity(int capacity, MemorySource allocator) {
        return Creation.callWithCapacity(growable(allocator), capacity);
    }

    default C copy(C container) {
        return container.copy();
    }

    /** Adds an element that is absent, allocating only to grow. */
    void add(C container, int id);

    /** Removes one element, that one if the container can name it, without allocating. */
    void remove(C container, int id);

    /** Returns every way to walk that only reads. */
    List<Walk<C>> walks();

    /** Returns the walks that could remove, such as {@code removeIf}, set to remove nothing. */
    default List<Walk<C>> filters() {
        return List.of();
    }

    /** Returns every way to remove during a walk. A subject that has filters must have some. */
    default List<Sweep<C>> sweeps() {
        return List.of();
    }

    /**
     * Calls every operation that promises not to allocate. The container holds the elements 0 to 99
     * and has room for 100 more; the spare is an equal copy, and may be changed.
     */
    void exercise(C container, C spare);

    boolean holdsObjects();

    /** Returns a capacity that only a budget may refuse. */
    default int promisedCapacity() {
        return 1 << 29;
    }

    /** Returns whether a walk goes on after any change but a copy or a swap. */
    default boolean walksSurviveChanges() {
        return false;
    }

    /** Returns whether removed objects are kept for reuse, until the storage is released. */
    default boolean recyclesObjects() {
        return false;
    }

    /** Removes every element and keeps the storage. */
    default void clear(C container) {
        container.clear();
    }

    default void setAllocator(C container, MemorySource allocator) {
        container.setAllocator((ArrayAllocator) allocator);
    }

    /** Returns an allocator with no limit, always the same one. */
    default MemorySource plain() {
        return ArrayAllocator.plain();
    }

    /** Returns a new allocator that makes no garbage once it is warm. */
    default MemorySource recycling() {
        return new ArrayPool(Budget.root("test"));
    }

    /** Returns a new allocator with room for one container of so many bytes, and no more. */
    default MemorySource exactly(long bytes) {
        return Budget.root("test", bytes);
    }

    default Account account() {
        return Account.of(Budget.root("test"));
    }

    /** Returns a growable container whose handles, if it has any, owe nothing to its allocator. */
    default C peer(MemorySource allocator) {
        C container = growable(allocator);
        if (container instanceof HandleContainer<?> handles) {
            handles.seedHandles(1);
        }
        return container;
    }

    /** Returns a new container with the elements from 0 to {@code count - 1}. */
    default C filled(MemorySource allocator, int count) {
        return fill(growable(allocator), 0, count);
    }

    /** Returns a new container of at least {@code count} elements whose next add needs storage. */
    default C brimful(MemorySource allocator, int count) {
        int size = count;
        while (bytesFor(size + 1) == bytesFor(size)) {
            size++;
        }
        C container = growable(allocator);
        container.setCapacity(size);
        return fill(container, 0, size);
    }

    default C fill(C container, int from, int to) {
        for (int id = from; id < to; id++) {
            add(container, id);
        }
        return container;
    }

    /** Returns the elements in the order of a walk, after validating the container. */
    default List<Object> contents(C container) {
        container.validate();
        List<Object> contents = new ArrayList<>();
        walks().get(0).run(container, contents::add);
        return contents;
    }

    /** Returns the subject to use where elements are loaded, and so are equal but not the same. */
    default Subject<C> withEqualElements() {
        return this;
    }

    default String title() {
        return getClass().getSimpleName().replace("Subject", "");
    }

    /** Returns whether {@code -Dsubjects=REGEX} leaves a title in. */
    static boolean isChosen(String title) {
        return title.matches(System.getProperty("subjects", ".*"));
    }
}
