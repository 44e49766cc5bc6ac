package dev.coffer.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @Test
    void aWriteThatFailsHalfWayLeavesTheOldFile(@TempDir Path folder) throws Exception {
        Path path = Files.writeString(folder.resolve("report.html"), "old");
        OutputFile report = new OutputFile(path, "report");
        report.checkWritable();
        assertThrows(
                CommandFailure.class,
                () ->
                        report.write(
                                file -> {
                                    Files.writeString(file, "half");
                                    throw new IOException("No space left on device");
                                }));
        assertEquals("old", Files.readString(path));
        report.write(file -> Files.writeString(file, "new"));
        assertEquals("new", Files.readString(path));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(path), files.toList());
        }
    }
}
