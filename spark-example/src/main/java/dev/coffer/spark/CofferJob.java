package dev.coffer.spark;

import dev.coffer.function.IntComparator;
import dev.coffer.hash.LongIntMap;
import dev.coffer.hash.LongLongMap;
import dev.coffer.hash.LongSet;
import dev.coffer.memory.Budget;
import dev.coffer.ordered.IntHeap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;

/** The job on Coffer's containers. Nothing is registered with either serializer. */
final class CofferJob {
    /** An enum, since every serializer can write one. */
    private enum Order implements IntComparator {
        LARGEST_FIRST;

        @Override
        public int compare(int a, int b) {
            return Integer.compare(b, a);
        }
    }

    private CofferJob() {}

    static Report run(Cluster cluster) {
        Budget driver = Budget.root("driver");
        LongSet robots = new LongSet(driver);
        Visit.robots().forEach(robots::add);
        LongIntMap sectionOfPage = new LongIntMap(driver);
        for (long page = 0; page < Visit.PAGES; page++) {
            sectionOfPage.put(page, Visit.sectionOf(page));
        }

        // The set travels in a closure, and the map as a broadcast. Their budget stays here.
        JavaRDD<Visit> visits = cluster.visits().filter(visit -> !robots.contains(visit.user()));
        Broadcast<LongIntMap> sections = cluster.broadcast(sectionOfPage);
        Report report =
                new Report(usersBySection(visits, sections), bytesByPage(visits), smallest(visits));
        robots.release();
        sectionOfPage.release();
        return report;
    }

    private static Map<Integer, Integer> usersBySection(
            JavaRDD<Visit> visits, Broadcast<LongIntMap> sections) {
        return new HashMap<>(
                visits.mapToPair(
                                visit ->
                                        new Tuple2<>(
                                                sections.value().get(visit.page()), visit.user()))
                        .aggregateByKey(
                                new LongSet(),
                                (users, user) -> {
                                    users.add(user);
                                    return users;
                                },
                                (users, more) -> {
                                    users.addAll(more);
                                    return users;
                                })
                        .mapValues(LongSet::size)
                        .collectAsMap());
    }

    private static Map<Long, Long> bytesByPage(JavaRDD<Visit> visits) {
        return visits.treeAggregate(
                        new LongLongMap(),
                        (sums, visit) -> {
                            sums.addTo(visit.page(), visit.bytes());
                            return sums;
                        },
                        (sums, more) -> {
                            more.forEach(sums::addTo);
                            return sums;
                        })
                .asMap();
    }

    /** The answer is wrong unless the heap's comparator travels with it. */
    private static List<Integer> smallest(JavaRDD<Visit> visits) {
        IntHeap heap =
                visits.treeAggregate(
                        new IntHeap(Order.LARGEST_FIRST),
                        (kept, visit) -> keep(kept, visit.bytes()),
                        (kept, more) -> {
                            more.forEach(bytes -> keep(kept, bytes));
                            return kept;
                        });
        List<Integer> sizes = new ArrayList<>();
        while (!heap.isEmpty()) {
            sizes.add(heap.removeFirst());
        }
        return sizes;
    }

    private static IntHeap keep(IntHeap kept, int bytes) {
        if (kept.size() < Report.SMALLEST) {
            kept.add(bytes);
        } else if (bytes < kept.getFirst()) {
            kept.replaceFirst(bytes);
        }
        return kept;
    }
}
