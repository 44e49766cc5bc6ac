package dev.coffer.inspect;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Locale;

/**
 * Counts the bytes that the current thread allocates on the heap. It needs no test framework.
 *
 * <p>It sees every object that this thread really makes, however small. It cannot see other
 * threads, native memory, or an object that the compiler's escape analysis has removed. Such an
 * object comes back in cold code and on other JVMs, so run tests with {@code
 * -XX:-DoEscapeAnalysis}; {@link #compilerMayHideGarbage()} tells whether they do.
 */
public final class Garbage {
    private static final int DEFAULT_CLEAN_RUNS = 10;

    /**
     * Loading a class, linking a lambda and starting a compilation allocate on the thread that
     * happens to need them, but each only once.
     */
    private static final int FORGIVEN_RUNS = 10;

    private static final AllocationCounter COUNTER =
            new AllocationCounter(
                    ManagementFactory.getPlatformMXBean(ThreadMXBean.class)
                            ::getCurrentThreadAllocatedBytes);

    private Garbage() {}

    /**
     * Returns the bytes that this thread has allocated since it started. Only the first call in a
     * JVM allocates any itself.
     *
     * @throws UnsupportedOperationException if the JVM does not count, as on a virtual thread, or
     *     counts too coarsely to see one small object
     */
    public static long allocatedBytes() {
        return COUNTER.bytes();
    }

    /**
     * Asserts that some work, once warm, runs ten times in a row without allocating. The work must
     * be repeatable. Up to ten runs that allocate are put down to warming up, so this passes work
     * that allocates only at first, or more rarely than every tenth run.
     *
     * @throws AssertionError with the bytes of the last run, and of all
     * @throws UnsupportedOperationException where {@link #allocatedBytes} does
     */
    public static void assertNoGarbage(Runnable work) {
        assertNoGarbage(DEFAULT_CLEAN_RUNS, work);
    }

    /**
     * Asserts that some work, once warm, runs so many times in a row without allocating. More runs
     * catch rarer garbage.
     *
     * @throws AssertionError with the bytes of the last run, and of all
     * @throws UnsupportedOperationException where {@link #allocatedBytes} does
     */
    public static void assertNoGarbage(int cleanRuns, Runnable work) {
        assertNoGarbage(COUNTER, cleanRuns, work);
    }

    static void assertNoGarbage(AllocationCounter counter, int cleanRuns, Runnable work) {
        if (cleanRuns < 1) {
            throw new IllegalArgumentException("cleanRuns must be at least 1, not " + cleanRuns);
        }
        long runs = 0;
        long totalBytes = 0;
        int dirtyRuns = 0;
        for (int streak = 0; streak < cleanRuns; ) {
            long before = counter.bytes();
            work.run();
            long bytes = counter.bytes() - before;
            runs++;
            totalBytes += bytes;
            streak = bytes == 0 ? streak + 1 : 0;
            if (bytes > 0 && ++dirtyRuns > FORGIVEN_RUNS) {
                throw new AssertionError(
                        String.format(
                                Locale.ROOT,
                                "expected no garbage, but the last run allocated %,d bytes; %,d of"
                                        + " %,d runs allocated, %,d bytes in all",
                                bytes,
                                dirtyRuns,
                                runs,
                                totalBytes));
            }
        }
    }

    /**
     * Returns whether hot code may have its short-lived objects optimised away, and so pass {@link
     * #assertNoGarbage}. It is false under {@code -XX:-DoEscapeAnalysis}, {@code -Xint}, and {@code
     * -XX:TieredStopAtLevel} below 4; and true on a JVM that does not say.
     */
    public static boolean compilerMayHideGarbage() {
        boolean stopsEarly =
                option("TieredCompilation").equals("true")
                        && option("TieredStopAtLevel").matches("[0-3]");
        boolean analyses =
                !option("DoEscapeAnalysis").equals("false")
                        || option("UseJVMCICompiler").equals("true");
        return analyses && !stopsEarly && !option("UseCompiler").equals("false");
    }

    /** Returns the value of a HotSpot flag, or nothing if this JVM has no such flag. */
    private static String option(String name) {
        try {
            HotSpotDiagnosticMXBean flags =
                    ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return flags == null ? "" : flags.getVMOption(name).getValue();
        } catch (IllegalArgumentException unknown) {
            return "";
        }
    }
}
