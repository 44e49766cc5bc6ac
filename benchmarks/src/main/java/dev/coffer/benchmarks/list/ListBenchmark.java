package dev.coffer.benchmarks.list;

import dev.coffer.benchmarks.Footprint;
import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Lists of {@code int}. */
public class ListBenchmark extends Settings {
    private static final int APPEND_SIZES = 8;

    @Param({"1000", "100000"})
    public int size;

    @Param public Library library = Library.COFFER;

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    private ListContender list;

    private int[] indexes = {};
    private int turn;

    public static double bytesPerElement(Library library, int size) {
        return Footprint.perElement(
                size,
                count -> {
                    ListContender list = ListContender.empty(library);
                    list.append(count);
                    return list;
                });
    }

    @Setup
    public void prepare() {
        list = fill(ListContender.empty(library), size);
        indexes = new SplittableRandom(size).ints(size, 0, size).toArray();
    }

    /**
     * Fills new lists, growth included, at sizes across a doubling so that no policy is favoured.
     */
    @Benchmark
    public int append(Work work) {
        int sum = 0;
        for (int step = 0; step < APPEND_SIZES; step++) {
            int count = size * (APPEND_SIZES + step) / (APPEND_SIZES * 3 / 2);
            list = fill(ListContender.empty(library), count);
            sum += list.get(count - 1);
            work.operations += count;
        }
        return sum;
    }

    /** Clears and fills a list that has its storage, as a frame loop does. */
    @Benchmark
    public int refill(Work work) {
        work.operations += size;
        list.clear();
        return fill(list, size).get(size - 1);
    }

    @Benchmark
    public int get(Work work) {
        work.operations += size;
        int sum = 0;
        for (int index : indexes) {
            sum += list.get(index);
        }
        return sum;
    }

    @Benchmark
    public int scan(Work work) {
        work.operations += size;
        int sum = 0;
        for (int index = 0; index < size; index++) {
            sum += list.get(index);
        }
        return sum;
    }

    /** Searches for an absent value; the time is per element passed. */
    @Benchmark
    public int search(Work work) {
        work.operations += size;
        return list.indexOf(~indexes[0]);
    }

    /** Inserts at a random index and removes there again. */
    @Benchmark
    public int shift(Work work) {
        work.operations++;
        turn = (turn + 1) % size;
        list.insert(indexes[turn], turn);
        return list.removeAt(indexes[turn]);
    }

    private static ListContender fill(ListContender list, int count) {
        list.append(count);
        return list;
    }
}
