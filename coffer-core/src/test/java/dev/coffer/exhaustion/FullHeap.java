package dev.coffer.exhaustion;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs operations on a heap that is really full, in a child JVM. Each is tried with no room at all,
 * and then with more and more until it succeeds, so the error strikes at later and later
 * allocations. Every error costs full collections, which is why the room rises in strides unless
 * {@code -Dheap.thorough=true} is given.
 */
public final class FullHeap {
    public static final boolean THOROUGH = Boolean.getBoolean("heap.thorough");

    private static final String PASSED = "Every trial passed";
    private static final int MOST_ROOM = 1 << 18;
    private static final int REPEATS = 3;

    /** More scenes at once slow each collection, and fewer fill the heap more often. */
    private static final int BATCH = 80;

    /** What is freed can be allocated again to the byte, and a collection has little to mark. */
    private static final List<String> OPTIONS =
            List.of(
                    "-Xms8m",
                    "-Xmx8m",
                    "-XX:+UseSerialGC",
                    "-XX:-UseTLAB",
                    "-XX:MarkSweepDeadRatio=0",
                    "-Xint",
                    "-Xshare:off",
                    "-Xnoclassgc",
                    "--enable-native-access=ALL-UNNAMED",
                    "-Dheap.thorough=" + THOROUGH,
                    "-Dsubjects=" + System.getProperty("subjects", ".*"));

    private final Trial trial;
    private final Object expected;
    private final Scene scene;
    private int errors;
    private int room;
    private @Nullable Throwable failure;

    /** The run with room also loads the classes, which could not be done twice. */
    private FullHeap(Trial trial) {
        Scene withRoom = trial.scene().get();
        withRoom.state().getAsLong();
        withRoom.operation().run();
        this.expected = withRoom.ending().get();
        this.trial = trial;
        this.scene = trial.scene().get();
    }

    /** Starts a class whose {@code main} calls {@link #play}, and returns what it prints. */
    public static String outputOf(Class<?> child) throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.command().addAll(OPTIONS);
        builder.command().addAll(List.of("-cp", System.getProperty("java.class.path")));
        builder.command().add(child.getName());
        Process process = builder.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), output);
        return output;
    }

    public static void assertPasses(Class<?> child) throws IOException, InterruptedException {
        String output = outputOf(child);
        assertTrue(output.contains(PASSED), output);
        System.out.print(output);
    }

    /** Plays the trials in this JVM, and prints those that fail. */
    public static void play(Stream<Trial> trials) {
        String chosen = System.getProperty("subjects", ".*");
        List<Trial> all =
                trials.filter(trial -> trial.name().split(":", -1)[0].matches(chosen)).toList();
        Ballast ballast = new Ballast();
        int failed = 0;
        long errors = 0;
        for (int first = 0; first < all.size(); first += BATCH) {
            FullHeap[] runs =
                    all.stream()
                            .skip(first)
                            .limit(BATCH)
                            .map(FullHeap::new)
                            .toArray(FullHeap[]::new);
            for (FullHeap run : runs) {
                run.squeeze(ballast);
            }
            ballast.drop();
            for (FullHeap run : runs) {
                FullHeap squeezed = run.repeatedUntilFull(ballast);
                failed += squeezed.judge() ? 0 : 1;
                errors += squeezed.errors;
            }
        }
        System.out.printf(
                "%s: %d trials met %d OutOfMemoryErrors%n",
                failed == 0 ? PASSED : failed + " failed", all.size(), errors);
    }

    /**
     * The JVM's own threads may let go of objects after the heap was filled, and so make room for
     * an operation. That is rare, so one that never meets an error allocates nothing.
     */
    private FullHeap repeatedUntilFull(Ballast ballast) {
        FullHeap run = this;
        for (int left = REPEATS; left > 0 && run.errors == 0 && run.failure == null; left--) {
            run = new FullHeap(trial);
            run.squeeze(ballast);
            ballast.drop();
        }
        return run;
    }

    private void squeeze(Ballast ballast) {
        try {
            long before = scene.state().getAsLong();
            ballast.fill();
            while (!succeeds()) {
                errors++;
                if (scene.state().getAsLong() != before || room > MOST_ROOM) {
                    ballast.drop();
                    throw new AssertionError(room > MOST_ROOM ? "no room suffices" : "it changed");
                }
                int more = stride();
                ballast.free(more);
                room += more;
            }
        } catch (RuntimeException | Error broken) {
            ballast.drop();
            failure = broken;
        }
    }

    private boolean succeeds() {
        try {
            scene.operation().run();
            return true;
        } catch (OutOfMemoryError full) {
            return false;
        }
    }

    private int stride() {
        if (THOROUGH) {
            return Math.max(Ballast.CRUMB_BYTES, room / 128);
        }
        return trial.close() ? Math.max(2 * Ballast.CRUMB_BYTES, room / 4) : 256 + 7 * room;
    }

    private boolean judge() {
        try {
            // A check that fails on a full heap has no room to say why, so it runs again.
            scene.state().getAsLong();
            if (failure != null) {
                throw new AssertionError(failure);
            }
            assertTrue(errors > 0, "the heap was never too full");
            assertEquals(expected, scene.ending().get());
            return true;
        } catch (RuntimeException | AssertionError broken) {
            System.out.println(trial.name() + " failed with " + room + " bytes free: " + broken);
            return false;
        }
    }
}
