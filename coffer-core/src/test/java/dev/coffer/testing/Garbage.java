package dev.coffer.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.Supplier;

/** Counts the bytes that the current thread allocates. */
public final class Garbage {
    private static final int ATTEMPTS = 6;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Garbage() {}

    /**
     * Asserts that some work allocates nothing. Loading classes and starting the compiler allocate
     * on this thread too, but only once. So the work is set up afresh and tried again; garbage of
     * its own shows every time.
     *
     * @param setUp prepares the work, unmeasured
     */
    public static void assertNone(Supplier<Runnable> setUp) {
        assertEquals(
                "false",
                ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                        .getVMOption("DoEscapeAnalysis")
                        .getValue(),
                "run with -XX:-DoEscapeAnalysis, or the compiler may hide garbage");
        long bytes = -1;
        for (int attempt = 0; attempt < ATTEMPTS && bytes != 0; attempt++) {
            Runnable work = setUp.get();
            long before = THREADS.getCurrentThreadAllocatedBytes();
            work.run();
            bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
        }
        assertEquals(0, bytes, "bytes of garbage");
    }
}
