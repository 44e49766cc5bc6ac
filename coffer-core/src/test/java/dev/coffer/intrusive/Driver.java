package dev.coffer.intrusive;

import dev.coffer.hash.Hashing;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
import dev.coffer.ordered.EqualKeys;
import java.util.Comparator;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/**
 * One container of units, with its typed methods behind one face. Where a method takes a key, a
 * unit stands for it.
 */
final class Driver {
    IntrusiveContainer<Unit> container;
    Function<Unit, Link<Unit>> linkOf;

    /** Runs in every call of a key function, hasher or comparator. */
    Runnable onCallback = () -> {};

    /** What {@link #add} does. A fault replaces it. */
    Consumer<Unit> adder = this::addToContainer;

    UnaryOperator<Unit> find;
    UnaryOperator<Unit> get;
    UnaryOperator<Unit> removeKey;
    ToIntFunction<Unit> count;
    ToIntFunction<Unit> removeAllOfKey;
    BiConsumer<Unit, Consumer<Unit>> forEachOfKey;

    /** The options of a new container; a negative capacity means growable. */
    record Options(EqualKeys equalKeys, ArrayAllocator allocator, int capacity, Overflow overflow) {
        boolean growable() {
            return capacity < 0;
        }
    }

    IntrusiveTable<Unit> table() {
        return container instanceof IntrusiveTree<Unit> tree ? tree : hashTable();
    }

    IntrusiveHashTable<Unit> hashTable() {
        return (IntrusiveHashTable<Unit>) container;
    }

    void add(Unit unit) {
        adder.accept(unit);
    }

    void addToContainer(Unit unit) {
        if (container instanceof IntrusiveSequence<Unit, ?> list) {
            list.addLast(unit);
        } else {
            table().add(unit);
        }
    }

    Driver fill(Unit[] units) {
        for (Unit unit : units) {
            add(unit);
        }
        return this;
    }

    Unit called(Unit unit) {
        onCallback.run();
        return unit;
    }

    <K> Hashing<K> hashing(ToIntFunction<K> key) {
        return new Hashing<>() {
            @Override
            public int hash(K subject) {
                onCallback.run();
                // Neighbours collide, so that equal() has something to decide.
                return key.applyAsInt(subject) >> 1;
            }

            @Override
            public boolean equal(K a, K b) {
                onCallback.run();
                return key.applyAsInt(a) == key.applyAsInt(b);
            }
        };
    }

    <K> Comparator<K> watched(Comparator<K> order) {
        return (a, b) -> {
            onCallback.run();
            return order.compare(a, b);
        };
    }
}
