package dev.coffer.spark;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.serializer.KryoSerializer;

/** Runs both forms of the job under both serializers, and checks each answer. */
public final class Comparison {
    private static final String ROW = "%-9s %-15s %-7s %15s%n";

    private Comparison() {}

    public static void main(String[] arguments) {
        Report expected = Report.expected();
        System.out.printf(ROW, "library", "serializer", "answer", "bytes shuffled");
        boolean allRight = true;
        for (Class<?> serializer : List.of(JavaSerializer.class, KryoSerializer.class)) {
            allRight &= run("Coffer", CofferJob::run, serializer, expected);
            allRight &= run("fastutil", FastutilJob::run, serializer, expected);
        }
        System.exit(allRight ? 0 : 1);
    }

    private static boolean run(
            String library, Function<Cluster, Report> job, Class<?> serializer, Report expected) {
        Cluster cluster = new Cluster(serializer);
        boolean isRight;
        try (cluster) {
            isRight = expected.equals(job.apply(cluster));
        }
        System.out.printf(
                ROW,
                library,
                serializer.getSimpleName(),
                isRight ? "right" : "WRONG",
                String.format(Locale.ROOT, "%,d", cluster.shuffledBytes()));
        return isRight;
    }
}
