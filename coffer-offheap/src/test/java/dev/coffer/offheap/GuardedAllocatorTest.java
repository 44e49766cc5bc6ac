package dev.coffer.offheap;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs({OS.LINUX, OS.MAC})
class GuardedAllocatorTest {
    private static final String ALLOW = "--enable-native-access=ALL-UNNAMED";
    private static final String DENY = "--illegal-native-access=deny";

    @TempDir Path folder;

    /** Runs in a JVM of its own: has the C library fill so many bytes of a block of 1,000. */
    static final class Child {
        private Child() {}

        @SuppressWarnings("restricted")
        public static void main(String[] args) throws Throwable {
            Budget budget = Budget.root("child");
            try (GeneralAllocator plain = new GeneralAllocator(budget, 4096)) {
                plain.free(plain.allocateFrom("no flag"));
                System.out.println("the others work");
            }
            GuardedAllocator guarded = new GuardedAllocator(budget);
            MemorySegment block = guarded.segment(guarded.allocateBlock(1000, 1));
            Linker linker = Linker.nativeLinker();
            linker.downcallHandle(
                            linker.defaultLookup().findOrThrow("memset"),
                            FunctionDescriptor.ofVoid(
                                    ValueLayout.ADDRESS,
                                    ValueLayout.JAVA_INT,
                                    ValueLayout.JAVA_LONG))
                    .invokeWithArguments(block, 7, Long.parseLong(args[0]));
            System.out.println("survived with " + block.get(ValueLayout.JAVA_BYTE, 999));
        }
    }

    @Test
    void nativeCodeMayFillABlock() throws Exception {
        assertEquals("the others work\nsurvived with 7\nexit 0", run(ALLOW, 1000));
    }

    @Test
    void oneByteMoreFaultsAtOnce() throws Exception {
        String output = run(ALLOW, 1001);
        assertTrue(
                output.matches("(?s).*SIG(SEGV|BUS).*")
                        && !output.contains("survived")
                        && !output.endsWith("exit 0"),
                output);
    }

    @Test
    void onlyThisAllocatorNeedsNativeAccess() throws Exception {
        String output = run(DENY, 0);
        assertTrue(
                output.startsWith("the others work")
                        && output.contains("guard pages need --enable-native-access"),
                output);
    }

    @Test
    void noViewReachesAGuard() {
        try (GuardedAllocator guarded = new GuardedAllocator(Budget.root("test"))) {
            for (long size : new long[] {0, 1, 4096, 70_000}) {
                for (long alignment : new long[] {1, 4096, 1 << 17}) {
                    long block = guarded.allocateBlock(size, alignment, 3, Lifetime.TEMPORARY);
                    MemorySegment all = guarded.memoryOf(block).fill((byte) 1);
                    assertEquals(0, (guarded.addressOf(block) + 3) % alignment);
                    assertThrows(
                            IndexOutOfBoundsException.class,
                            () -> all.get(ValueLayout.JAVA_BYTE, all.byteSize()));
                    guarded.free(block);
                    assertFalse(all.scope().isAlive());
                }
            }
        }
    }

    @Test
    void anotherSystemIsRefused() {
        assertRefused(
                UnsupportedOperationException.class,
                "not Windows 11",
                () -> new GuardedPages(Budget.root("test"), "Windows 11"));
    }

    private String run(String flag, long bytes) throws IOException, InterruptedException {
        Process child =
                new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                                flag,
                                "-XX:-CreateCoredumpOnCrash",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Child.class.getName(),
                                Long.toString(bytes))
                        .directory(folder.toFile())
                        .redirectErrorStream(true)
                        .start();
        return new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                + "exit "
                + child.waitFor();
    }
}
