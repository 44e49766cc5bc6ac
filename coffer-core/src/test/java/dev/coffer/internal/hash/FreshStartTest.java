package dev.coffer.internal.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.coffer.hash.IntSet;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.memory.Overflow;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A released container goes on as a new one does that was made and seeded alike. */
class FreshStartTest {
    private static final String TABLES = "dev.coffer.internal.hash.ProbeLengthTest#tables";
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();

    @Test
    void theSmallestFixedTableCopiesAReleasedOneWithNoNewObject() {
        IntSet released = IntSet.fixed(100);
        released.release();
        IntSet small = IntSet.fixed(7);
        Upkeep own = ((HashTable<?>) small).upkeep;
        small.copyFrom(released);
        assertSame(own, ((HashTable<?>) small).upkeep);
    }

    @ParameterizedTest
    @MethodSource(TABLES)
    <C extends Container<C>> void aSeedThatTheTablePickedIsForgotten(KeyedSubject<C> subject) {
        for (Supplier<C> maker : makers(subject)) {
            assertInStep(subject, maker.get(), released(subject, maker.get()));
        }
    }

    @ParameterizedTest
    @MethodSource(TABLES)
    <C extends Container<C>> void aCallersSeedIsKept(KeyedSubject<C> subject) {
        for (Supplier<C> maker : makers(subject)) {
            C used = maker.get();
            subject.tableOf(used).setSeed(7);
            C fresh = maker.get();
            subject.tableOf(fresh).setSeed(7);
            assertInStep(subject, fresh, released(subject, used));
            assertNotEquals(
                    subject.tableOf(maker.get()).multiplier, subject.tableOf(used).multiplier);
        }
    }

    @ParameterizedTest
    @MethodSource(TABLES)
    <C extends Container<C>> void aCallersSeedGoesWithTheContents(KeyedSubject<C> subject) {
        C seeded = subject.growable(PLAIN);
        subject.tableOf(seeded).setSeed(7);
        C copy = subject.growable(PLAIN);
        copy.copyFrom(seeded);
        C partner = subject.growable(PLAIN);
        partner.swap(copy);
        assertInStep(subject, seeded, released(subject, partner));
        assertInStep(subject, subject.growable(PLAIN), released(subject, copy));
    }

    @ParameterizedTest
    @MethodSource(TABLES)
    <C extends Container<C>> void aRollbackToTheReleaseStartsAfreshAgain(KeyedSubject<C> subject) {
        C live = released(subject, fixed(subject));
        C saved = live.emptyCopy(PLAIN);
        saved.copyFrom(live);
        subject.fill(live, 0, 50).copyFrom(saved);
        assertInStep(subject, fixed(subject), live);
    }

    @ParameterizedTest
    @MethodSource(TABLES)
    <C extends Container<C>> void aReleasedOneMirrorsAnEmptySource(KeyedSubject<C> subject) {
        C used = released(subject, fixed(subject));
        used.copyFrom(subject.growable(PLAIN));
        C fresh = fixed(subject);
        fresh.copyFrom(subject.growable(PLAIN));
        assertInStep(subject, fresh, used);
    }

    private static <C extends Container<C>> List<Supplier<C>> makers(KeyedSubject<C> subject) {
        return List.of(() -> subject.growable(PLAIN), () -> fixed(subject));
    }

    private static <C extends Container<C>> C fixed(KeyedSubject<C> subject) {
        return subject.fixed(2000, PLAIN, Overflow.REFUSE);
    }

    private static <C extends Container<C>> C released(KeyedSubject<C> subject, C container) {
        subject.crowdUntilReseed(container);
        container.release();
        return container;
    }

    private static <C extends Container<C>> void assertInStep(
            KeyedSubject<C> subject, C expected, C actual) {
        for (int key = 0; key < 600; key++) {
            for (C container : List.of(expected, actual)) {
                subject.addKey(container, key);
                subject.removeKey(container, key / 3 * 2);
            }
            if (key % 20 == 0) {
                assertEquals(subject.contents(expected), subject.contents(actual));
                assertEquals(expected.checksum(), actual.checksum());
            }
        }
        assertEquals(seedInUse(subject.tableOf(expected)), seedInUse(subject.tableOf(actual)));
    }

    /** A plain multiplier follows from the slots, which decide no order in an embedded table. */
    private static long seedInUse(HashTable<?> table) {
        return table.isPlain() ? 0 : table.multiplier;
    }
}
