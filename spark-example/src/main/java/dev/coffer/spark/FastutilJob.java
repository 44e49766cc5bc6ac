package dev.coffer.spark;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntComparators;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import scala.Tuple2;

/** {@link CofferJob} on fastutil's containers. */
final class FastutilJob {
    private FastutilJob() {}

    static Report run(Cluster cluster) {
        LongOpenHashSet robots = LongOpenHashSet.toSet(Visit.robots());
        Long2IntOpenHashMap sectionOfPage = new Long2IntOpenHashMap();
        for (long page = 0; page < Visit.PAGES; page++) {
            sectionOfPage.put(page, Visit.sectionOf(page));
        }

        JavaRDD<Visit> visits = cluster.visits().filter(visit -> !robots.contains(visit.user()));
        Broadcast<Long2IntOpenHashMap> sections = cluster.broadcast(sectionOfPage);
        return new Report(usersBySection(visits, sections), bytesByPage(visits), smallest(visits));
    }

    private static Map<Integer, Integer> usersBySection(
            JavaRDD<Visit> visits, Broadcast<Long2IntOpenHashMap> sections) {
        return new HashMap<>(
                visits.mapToPair(
                                visit ->
                                        new Tuple2<>(
                                                sections.value().get(visit.page()), visit.user()))
                        .aggregateByKey(
                                new LongOpenHashSet(),
                                (users, user) -> {
                                    users.add(user.longValue());
                                    return users;
                                },
                                (users, more) -> {
                                    users.addAll(more);
                                    return users;
                                })
                        .mapValues(LongOpenHashSet::size)
                        .collectAsMap());
    }

    private static Map<Long, Long> bytesByPage(JavaRDD<Visit> visits) {
        return visits.treeAggregate(
                new Long2LongOpenHashMap(),
                (sums, visit) -> {
                    sums.addTo(visit.page(), visit.bytes());
                    return sums;
                },
                (sums, more) -> {
                    Long2LongMaps.fastForEach(
                            more, entry -> sums.addTo(entry.getLongKey(), entry.getLongValue()));
                    return sums;
                });
    }

    /** Kryo leaves out this heap's array, which is transient. So what travels is an int[]. */
    private static List<Integer> smallest(JavaRDD<Visit> visits) {
        IntHeapPriorityQueue heap = new IntHeapPriorityQueue(IntComparators.OPPOSITE_COMPARATOR);
        for (int[] sizes :
                visits.mapPartitions(part -> List.<int[]>of(smallestOf(part)).iterator())
                        .collect()) {
            for (int bytes : sizes) {
                keep(heap, bytes);
            }
        }
        return IntArrayList.wrap(drain(heap));
    }

    private static int[] smallestOf(Iterator<Visit> visits) {
        IntHeapPriorityQueue heap = new IntHeapPriorityQueue(IntComparators.OPPOSITE_COMPARATOR);
        visits.forEachRemaining(visit -> keep(heap, visit.bytes()));
        return drain(heap);
    }

    private static void keep(IntHeapPriorityQueue kept, int bytes) {
        if (kept.size() < Report.SMALLEST || bytes < kept.firstInt()) {
            kept.enqueue(bytes);
        }
        if (kept.size() > Report.SMALLEST) {
            kept.dequeueInt();
        }
    }

    private static int[] drain(IntHeapPriorityQueue heap) {
        int[] sizes = new int[heap.size()];
        Arrays.setAll(sizes, _ -> heap.dequeueInt());
        return sizes;
    }
}
