package dev.coffer.intrusive;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** An element with a link for every kind of container. Units are equal only to themselves. */
final class Unit extends ListLink<Unit> {
    static final Comparator<Unit> BY_KEY = (a, b) -> Integer.compare(a.key, b.key);

    final ListLink<Unit> listLink = new ListLink<>(this);
    final SingleLink<Unit> forwardLink = new SingleLink<>(this);
    final HashLink<Unit> hashLink = new HashLink<>(this);
    final TreeLink<Unit> treeLink = new TreeLink<>(this);

    int key;

    /** The key as an object, made ahead so that reading it allocates nothing. */
    Long boxedKey;

    Unit(int key) {
        setKey(key);
    }

    /** Returns new units with the keys from 0 to {@code count - 1}. */
    static Unit[] upTo(int count) {
        return IntStream.range(0, count).mapToObj(Unit::new).toArray(Unit[]::new);
    }

    /** Returns a container's elements in order, after validating it. */
    static <E> List<E> contents(IntrusiveContainer<E> container) {
        container.validate();
        List<E> contents = new ArrayList<>();
        container.forEach(contents::add);
        return contents;
    }

    void setKey(int key) {
        this.key = key;
        this.boxedKey = (long) key;
    }

    /** The key in the high half, so that a table which dropped that half would confuse them all. */
    long wideKey() {
        return (long) key << 32;
    }

    @Override
    public String toString() {
        return "u" + key;
    }
}
