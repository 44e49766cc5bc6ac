package dev.coffer.sequence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.soak.Soak;
import dev.coffer.testing.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;

class BitsTest {
    private Bits bits;
    private BitSet model;
    private int length;

    @Provide
    Arbitrary<List<Long>> histories() {
        return Step.histories();
    }

    @Tag(Soak.MODEL)
    @Property(seed = "20261231", tries = 100)
    void behavesLikeTheModel(@ForAll("histories") List<Long> numbers) {
        bits = new Bits(new ArrayPool(Budget.root("test")));
        model = new BitSet();
        length = 0;
        for (long number : numbers) {
            Step step = new Step(number);
            switch (step.below(6)) {
                case 0 -> changeOne(step);
                case 1, 2 -> changeRange(step);
                case 3 -> changeAll(step);
                case 4 -> combine(step);
                default -> resize(step);
            }
            bits.validate();
            assertEquals(model + " of " + length, bits.toString());
            read(step);
        }
    }

    @Example
    void refusesBadArgumentsAndStaysWhole() {
        bits = Bits.fixed(70);
        bits.set(3);
        List<Runnable> outOfRange =
                List.of(
                        () -> bits.get(-1),
                        () -> bits.set(-1),
                        () -> bits.clear(-1),
                        () -> bits.flip(Integer.MIN_VALUE),
                        () -> bits.set(-1, true),
                        () -> bits.set(5, 4),
                        () -> bits.clear(-1, 4),
                        () -> bits.flip(2, 1),
                        () -> bits.count(2, 1),
                        () -> bits.nextSet(-1),
                        () -> bits.nextClear(-1),
                        () -> bits.previousSet(-2),
                        () -> bits.resize(-1));
        outOfRange.forEach(call -> assertThrows(IndexOutOfBoundsException.class, call::run));
        Bits longer = new Bits();
        longer.set(0, 71);
        List<Runnable> tooLong =
                List.of(
                        () -> bits.set(70),
                        () -> bits.flip(0, 71),
                        () -> bits.set(0, 71),
                        () -> bits.resize(71),
                        () -> bits.or(longer),
                        () -> bits.xor(longer),
                        () -> longer.set(Integer.MAX_VALUE));
        tooLong.forEach(call -> assertThrows(ContainerFullException.class, call::run));
        assertThrows(IllegalArgumentException.class, () -> bits.shiftUp(-1));
        assertThrows(IllegalArgumentException.class, () -> bits.shiftDown(-1));
        assertFalse(bits.get(Integer.MAX_VALUE));
        assertEquals(3, bits.previousSet(Integer.MAX_VALUE));
        assertEquals("{3} of 4", bits.toString());
    }

    @Example
    void aWalkSeesChangesAheadOfIt() {
        bits = new Bits();
        bits.set(2, 200);
        List<Integer> primes = new ArrayList<>();
        bits.forEach(
                prime -> {
                    primes.add(prime);
                    for (int multiple = prime; multiple < 200; multiple += prime) {
                        bits.clear(multiple);
                    }
                });
        assertEquals(46, primes.size());

        bits.set(61);
        bits.forEach(index -> bits.set(Math.min(index + 1, 199)));
        assertEquals(200 - 61, bits.count());
    }

    @Example
    void aBudgetsHandlerCannotChangeEitherOperand() {
        Budget budget = Budget.root("test");
        bits = new Bits(budget);
        bits.set(0, 10);
        Bits other = new Bits();
        budget.setLimit(budget.bytes());
        List<Consumer<Bits>> changes =
                List.of(
                        target -> target.set(1),
                        target -> target.clear(1),
                        target -> target.flip(0, 5),
                        target -> target.shiftUp(1),
                        target -> target.and(other),
                        target -> target.andNot(other),
                        target -> target.xor(target),
                        target -> other.clear());
        for (Consumer<Bits> change : changes) {
            other.set(500);
            budget.onExhausted(
                    (exhausted, missing) -> {
                        change.accept(bits);
                        exhausted.setLimit(exhausted.limit() + missing);
                    });
            assertThrows(ConcurrentModificationException.class, () -> bits.or(other));
            assertTrue(bits.size() == 10 && bits.all());
        }
    }

    @Example
    void clearTouchesOnlyTheWordsInUse() {
        bits = Bits.fixed(1 << 20);
        long[] words = (long[]) bits.array(0);
        bits.set(5);
        words[1] = 1;
        bits.clear();
        assertEquals(List.of(0L, 1L), List.of(words[0], words[1]));
        assertThrows(IllegalStateException.class, bits::validate);
    }

    private void changeOne(Step step) {
        int index = pick(step);
        boolean value = step.below(2) == 0;
        switch (step.below(5)) {
            case 0 -> {
                bits.clear(index);
                model.clear(index);
                return;
            }
            case 1 -> {
                assertEquals(model.get(index), bits.getAndSet(index));
                model.set(index);
            }
            case 2 -> {
                bits.flip(index);
                model.flip(index);
            }
            case 3 -> {
                bits.set(index, value);
                model.set(index, value);
            }
            default -> {
                bits.add(value);
                model.set(length++, value);
                return;
            }
        }
        length = Math.max(length, index + 1);
    }

    private void changeRange(Step step) {
        int one = pick(step);
        int other = pick(step);
        int from = Math.min(one, other);
        int to = Math.max(one, other);
        switch (step.below(3)) {
            case 0 -> {
                bits.clear(from, to);
                model.clear(from, to);
                return;
            }
            case 1 -> {
                bits.set(from, to);
                model.set(from, to);
            }
            default -> {
                bits.flip(from, to);
                model.flip(from, to);
            }
        }
        length = from < to ? Math.max(length, to) : length;
    }

    private void changeAll(Step step) {
        int distance = step.below(30) == 0 ? Integer.MAX_VALUE : pick(step) / step.between(1, 2);
        switch (step.below(9)) {
            case 0 -> {
                bits.setAll();
                model.set(0, length);
            }
            case 1 -> {
                bits.clearAll();
                model.clear();
            }
            case 2 -> {
                bits.flipAll();
                model.flip(0, length);
            }
            case 3, 4, 5 -> {
                bits.shiftUp(distance);
                BitSet old = model.get(0, Math.max(0, length - distance));
                model.clear();
                old.stream().forEach(index -> model.set(index + distance));
            }
            default -> {
                bits.shiftDown(distance);
                model = model.get(Math.min(distance, length), length);
            }
        }
    }

    private void combine(Step step) {
        boolean itself = step.below(10) == 0;
        Bits other = itself ? bits : new Bits();
        if (!itself) {
            for (int left = step.below(2) == 0 ? 2 : 200; left > 0; left--) {
                other.set(step.below(pick(step) + 1));
            }
        }
        BitSet theirs = new BitSet();
        other.forEach(theirs::set);
        assertEquals(model.intersects(theirs), bits.intersects(other));
        assertEquals(theirs.stream().allMatch(model::get), bits.containsAll(other));
        switch (step.below(4)) {
            case 0 -> {
                bits.and(other);
                model.and(theirs);
            }
            case 1 -> {
                bits.andNot(other);
                model.andNot(theirs);
            }
            case 2 -> {
                bits.or(other);
                model.or(theirs);
                length = Math.max(length, other.size());
            }
            default -> {
                bits.xor(other);
                model.xor(theirs);
                length = Math.max(length, other.size());
            }
        }
    }

    private void resize(Step step) {
        switch (step.below(4)) {
            case 0 -> bits.setCapacity(length + step.below(3));
            case 1 -> {
                Bits copy = new Bits(bits.allocator());
                copy.set(0, pick(step));
                copy.copyFrom(bits);
                assertEquals(bits, copy);
                assertEquals(bits.hashCode(), copy.hashCode());
                bits.swap(copy);
                copy.flip(step.between(0, length));
                assertNotEquals(bits, copy);
                copy.release();
            }
            default -> {
                length = pick(step);
                bits.resize(length);
                model = model.get(0, length);
            }
        }
    }

    private void read(Step step) {
        int index = pick(step);
        int to = index + pick(step);
        assertEquals(model.get(index), bits.get(index));
        assertEquals(model.cardinality(), bits.count());
        assertEquals(model.get(index, to).cardinality(), bits.count(index, to));
        assertEquals(model.isEmpty(), bits.none());
        assertEquals(!model.isEmpty(), bits.any());
        assertEquals(model.cardinality() == length, bits.all());
        assertEquals(model.nextSetBit(0), bits.firstSet());
        assertEquals(model.nextSetBit(index), bits.nextSet(index));
        assertEquals(model.previousSetBit(index - 1), bits.previousSet(index - 1));
        assertEquals(model.length() - 1, bits.lastSet());

        BitSet clear = model.get(0, length);
        clear.flip(0, length);
        assertEquals(clear.nextSetBit(0), bits.firstClear());
        assertEquals(clear.nextSetBit(index), bits.nextClear(index));
        assertEquals(clear.previousSetBit(index - 1), bits.previousClear(index - 1));
        assertEquals(clear.length() - 1, bits.lastClear());
    }

    /** Half the picks lie on or next to the edge of a word. */
    private static int pick(Step step) {
        return step.below(2) == 0
                ? step.below(300)
                : Math.max(0, 64 * step.below(5) + step.between(-1, 1));
    }
}
