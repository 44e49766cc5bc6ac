package dev.coffer.intrusive;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.ordered.EqualKeys;
import dev.coffer.testing.Steps;
import java.util.List;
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
        if (jobs instanceof IntrusiveTable<Job> table) {
            table.add(new Job(id));
        } else {
            ((IntrusiveSequence<Job, ?>) jobs).addLast(new Job(id));
        }
    }
}
