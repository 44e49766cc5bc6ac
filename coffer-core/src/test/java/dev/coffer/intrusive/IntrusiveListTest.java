package dev.coffer.intrusive;

import static dev.coffer.intrusive.IntrusiveContractTest.refused;
import static dev.coffer.intrusive.Unit.BY_KEY;
import static dev.coffer.intrusive.Unit.contents;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.soak.Soak;
import dev.coffer.testing.Garbage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class IntrusiveListTest {
    private static final BiPredicate<Unit, Unit> SAME_KEY = (a, b) -> a.key == b.key;
    private static final Runnable SABOTAGE =
            () -> {
                throw new ArithmeticException("sabotage");
            };

    static Stream<Named<Supplier<?>>> lists() {
        return Stream.of(
                Named.of("two-way", () -> new IntrusiveList<Unit>(u -> u.listLink)),
                Named.of("forward", () -> new IntrusiveSinglyLinkedList<Unit>(u -> u.forwardLink)));
    }

    /** A list, and the {@code ArrayList} that it must equal. */
    private record Pair<S extends IntrusiveSequence<Unit, S>>(S list, List<Unit> model) {
        IntrusiveContainer<Unit> container() {
            return list;
        }

        Unit at(int index) {
            return index < 0 || index >= model.size() ? null : model.get(index);
        }
    }

    @ParameterizedTest
    @MethodSource("lists")
    @Tag(Soak.MODEL)
    <S extends IntrusiveSequence<Unit, S>> void twoListsFollowTheirModels(Supplier<S> empty) {
        Random random = new Random(Soak.seed(1));
        List<Pair<S>> pairs =
                List.of(
                        new Pair<>(empty.get(), new ArrayList<>()),
                        new Pair<>(empty.get(), new ArrayList<>()));
        for (int step = 0; step < 8000; step++) {
            Soak.countOperation();
            Pair<S> target = pairs.get(random.nextInt(2));
            Pair<S> source = pairs.get(random.nextInt(2));
            switch (random.nextInt(8)) {
                case 0, 1, 2 -> add(target, random);
                case 3 -> remove(target, random);
                case 4, 5 -> spliceRange(target, source, random);
                case 6 -> rearrange(target, random);
                default -> combine(pairs.get(step % 2), pairs.get(1 - step % 2), random);
            }
            for (Pair<S> pair : pairs) {
                assertEquals(pair.model, contents(pair.list));
            }
        }
    }

    private static void add(Pair<?> pair, Random random) {
        Unit unit = new Unit(random.nextInt(40));
        int index = random.nextInt(pair.model.size() + 1);
        if (pair.container() instanceof IntrusiveList<Unit> twoWay && random.nextBoolean()) {
            twoWay.addBefore(pair.at(index), unit);
        } else if (index == 0 && random.nextBoolean()) {
            pair.list.addFirst(unit);
        } else {
            pair.list.addAfter(pair.at(index - 1), unit);
        }
        pair.model.add(index, unit);
    }

    private static void remove(Pair<?> pair, Random random) {
        if (pair.model.isEmpty()) {
            return;
        }
        int from = random.nextInt(pair.model.size());
        int to = Math.min(from + random.nextInt(4), pair.model.size());
        if (to > from + 1 && to == pair.model.size()) {
            assertThrows(
                    NullPointerException.class, () -> pair.list.removeRange(pair.at(from), null));
            assertEquals(to - from, pair.list.removeRest(pair.at(from)));
        } else if (to != from + 1) {
            assertEquals(to - from, pair.list.removeRange(pair.at(from), pair.at(to)));
        } else if (pair.container() instanceof IntrusiveSinglyLinkedList<Unit> forward) {
            assertSame(pair.at(from), forward.removeAfter(pair.at(from - 1)));
        } else {
            pair.at(from).listLink.unlink();
        }
        pair.model.subList(from, to).clear();
    }

    private static <S extends IntrusiveSequence<Unit, S>> void spliceRange(
            Pair<S> target, Pair<S> source, Random random) {
        if (source.model.isEmpty()) {
            return;
        }
        int from = random.nextInt(source.model.size());
        int to = random.nextBoolean() ? from + 1 : random.nextInt(source.model.size() + 1);
        int index = random.nextInt(target.model.size() + 1);
        boolean before = random.nextBoolean();
        Runnable splice = () -> splice(target, index, before, source, from, to);
        boolean within = target.list == source.list;
        if (to < from || (within && from < index && index < to)) {
            assertThrows(IllegalArgumentException.class, splice::run);
            return;
        }
        splice.run();
        List<Unit> moved = List.copyOf(source.model.subList(from, to));
        source.model.subList(from, to).clear();
        target.model.addAll(within && index >= to ? index - moved.size() : index, moved);
    }

    private static <S extends IntrusiveSequence<Unit, S>> void splice(
            Pair<S> target, int index, boolean before, Pair<S> source, int from, int to) {
        if (before
                && target.container() instanceof IntrusiveList<Unit> list
                && source.container() instanceof IntrusiveList<Unit> other) {
            if (to == from + 1) {
                list.spliceBefore(target.at(index), other, source.at(from));
            } else if (to == source.model.size()) {
                list.spliceRestBefore(target.at(index), other, source.at(from));
            } else {
                list.spliceBefore(target.at(index), other, source.at(from), source.at(to));
            }
        } else if (to == from + 1) {
            target.list.spliceAfter(target.at(index - 1), source.list, source.at(from));
        } else if (to == source.model.size()) {
            target.list.spliceRestAfter(target.at(index - 1), source.list, source.at(from));
        } else {
            target.list.spliceAfter(
                    target.at(index - 1), source.list, source.at(from), source.at(to));
        }
    }

    private static void rearrange(Pair<?> pair, Random random) {
        List<Unit> model = pair.model;
        int choice = random.nextInt(5);
        if (choice < 2
                && !model.isEmpty()
                && pair.container() instanceof IntrusiveList<Unit> list) {
            Unit unit = model.remove(random.nextInt(model.size()));
            model.add(choice == 0 ? 0 : model.size(), unit);
            Consumer<Unit> move = choice == 0 ? list::moveToFront : list::moveToBack;
            move.accept(unit);
        } else if (choice == 2) {
            int formerSize = model.size();
            for (int index = formerSize - 1; index > 0; index--) {
                if (SAME_KEY.test(model.get(index - 1), model.get(index))) {
                    model.remove(index);
                }
            }
            assertEquals(formerSize - model.size(), pair.list.unique(SAME_KEY));
        } else {
            pair.list.reverse();
            Collections.reverse(model);
        }
    }

    private static <S extends IntrusiveSequence<Unit, S>> void combine(
            Pair<S> target, Pair<S> source, Random random) {
        List<Unit> taken = List.copyOf(source.model);
        source.model.clear();
        int index = random.nextInt(target.model.size() + 1);
        int choice = random.nextInt(4);
        if (choice == 0) {
            target.list.swap(source.list);
            source.model.addAll(target.model);
            target.model.clear();
            target.model.addAll(taken);
        } else if (choice == 1) {
            target.list.sort(BY_KEY);
            source.list.sort(BY_KEY);
            target.list.merge(source.list, BY_KEY);
            target.model.addAll(taken);
            target.model.sort(BY_KEY);
        } else {
            if (choice == 2
                    && target.container() instanceof IntrusiveList<Unit> list
                    && source.container() instanceof IntrusiveList<Unit> other) {
                list.spliceBefore(target.at(index), other);
            } else {
                target.list.spliceAfter(target.at(index - 1), source.list);
            }
            target.model.addAll(index, taken);
        }
    }

    @ParameterizedTest
    @MethodSource("lists")
    <S extends IntrusiveSequence<Unit, S>> void sortingIsStableAndTakesNLogN(Supplier<S> empty) {
        int count = 1 << 11;
        Random random = new Random(2);
        List<IntUnaryOperator> shapes =
                List.of(
                        i -> i,
                        i -> -i,
                        i -> i % 7,
                        i -> Math.min(i, count - i),
                        i -> random.nextInt());
        for (IntUnaryOperator shape : shapes) {
            S list = empty.get();
            for (int index = 0; index < count; index++) {
                list.addLast(new Unit(shape.applyAsInt(index)));
            }
            List<Unit> expected = contents(list);
            expected.sort(BY_KEY);
            for (int limit : new int[] {count * 11, count}) {
                int[] comparisons = {0};
                list.sort(
                        (a, b) -> {
                            comparisons[0]++;
                            return BY_KEY.compare(a, b);
                        });
                assertTrue(comparisons[0] <= limit, comparisons[0] + " comparisons");
                assertEquals(expected, contents(list));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("lists")
    <S extends IntrusiveSequence<Unit, S>> void badComparatorsLoseNoElement(Supplier<S> empty) {
        Random random = new Random(3);
        for (int nth = 1; nth < 60; nth++) {
            Unit[] units = Unit.upTo(61);
            S list = filled(empty, units);
            list.sort((a, b) -> random.nextInt(3) - 1);
            Comparator<Unit> throwing = interfering(nth, SABOTAGE);
            assertThrows(ArithmeticException.class, () -> list.sort(throwing));
            assertEquals(Set.of(units), new HashSet<>(contents(list)));

            list.sort(interfering(nth, () -> assertEquals(61, contents(list).size())));
            assertEquals(List.of(units), contents(list));

            Comparator<Unit> reentering = interfering(nth, list::reverse);
            assertThrows(ConcurrentModificationException.class, () -> list.sort(reentering));
            assertEquals(Set.of(units), new HashSet<>(contents(list)));
        }
        for (int nth = 1; nth < 30; nth++) {
            S list = filled(empty, Unit.upTo(10));
            S other = filled(empty, Unit.upTo(10));
            Comparator<Unit> throwing = interfering(nth, SABOTAGE);
            assertThrows(ArithmeticException.class, () -> list.merge(other, throwing));
            assertEquals(20, contents(list).size() + contents(other).size());
        }
    }

    /** Returns the order by key, which in its nth call runs an action. */
    private static Comparator<Unit> interfering(int nth, Runnable action) {
        int[] calls = {0};
        return (a, b) -> {
            if (++calls[0] == nth) {
                action.run();
            }
            return BY_KEY.compare(a, b);
        };
    }

    @ParameterizedTest
    @MethodSource("lists")
    <S extends IntrusiveSequence<Unit, S>> void rearrangingMakesNoGarbage(Supplier<S> empty) {
        Garbage.assertNone(
                () -> {
                    Unit[] units = Unit.upTo(100);
                    S list = filled(empty, units);
                    S other = filled(empty, Unit.upTo(100));
                    return () -> {
                        other.spliceAfter(null, list, units[10], units[20]);
                        other.spliceAfter(other.last(), list, units[30]);
                        list.reverse();
                        list.swap(other);
                        list.sort(BY_KEY);
                        other.sort(BY_KEY);
                        list.merge(other, BY_KEY);
                        assertEquals(0, list.unique());
                        assertEquals(100, list.unique(SAME_KEY));
                        other.spliceAfter(null, list);
                    };
                });
    }

    @ParameterizedTest
    @MethodSource("lists")
    <S extends IntrusiveSequence<Unit, S>> void movesVoidTheIteratorsOfBothLists(
            Supplier<S> empty) {
        S list = filled(empty, Unit.upTo(3));
        S other = filled(empty, Unit.upTo(3));
        List<Runnable> moves =
                List.of(
                        () -> list.spliceAfter(null, other, other.last()),
                        () -> list.swap(other),
                        () -> list.spliceAfter(null, other));
        for (Runnable move : moves) {
            List<Iterator<Unit>> iterators = List.of(list.iterator(), other.iterator());
            move.run();
            iterators.forEach(it -> assertThrows(ConcurrentModificationException.class, it::next));
        }
    }

    @ParameterizedTest
    @MethodSource("lists")
    <S extends IntrusiveSequence<Unit, S>> void badArgumentsChangeNothing(Supplier<S> empty) {
        Unit[] mine = Unit.upTo(4);
        Unit[] theirs = {new Unit(1), new Unit(0)};
        S list = filled(empty, mine);
        S other = filled(empty, theirs);
        refused(() -> list.addAfter(theirs[0], new Unit(9)), "another container");
        refused(() -> list.spliceAfter(theirs[0], other), "another container");
        refused(() -> list.spliceAfter(null, other, mine[0]), "another container");
        refused(() -> list.spliceAfter(null, other, theirs[0], mine[0]), "another container");
        refused(() -> list.spliceAfter(null, list), "whole of itself");
        refused(() -> list.spliceRestAfter(mine[1], list, mine[0]), "inside itself");
        assertThrows(
                NullPointerException.class, () -> list.spliceAfter(null, other, theirs[0], null));
        refused(() -> list.removeRange(mine[2], mine[1]), "before its start");
        refused(() -> list.merge(other, BY_KEY), "out of order");
        refused(() -> list.merge(list, BY_KEY), "whole of itself");
        assertEquals(List.of(mine), contents(list));
        assertEquals(List.of(theirs), contents(other));
    }

    @Test
    void listsOnDifferentLinksExchangeNothing() {
        Unit unit = new Unit(0);
        IntrusiveList<Unit> byField = new IntrusiveList<>(u -> u.listLink);
        IntrusiveList<Unit> alike = new IntrusiveList<>(u -> u.listLink);
        IntrusiveList<Unit> inherited = new IntrusiveList<>(Links.inherited());
        byField.addLast(unit);
        refused(() -> inherited.spliceBefore(null, byField), "different links");
        refused(() -> inherited.swap(byField), "different links");
        refused(() -> byField.swap(inherited), "different links");
        alike.spliceBefore(null, byField);
        assertEquals(List.of(unit), contents(alike));
    }

    @Test
    void aLinkServesOnlyItsOwnElement() {
        Unit owner = new Unit(0);
        IntrusiveList<Unit> shared = new IntrusiveList<>(u -> owner.listLink);
        shared.addLast(owner);
        refused(() -> shared.remove(new Unit(1)), "link of another element");
        refused(() -> shared.addLast(new Unit(1)), "link of another element");
        refused(() -> new IntrusiveList<Unit>(u -> null).addLast(owner), "no link");
        assertThrows(CloneNotSupportedException.class, owner::clone);

        IntrusiveList<Unit> forgetful = new IntrusiveList<>(ListLink::new);
        forgetful.addLast(owner);
        assertThrows(IllegalStateException.class, forgetful::validate);
    }

    @Test
    void anElementIsInSeveralContainersAtOnce() {
        Unit unit = new Unit(7);
        IntrusiveList<Unit> all = new IntrusiveList<>(Links.inherited());
        IntrusiveList<Unit> selected = new IntrusiveList<>(u -> u.listLink);
        IntrusiveSinglyLinkedList<Unit> dirty = new IntrusiveSinglyLinkedList<>(u -> u.forwardLink);
        IntrusiveIntMap<Unit> byKey = new IntrusiveIntMap<>(u -> u.hashLink, u -> u.key);
        all.addLast(unit);
        selected.addLast(unit);
        dirty.addLast(unit);
        byKey.add(unit);
        assertTrue(unit.listLink.unlink());
        assertFalse(unit.listLink.isLinked());
        assertEquals(
                List.of(1, 0, 1, 1),
                List.of(all.size(), selected.size(), dirty.size(), byKey.size()));
        assertThrows(NoSuchElementException.class, () -> dirty.removeAfter(unit));
    }

    private static <S extends IntrusiveSequence<Unit, S>> S filled(
            Supplier<S> empty, Unit[] units) {
        S list = empty.get();
        for (Unit unit : units) {
            list.addLast(unit);
        }
        return list;
    }
}
