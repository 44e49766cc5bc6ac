package dev.coffer.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the program that tells {@code coffer.cmd} whether to build. */
class JarAgeTest {
    private static final Path ROOT = Path.of(System.getProperty("root.dir", ".."));

    @TempDir Path project;

    @Test
    void aJarIsStaleUntilRenewedAndAgainOnceASourceChanges() throws Exception {
        Path source = create("coffer-core/src/main/java/Source.java");
        Path jar = create("coffer-cli/target/coffer.jar");
        Files.setLastModifiedTime(jar, FileTime.from(Instant.now().minusSeconds(60)));
        assertEquals(1, run("check"));
        assertEquals(0, run("renew"));
        assertEquals(0, run("check"));
        Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));
        assertEquals(1, run("check"));
    }

    private Path create(String name) throws IOException {
        Files.createDirectories(project.resolve(name).getParent());
        return Files.createFile(project.resolve(name));
    }

    private int run(String verb) throws IOException, InterruptedException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        ROOT.resolve("build-tools/windows/JarAge.java").toString(),
                        verb,
                        project.toString())
                .start()
                .waitFor();
    }
}
