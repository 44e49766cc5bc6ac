package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.storage.Containers;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import dev.coffer.testing.Samples;
import dev.coffer.testing.Steps;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The part of promise 5 that can be counted. The benchmarks measure the rest. */
final class BoundedWork {
    static final List<Check> CHECKS =
            List.of(
                    new Check(
                            "adding one by one grows geometrically",
                            BoundedWork::geometricGrowth,
                            Fault.GROWS_BY_ONE),
                    new Check(
                            "ensureCapacity in a loop grows geometrically",
                            BoundedWork::geometricReserve,
                            Fault.GROWS_BY_ONE),
                    new Check(
                            "a clear does not sweep the spare references",
                            BoundedWork::clearFollowsSize,
                            Fault.CLEARS_CAPACITY),
                    new Check(
                            "work on a whole container takes linear steps",
                            BoundedWork::wholeIsLinear,
                            Fault.SWEEP_STARTS_OVER),
                    new Check(
                            "a container that was once large is cheap to reuse",
                            BoundedWork::reuseIsLinear,
                            Fault.CLEARS_CAPACITY));

    private static final int COUNT = 1 << 13;

    private BoundedWork() {}

    private static <C extends Container<C>> void geometricGrowth(Subject<C> subject) {
        Account account = subject.account();
        C container = subject.filled(account.allocator(), COUNT);
        assertTrue(account.requestCount() <= 15, account.requestCount() + " growths");
        assertTrue(container.capacity() <= 2 * COUNT);
    }

    private static <C extends Container<C>> void geometricReserve(Subject<C> subject) {
        Account account = subject.account();
        C container = subject.growable(account.allocator());
        for (int capacity = 1; capacity <= COUNT; capacity++) {
            container.ensureCapacity(capacity);
            assertTrue(container.capacity() >= capacity);
        }
        assertTrue(account.requestCount() <= 15, account.requestCount() + " growths");
    }

    /** A mark at the far end of each array of references shows whether a clear has been there. */
    private static <C extends Container<C>> void clearFollowsSize(Subject<C> subject) {
        if (!subject.holdsObjects()) {
            return;
        }
        List<Object[]> arrays = new ArrayList<>();
        C container = subject.filled(listingInto(arrays), 2000);
        subject.clear(container);
        // The spine of a chunked list is short, and what it holds is not spare.
        arrays.removeIf(array -> array.length < 100 || array[array.length - 1] != null);
        arrays.forEach(array -> array[array.length - 1] = Samples.ofObject(7));
        subject.add(container, 1);
        subject.clear(container);
        assertTrue(arrays.stream().allMatch(array -> array[array.length - 1] != null));
    }

    private static <C extends Container<C>> void wholeIsLinear(Subject<C> subject) {
        Serializable recipe = recipeFor(subject);
        Steps.assertLinear("the whole", 200, n -> counted(recipe, made -> useWhole(made, n)));
    }

    private static <C extends Container<C>> Runnable useWhole(Subject<C> subject, int n) {
        C container = subject.filled(subject.plain(), n);
        C copy = Containers.emptyCopy(container, subject.plain());
        Set<Object> spared = new HashSet<>(subject.contents(container).subList(0, n / 2));
        return () -> {
            copy.copyFrom(container);
            assertEquals(container, copy);
            assertEquals(container.hashCode(), copy.hashCode());
            assertEquals(container.checksum(), copy.checksum());
            copy.validate();
            subject.walks().forEach(walk -> walk.run(container, element -> {}));
            // The first way to sweep is the container's own bulk removal.
            subject.sweeps().stream()
                    .limit(1)
                    .forEach(sweep -> sweep.run(copy, element -> !spared.contains(element)));
            container.setCapacity(container.leastCapacity());
        };
    }

    private static <C extends Container<C>> void reuseIsLinear(Subject<C> subject) {
        Serializable recipe = recipeFor(subject);
        Steps.assertLinear("reuse", 300, n -> counted(recipe, made -> reuse(made, n)));
    }

    private static <C extends Container<C>> Runnable reuse(Subject<C> subject, int n) {
        C container = subject.filled(subject.plain(), n);
        return () -> {
            for (int id = 0; id < n; id++) {
                subject.clear(container);
                subject.add(container, id);
                subject.walks().get(0).run(container, element -> {});
            }
        };
    }

    /** Returns what a job can capture, to make the subject again among the counting classes. */
    private static Serializable recipeFor(Subject<?> subject) {
        return subject instanceof Serializable whole ? whole : subject.getClass();
    }

    private static Runnable counted(Serializable recipe, Function<Subject<?>, Runnable> setUp) {
        try {
            if (!(recipe instanceof Class<?> type)) {
                return setUp.apply((Subject<?>) recipe);
            }
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return setUp.apply((Subject<?>) constructor.newInstance());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static ArrayAllocator listingInto(List<Object[]> arrays) {
        return new ArrayAllocator() {
            @Override
            public <A> A allocate(ArrayType<A> type, int length) {
                A array = ArrayAllocator.plain().allocate(type, length);
                if (array instanceof Object[] references) {
                    arrays.add(references);
                }
                return array;
            }

            @Override
            public <A> void free(ArrayType<A> type, A array) {
                arrays.remove(array);
            }

            @Override
            public @Nullable Budget budget() {
                return null;
            }
        };
    }
}
