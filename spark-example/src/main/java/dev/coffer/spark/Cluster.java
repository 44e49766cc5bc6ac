package dev.coffer.spark;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageCompleted;
import org.apache.spark.storage.BroadcastBlockId;

/** Spark in local mode, with one of its serializers as that comes. */
final class Cluster implements AutoCloseable {
    private final JavaSparkContext spark;
    private final AtomicLong shuffledBytes = new AtomicLong();

    Cluster(Class<?> serializer) {
        spark =
                new JavaSparkContext(
                        new SparkConf()
                                .setMaster("local[2]")
                                .setAppName("visits")
                                .set("spark.ui.enabled", "false")
                                .set("spark.serializer", serializer.getName()));
        spark.sc()
                .addSparkListener(
                        new SparkListener() {
                            @Override
                            public void onStageCompleted(SparkListenerStageCompleted stage) {
                                shuffledBytes.addAndGet(
                                        stage.stageInfo()
                                                .taskMetrics()
                                                .shuffleWriteMetrics()
                                                .bytesWritten());
                            }
                        });
    }

    JavaRDD<Visit> visits() {
        return spark.parallelize(Visit.DAYS, Visit.DAYS.size())
                .flatMap(day -> Visit.on(day).iterator());
    }

    /**
     * In local mode, tasks would share the driver's own object. This drops that, so that they read
     * the broadcast's bytes as another machine would.
     */
    <T> Broadcast<T> broadcast(T value) {
        Broadcast<T> broadcast = spark.broadcast(value);
        SparkEnv.get().blockManager().removeBlock(new BroadcastBlockId(broadcast.id(), ""), false);
        int original = System.identityHashCode(value);
        if (spark.parallelize(List.of(0))
                        .map(_ -> System.identityHashCode(broadcast.value()))
                        .first()
                == original) {
            throw new IllegalStateException("a task got the driver's own object, and not a copy");
        }
        return broadcast;
    }

    /** It is complete once this is closed. */
    long shuffledBytes() {
        return shuffledBytes.get();
    }

    @Override
    public void close() {
        spark.close();
    }
}
