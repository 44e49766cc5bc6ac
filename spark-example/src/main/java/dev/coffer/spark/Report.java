package dev.coffer.spark;

import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.summingLong;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the job finds out about the visits that are not a robot's.
 *
 * @param smallest the sizes of the smallest responses, largest first
 */
record Report(
        Map<Integer, Integer> usersBySection, Map<Long, Long> bytesByPage, List<Integer> smallest) {
    static final int SMALLEST = 200;

    /** Works it out with neither Spark nor a container library. */
    static Report expected() {
        Set<Long> robots = Visit.robots().boxed().collect(toSet());
        List<Visit> visits =
                Visit.DAYS.stream()
                        .flatMap(Visit::on)
                        .filter(visit -> !robots.contains(visit.user()))
                        .toList();
        return new Report(
                visits.stream()
                        .collect(
                                groupingBy(
                                        visit -> Visit.sectionOf(visit.page()),
                                        mapping(
                                                Visit::user,
                                                collectingAndThen(toSet(), Set::size)))),
                visits.stream().collect(groupingBy(Visit::page, summingLong(Visit::bytes))),
                visits.stream()
                        .map(Visit::bytes)
                        .sorted()
                        .limit(SMALLEST)
                        .sorted(Comparator.reverseOrder())
                        .toList());
    }
}
