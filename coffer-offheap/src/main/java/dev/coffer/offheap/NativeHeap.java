package dev.coffer.offheap;

import java.lang.management.ManagementFactory;
import javax.management.ObjectName;

/** The C library's heap, which the JDK's arenas come from and go back to. */
final class NativeHeap {
    /**
     * The GNU C library maps each request of this size by itself, and unmaps it when it is freed.
     */
    static final long ALWAYS_RETURNED_BYTES = 32 << 20;

    private NativeHeap() {}

    /**
     * Asks the C library to give its free pages to the system, as {@code jcmd
     * System.trim_native_heap} does. Calling the library itself would need a JVM flag.
     */
    static void trim() {
        try {
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "systemTrimNativeHeap",
                            new Object[0],
                            new String[0]);
        } catch (Exception | LinkageError | OutOfMemoryError unavailable) {
            // A free must not fail for this. The pages then serve the process's later requests.
            // No JMX class is named here, so that this one loads in a runtime without that module.
        }
    }
}
