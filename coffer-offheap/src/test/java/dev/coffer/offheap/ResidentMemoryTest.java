package dev.coffer.offheap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What the process really holds, in a JVM of its own whose heap cannot add to that. */
@EnabledOnOs(OS.LINUX)
class ResidentMemoryTest {
    private static final long MEBIBYTES = 96;

    static final class Pages {
        private Pages() {}

        public static void main(String[] arguments) throws IOException {
            try (var pages = new PageAllocator(Budget.root("test"))) {
                long idle = residentMebibytes();
                long[] blocks =
                        LongStream.generate(() -> pages.allocateBlock(4096))
                                .limit(MEBIBYTES * 256)
                                .toArray();
                System.out.println(residentMebibytes() - idle);
                LongStream.of(blocks).forEach(pages::free);
                System.out.println(residentMebibytes() - idle);
            }
        }

        private static long residentMebibytes() throws IOException {
            String line =
                    Files.readAllLines(Path.of("/proc/self/status")).stream()
                            .filter(each -> each.startsWith("VmRSS"))
                            .findFirst()
                            .orElseThrow();
            return Long.parseLong(line.replaceAll("\\D", "")) / 1024;
        }
    }

    @Test
    void smallPageBlocksTakeWhatTheyChargeAndGoBackWhateverTheLimitOnDirectMemory()
            throws Exception {
        Process jvm =
                new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                                "-Xms48m",
                                "-Xmx48m",
                                "-XX:+AlwaysPreTouch",
                                "-XX:+UseSerialGC",
                                "-XX:TieredStopAtLevel=1",
                                "-XX:MaxDirectMemorySize=1m",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Pages.class.getName())
                        .start();
        List<Long> grown =
                new String(jvm.getInputStream().readAllBytes(), UTF_8)
                        .lines()
                        .map(Long::valueOf)
                        .toList();
        assertEquals(0, jvm.waitFor());
        assertEquals(MEBIBYTES, grown.getFirst(), MEBIBYTES / 4.0);
        assertTrue(grown.getLast() < MEBIBYTES / 3, grown.toString());
    }
}
