package dev.coffer.intrusive;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.hash.Hashing;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.ordered.EqualKeys;
import dev.coffer.testing.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Loops that users expect to be linear, and a table's second life. */
class IntrusiveCostTest {
    private static final class Job {
        final ListLink<Job> listed = new ListLink<>(this);
        final SingleLink<Job> chained = new SingleLink<>(this);
        final HashLink<Job> hashed = new HashLink<>(this);
        final TreeLink<Job> sorted = new TreeLink<>(this);
        final int id;

        Job(int id) {
            this.id = id;
        }
    }

    @ParameterizedTest
    @CsvSource({"list, 1", "single, 1", "hash, 1", "hash, 100000", "tree, 1", "tree, 100000"})
    void workListsAndClearsAreLinear(String kind, int jobsPerKey) {
        Steps.assertLinear(
                kind,
                1000,
                n ->
                        () -> {
                            IntrusiveContainer<Job> jobs = make(kind, jobsPerKey);
                            IntStream.range(0, n).forEach(id -> add(jobs, id));
                            for (int id = n; id < 2 * n; id++) {
                                jobs.remove(jobs.iterator().next());
                                add(jobs, id);
                                jobs.remove(jobs.first());
                            }
                            for (int id = 0; id < n; id++) {
                                add(jobs, id);
                                jobs.clear();
                            }
                        });
    }

    @ParameterizedTest
    @CsvSource({"hash, 1", "hash, 3", "tree, 1", "tree, 3"})
    void countingAfterEachChangeIsLinear(String kind, int keys) {
        Steps.assertLinear(
                kind,
                2000,
                n ->
                        () -> {
                            Counted counted = counted(kind, job -> job.id % keys);
                            List<Job> jobs = IntStream.range(0, n).mapToObj(Job::new).toList();
                            for (Job job : jobs) {
                                counted.table.add(job);
                                assertEquals(job.id / keys + 1, counted.count.applyAsInt(job));
                            }
                            for (Job job : jobs.subList(n / 4, n / 2)) {
                                int before = counted.count.applyAsInt(job);
                                counted.container().remove(job);
                                assertEquals(before - 1, counted.count.applyAsInt(job));
                            }
                        });
    }

    @ParameterizedTest
    @CsvSource({"hash, 4", "hash, 300", "tree, 4", "tree, 300", "weak, 4", "weak, 300"})
    void countsFollowEveryKindOfChange(String kind, int keys) {
        Random random = new Random(keys);
        Counted counted = counted(kind, job -> job.id);
        List<Job> held = new ArrayList<>();
        for (int step = 0; step < 8000; step++) {
            Job job = new Job(random.nextInt(keys));
            int choice = random.nextInt(10);
            if (choice == 0) {
                held.remove(counted.table.put(job));
                held.add(job);
            } else if (held.isEmpty() || choice < (step < 4000 ? 8 : 3)) {
                counted.table.add(job);
                held.add(job);
            } else {
                counted.container().remove(held.remove(random.nextInt(held.size())));
            }
            assertEquals(
                    held.stream().filter(other -> other.id == job.id).count(),
                    counted.count.applyAsInt(job));
            if (step % 100 == 0) {
                counted.container().validate();
            }
        }
    }

    @Test
    void theLinkThatHoldsACountStillShowsItsKey() {
        IntrusiveTable<Job> jobs = counted("hash", job -> job.id).table;
        List<Job> twins = List.of(new Job(7), new Job(7));
        twins.forEach(jobs::add);
        assertEquals("{7=" + twins.get(0) + ", 7=" + twins.get(1) + "}", jobs.toString());
    }

    @Test
    void aReleasedTableWalksAsANewOneDoes() {
        IntrusiveObjectMap<Long, Job> used =
                IntrusiveObjectMap.fixed(
                        500, job -> job.hashed, job -> (long) job.id << 32 | job.id);
        used.setSeed(7);
        IntStream.range(0, 500).forEach(id -> add(used, id));
        used.validate();
        used.release();
        List.of(5, 3, 9).forEach(id -> add(used, id));
        used.validate();
        assertEquals(List.of(5, 3, 9), used.stream().map(job -> job.id).toList());
        assertEquals(500, used.capacity());
    }

    /** A table that keeps equal keys, and its count of a job's key. */
    private record Counted(IntrusiveTable<Job> table, ToIntFunction<Job> count) {
        @SuppressWarnings("unchecked") // Every table is a container of the same elements.
        IntrusiveContainer<Job> container() {
            return (IntrusiveContainer<Job>) table;
        }
    }

    private static Counted counted(String kind, ToIntFunction<Job> key) {
        if (kind.equals("tree")) {
            var tree = new IntrusiveIntTreeMap<Job>(job -> job.sorted, key, EqualKeys.KEEP);
            return new Counted(tree, job -> tree.count(key.applyAsInt(job)));
        }
        if (kind.equals("hash")) {
            var map =
                    new IntrusiveIntMap<Job>(
                            job -> job.hashed, key, EqualKeys.KEEP, ArrayAllocator.plain());
            return new Counted(map, job -> map.count(key.applyAsInt(job)));
        }
        Function<Job, Long> hashesToZero = job -> key.applyAsInt(job) * 0x1_0000_0001L;
        var map =
                new IntrusiveObjectMap<Long, Job>(
                        job -> job.hashed,
                        hashesToZero,
                        Hashing.natural(),
                        EqualKeys.KEEP,
                        ArrayAllocator.plain());
        return new Counted(map, job -> map.count(hashesToZero.apply(job)));
    }

    private static IntrusiveContainer<Job> make(String kind, int jobsPerKey) {
        return switch (kind) {
            case "list" -> new IntrusiveList<>(job -> job.listed);
            case "single" -> new IntrusiveSinglyLinkedList<>(job -> job.chained);
            case "hash" ->
                    new IntrusiveIntMap<>(
                            job -> job.hashed,
                            job -> job.id / jobsPerKey,
                            EqualKeys.KEEP,
                            ArrayAllocator.plain());
            default ->
                    new IntrusiveIntTreeMap<>(
                            job -> job.sorted, job -> job.id / jobsPerKey, EqualKeys.KEEP);
        };
    }

    private static void add(IntrusiveContainer<Job> jobs, int id) {
        if (jobs instanceof IntrusiveHashTable<Job> table) {
            table.add(new Job(id));
        } else if (jobs instanceof IntrusiveTree<Job> table) {
            table.add(new Job(id));
        } else {
            ((IntrusiveSequence<Job, ?>) jobs).addLast(new Job(id));
        }
    }
}
