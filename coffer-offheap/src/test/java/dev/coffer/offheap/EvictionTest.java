package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Subject;
import dev.coffer.internal.hash.HashTable;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Garbage;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a container does once its allocator has taken its block away. */
class EvictionTest {
    /** These say nothing about the elements, or start afresh. */
    private static final Set<String> ALLOWED =
            Set.of(
                    "allocator",
                    "capacity",
                    "emptyCopy",
                    "highWaterMark",
                    "isBusy",
                    "readExternal",
                    "writeExternal",
                    "isCircular",
                    "isFixed",
                    "isFull",
                    "leastCapacity",
                    "name",
                    "placedAt",
                    "release",
                    "setName",
                    "spillCount",
                    "storageBytes",
                    "validate");

    private enum Ending {
        RESET("frame was reset"),
        REWIND("rewound"),
        CLOSE("frame was closed"),
        RESET_BENEATH("level was reset");

        final String cause;

        Ending(String cause) {
            this.cause = cause;
        }
    }

    static Stream<String> twins() {
        return TwinSubject.heapNames();
    }

    static Stream<String> kinds() {
        return Stream.of("IntList", "LongDeque", "IntSet", "LongIntMap", "LongLongMap");
    }

    @ParameterizedTest
    @MethodSource("twins")
    void everyUseThrowsAndNamesTheCause(String name) throws IllegalAccessException {
        for (Ending ending : Ending.values()) {
            try (TwinSubject<?> subject = TwinSubject.of(name)) {
                assertEquals(Set.of(), silentUses(subject, ending), ending.name());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("twins")
    void releaseStartsAfreshWithNoGarbage(String name) {
        try (TwinSubject<?> subject = TwinSubject.of(name)) {
            playFrames(subject);
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aHandlerMayEndTheBlockDuringAGrowth(String name) {
        try (TwinSubject<?> subject = TwinSubject.of(name)) {
            endDuringGrowth(subject, Allocator::reset, "was reset");
            endDuringGrowth(subject, Allocator::close, "was closed");
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aResetDuringAWalkStopsIt(String name) {
        try (TwinSubject<?> subject = TwinSubject.of(name)) {
            resetDuringWalks(subject);
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void theFateOfABlockFollowsASwap(String name) {
        try (TwinSubject<?> subject = TwinSubject.of(name)) {
            swapAcrossFrames(subject);
        }
    }

    @Test
    void aSortThatLosesItsBlockLeavesTheNextOwnerAlone() {
        try (var frame = new LinearAllocator(Budget.root("test"), 1 << 12)) {
            OffHeapIntList sorted = OffHeapIntList.fixed(50, frame);
            OffHeapIntList heir = new OffHeapIntList(frame);
            sorted.addCopies(0, 50, 1);
            assertLost(
                    "was reset",
                    () ->
                            sorted.insertionSort(
                                    (_, _) -> {
                                        frame.reset();
                                        heir.addCopies(0, 50, 7);
                                        assertTrue(sorted.isBusy());
                                        assertLost("was reset", sorted::release);
                                        return -1;
                                    }));
            assertEquals(50 * 7, heir.sum());
            assertLost("was reset", sorted::size);
            sorted.release();
            sorted.add(3);
            assertEquals(50, sorted.capacity());
        }
    }

    @Test
    void aComputedValueIsNotStoredInALostBlock() {
        try (var frame = new LinearAllocator(Budget.root("test"), 1 << 12)) {
            var map = new OffHeapIntIntMap(frame);
            map.put(1, 1);
            assertLost(
                    "was reset",
                    () ->
                            map.computeIfAbsent(
                                    2,
                                    key -> {
                                        frame.reset();
                                        return key;
                                    }));
            assertEquals(0, frame.blockCount());
        }
    }

    private static <C extends Container<C>> Set<String> silentUses(
            TwinSubject<C> subject, Ending ending) throws IllegalAccessException {
        GeneralAllocator level = subject.open(new GeneralAllocator(Budget.root("test"), 1 << 16));
        level.setName("level");
        Set<String> silent = new TreeSet<>();
        try (var frame = new LinearAllocator(level, 1 << 14)) {
            frame.setName("frame");
            long mark = frame.mark();
            C lost = subject.filled(frame, 20);
            long cursor = lost instanceof HashTable<?> table ? FirstCursor.of(table) : 0;
            Runnable end =
                    switch (ending) {
                        case RESET -> frame::reset;
                        case REWIND -> () -> frame.rewind(mark);
                        case CLOSE -> frame::close;
                        case RESET_BENEATH -> level::reset;
                    };
            end.run();
            C live = subject.filled(subject.plain(), 5);
            for (Method use : lost.getClass().getMethods()) {
                if (Modifier.isStatic(use.getModifiers())
                        || use.getDeclaringClass() == Object.class
                        || ALLOWED.contains(use.getName())) {
                    continue;
                }
                boolean takesOther =
                        Arrays.stream(use.getParameterTypes())
                                .anyMatch(type -> type.isInstance(live));
                if (!refusal(use, lost, live, cursor).contains(ending.cause)
                        || (takesOther
                                && !refusal(use, live, lost, cursor).contains(ending.cause))) {
                    silent.add(use.toString());
                }
            }
            assertEquals(0, lost.storageBytes());
            assertEquals(20, lost.highWaterMark());
        }
        return silent;
    }

    /** Makes a call whose arguments would be good, and returns the message of what it throws. */
    private static String refusal(
            Method use, Container<?> target, Container<?> partner, long cursor)
            throws IllegalAccessException {
        Object[] arguments = new RandomArguments(1, partner, 5).of(use);
        for (int index = 0; index < arguments.length; index++) {
            arguments[index] =
                    switch (arguments[index]) {
                        case Integer _ -> 0;
                        case Long _ -> cursor;
                        default -> arguments[index];
                    };
        }
        try {
            Object result = use.invoke(target, arguments);
            // A view may be made, but not used.
            return result instanceof Collection
                            || result instanceof Map
                            || use.getName().equals("readOnly")
                    ? result.toString()
                    : "";
        } catch (InvocationTargetException refused) {
            return refused.getCause() instanceof IllegalStateException cause
                    ? cause.getMessage()
                    : "";
        } catch (IllegalStateException refusedByView) {
            return refusedByView.getMessage();
        }
    }

    private static <C extends Container<C>> void playFrames(TwinSubject<C> subject) {
        LinearAllocator frame = subject.open(new LinearAllocator(Budget.root("test"), 1 << 16));
        C container = subject.filled(frame, 300);
        long checksum = container.checksum();
        Garbage.assertNone(
                () ->
                        () -> {
                            for (int turn = 0; turn < 5; turn++) {
                                frame.reset();
                                container.release();
                                subject.fill(container, 0, 300).validate();
                                assertEquals(checksum, container.checksum());
                            }
                        });
    }

    private static <C extends Container<C>> void endDuringGrowth(
            TwinSubject<C> subject, Consumer<Allocator> ending, String cause) {
        Budget budget = Budget.root("test");
        try (var frame = new LinearAllocator(budget, 1 << 12, Overflow.REFUSE)) {
            C container = subject.brimful(frame, 20);
            frame.allocateBlock(frame.remainingBytes(), 1);
            budget.onExhausted((_, _) -> ending.accept(frame));
            assertLost(cause, () -> subject.add(container, 9000));
            assertLost(cause, container::size);
            assertEquals(0, frame.blockCount());
            assertFalse(container.isBusy());

            container.release();
            subject.setAllocator(container, subject.plain());
            assertEquals(40, subject.contents(subject.fill(container, 0, 40)).size());
        }
        assertEquals(0, budget.bytes());
    }

    private static <C extends Container<C>> void resetDuringWalks(TwinSubject<C> subject) {
        Allocator allocator = subject.recycling();
        List<Subject.Walk<C>> walks = new ArrayList<>(subject.walks());
        walks.addAll(subject.filters());
        for (Subject.Walk<C> walk : walks) {
            C container = subject.filled(allocator, 10);
            assertLost("was reset", () -> walk.run(container, _ -> allocator.reset()));
            assertLost("was reset", container::checksum);
            container.release();
            assertEquals(List.of(), subject.contents(container));
        }
    }

    private static <C extends Container<C>> void swapAcrossFrames(TwinSubject<C> subject) {
        FrameAllocator frames = subject.open(new FrameAllocator(Budget.root("test"), 1 << 16));
        C one = subject.filled(frames, 10);
        C grown = subject.filled(frames, 10);
        frames.nextFrame();
        C other = subject.filled(frames, 30);
        List<Object> newer = subject.contents(other);
        subject.fill(grown, 10, 100);
        one.swap(other);
        frames.nextFrame();
        assertLost("was reset", other::size);
        assertEquals(newer, subject.contents(one));
        assertEquals(100, subject.contents(grown).size());
        frames.nextFrame();
        assertLost("was reset", one::size);
    }

    private static void assertLost(String cause, Executable use) {
        String message = assertThrows(IllegalStateException.class, use).getMessage();
        assertTrue(message.contains("has lost its memory") && message.contains(cause), message);
    }
}
