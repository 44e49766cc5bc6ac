package dev.coffer.pool;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.soak.Soak;
import dev.coffer.testing.Garbage;
import dev.coffer.testing.Item;
import dev.coffer.testing.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.openjdk.jol.info.GraphLayout;

class SharedTest {
    private static final class Counter extends RefCounted {
        final AtomicInteger releases = new AtomicInteger();

        @Override
        protected void onRelease() {
            releases.incrementAndGet();
        }
    }

    @Provide
    Arbitrary<List<Long>> histories() {
        return Step.histories();
    }

    @Tag(Soak.MODEL)
    @Property(seed = "20261231", tries = 40)
    void eachLifeEndsOnceWhenItsLastOwnerCloses(@ForAll("histories") List<Long> numbers) {
        Counter thing = new Counter();
        List<Shared<Counter>> owners = new ArrayList<>();
        Weak<Counter> weak = new Weak<>();
        int lives = 0;
        int watchedLife = 0;
        for (long number : numbers) {
            Step step = new Step(number);
            if (owners.isEmpty()) {
                owners.add(Shared.of(thing));
                lives++;
            }
            int index = step.below(owners.size());
            switch (step.below(6)) {
                case 0 -> owners.add(owners.get(index).share());
                case 1 -> {
                    weak.watch(owners.get(index));
                    watchedLife = lives;
                }
                case 2 -> {
                    Shared<Counter> locked = weak.lock();
                    assertEquals(watchedLife == lives, locked != null);
                    Optional.ofNullable(locked).ifPresent(owners::add);
                }
                default -> owners.remove(index).close();
            }
            assertEquals(owners.size(), thing.ownerCount());
            assertEquals(owners.isEmpty() ? lives : lives - 1, thing.releases.get());
            assertEquals(owners.isEmpty() || watchedLife != lives, weak.isExpired());
        }
    }

    @Example
    @Tag("slow")
    void anyThingCanBeOwnedAndIsLetGoAfterwards() {
        List<Integer> released = new ArrayList<>();
        Shared<Item> first = Shared.of(new Item(7), item -> released.add(item.id()));
        Weak<Item> weak = first.weak();
        try (Shared<Item> second = first.share()) {
            first.close();
            assertEquals("Shared[Item[id=7]]", second.toString());
            assertEquals(List.of(), released);
        }
        assertEquals(List.of(7), released);
        assertNull(weak.lock());
        assertEquals(0, GraphLayout.parseInstance(first).getClassCounts().count(Item.class));
    }

    @Example
    void anActionThatThrowsStillRunsOnce() {
        AtomicInteger runs = new AtomicInteger();
        Shared<String> owner =
                Shared.of("x", thing -> Objects.checkIndex(runs.incrementAndGet(), 0));
        Weak<String> weak = owner.weak();
        assertThrows(IndexOutOfBoundsException.class, owner::close);
        assertRefused(IllegalStateException.class, "empty", owner::close);
        assertTrue(weak.isExpired());
        assertEquals(1, runs.get());
    }

    @Example
    void misuseIsRefused() {
        Counter thing = new Counter();
        assertRefused(IllegalStateException.class, "claim()", thing::retain);
        Shared<Counter> first = Shared.of(thing);
        Shared<Counter> second = first.share();
        assertRefused(IllegalStateException.class, "has an owner", thing::claim);
        assertRefused(
                IllegalStateException.class, "close() it first", () -> second.shareFrom(first));
        first.close();
        assertRefused(IllegalStateException.class, "empty", first::close);
        assertRefused(IllegalStateException.class, "empty", first::get);
        assertEquals(1, second.ownerCount());

        assertTrue(thing.release());
        assertRefused(IllegalStateException.class, "released already", thing::release);
        assertRefused(IllegalStateException.class, "released already", thing::retain);
        thing.claim();
        assertRefused(IllegalStateException.class, "more often than retain()", second::close);
        assertEquals(List.of(1, 1), List.of(thing.ownerCount(), thing.releases.get()));
    }

    @Example
    void ownersThatAreKeptMakeNoGarbage() {
        Garbage.assertNone(
                () -> {
                    Counter thing = new Counter();
                    Shared<Counter> first = new Shared<>();
                    Shared<Counter> second = new Shared<>();
                    Weak<Counter> weak = new Weak<>();
                    return () -> {
                        Shared.claim(thing, first);
                        second.shareFrom(first);
                        weak.watch(second);
                        second.close();
                        assertTrue(weak.lockInto(second));
                        first.close();
                        second.get().retain();
                        second.close();
                        assertTrue(thing.release() && !weak.lockInto(first));
                    };
                });
    }

    @Example
    void anOwnerWhoseThingWasTakenCanBeClosedAndFilledAgain() {
        RefCounted thing =
                new RefCounted() {
                    @Override
                    protected void onRelease() {}
                };
        Shared<RefCounted> owner = Shared.of(thing);
        thing.release();
        assertRefused(IllegalStateException.class, "gone", owner::close);
        Shared.claim(thing, owner);
        assertEquals(1, owner.ownerCount());
    }

    @Example
    void aWeakOwnerOnAnotherThreadNeverRevivesALife() throws InterruptedException {
        for (int round = 0; round < 50; round++) {
            Counter thing = new Counter();
            Shared<Counter> owner = Shared.of(thing);
            Weak<Counter> weak = owner.weak();
            AtomicInteger locks = new AtomicInteger();
            Thread other =
                    new Thread(
                            () -> {
                                Shared<Counter> mine = new Shared<>();
                                for (; weak.lockInto(mine); locks.incrementAndGet()) {
                                    mine.close();
                                }
                            });
            other.start();
            while (locks.get() < 100 && other.isAlive()) {
                owner.share().close();
            }
            owner.close();
            other.join();
            assertEquals(List.of(0, 1), List.of(thing.ownerCount(), thing.releases.get()));
        }
    }
}
