package dev.coffer.benchmarks.linked;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import java.util.LinkedList;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Moves a range from the middle of one list to the middle of another, and back. */
public class RangeMoveBenchmark extends Settings {
    @Param({"10", "100000"})
    public int size;

    @Param({"Coffer", "Coffer, unchecked", "JDK"})
    public String library = "Coffer";

    private final IntNodePool pool = new IntNodePool();
    private final IntLinkedList home = new IntLinkedList(pool);
    private final IntLinkedList away = new IntLinkedList(pool);
    private long first;
    private long last;

    @SuppressWarnings("JdkObsolete") // It is the JDK's only linked list.
    private final List<Integer> jdkHome = new LinkedList<>();

    @SuppressWarnings("JdkObsolete")
    private final List<Integer> jdkAway = new LinkedList<>();

    private boolean checked;
    private boolean jdk;

    @Setup
    public void prepare() {
        checked = library.equals("Coffer");
        jdk = library.equals("JDK");
        IntStream.range(0, size + 2).peek(jdkHome::add).forEach(home::addLast);
        IntStream.of(-1, -2).peek(jdkAway::add).forEach(away::addLast);
        first = home.next(home.first());
        last = home.previous(home.last());
    }

    @Benchmark
    public void move(Work work) {
        moveAway();
        move(away, home, jdkAway, jdkHome);
        work.operations += 2;
    }

    void moveAway() {
        move(home, away, jdkHome, jdkAway);
    }

    String contents() {
        return jdk ? jdkHome + " " + jdkAway : home + " " + away;
    }

    private void move(
            IntLinkedList from, IntLinkedList to, List<Integer> jdkFrom, List<Integer> jdkTo) {
        if (jdk) {
            List<Integer> range = jdkFrom.subList(1, size + 1);
            jdkTo.addAll(1, range);
            range.clear();
        } else if (checked) {
            from.moveRange(first, last, to, to.first());
        } else {
            from.moveRangeUnchecked(first, last, size, to, to.first());
        }
    }
}
