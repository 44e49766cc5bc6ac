package dev.coffer.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs a copy of {@code coffer.cmd}, with scripts in the place of Java and Maven. On other systems
 * than Windows, {@code COFFER_WINE} must name Wine's program.
 */
class WindowsLauncherTest {
    private static final Path ROOT = Path.of(System.getProperty("root.dir", ".."));
    private static final String WINE = System.getenv("COFFER_WINE");
    private static final String BUILDING = "coffer: building...\n";

    /** No real JDK is so new, so none that is installed can be chosen. */
    private static final int LEAST = 900;

    @TempDir Path home;

    @BeforeEach
    void layOutAProject() throws IOException {
        assumeTrue(OS.WINDOWS.isCurrentOs() || WINE != null, "COFFER_WINE is not set");
        for (String file :
                List.of(
                        "coffer.cmd",
                        "build-tools/jdk-folders.txt",
                        "build-tools/jdk-advice.txt")) {
            write(
                    "my project (1)/" + file,
                    Files.readString(ROOT.resolve(file)).replace("least=25", "least=" + LEAST));
        }
        write("bin/mvn.cmd", "@echo noise\r\n@echo built>built\r\n@exit /b 0\r\n");
    }

    @Test
    void buildsOnceAndPassesOnTheArguments() throws Exception {
        layOutAJdk("my jdk", LEAST);
        Outcome first = launch();
        assertEquals(new Outcome(0, first.out(), BUILDING), first);
        assertTrue(first.out().startsWith("my jdk: -Xmx1g -jar "), first.out());
        assertTrue(
                first.out()
                        .strip()
                        .endsWith("(1)\\coffer-cli\\target\\coffer.jar\" life \"a b.rle\""),
                first.out());
        assertEquals(new Outcome(0, first.out(), ""), launch());
    }

    @Test
    void aFailedBuildShowsItsOutputAndRunsNothing() throws Exception {
        layOutAJdk("my jdk", LEAST);
        write("bin/mvn.cmd", "@echo the cause\r\n@exit /b 1\r\n");
        assertEquals(
                new Outcome(1, "", BUILDING + "the cause\ncoffer: the build failed\n"), launch());
    }

    @Test
    void saysThatMavenIsMissing() throws Exception {
        layOutAJdk("my jdk", LEAST);
        Files.delete(home.resolve("bin/mvn.cmd"));
        Outcome outcome = launch();
        assertTrue(outcome.exitCode() == 1 && outcome.err().contains("needs Maven"), outcome.err());
    }

    @Test
    void passesOverAnOldJdkToEachOtherPlace() throws Exception {
        layOutAJdk("my jdk", 17);
        assertEquals(
                new Outcome(1, "", Files.readString(ROOT.resolve("build-tools/jdk-advice.txt"))),
                launch());
        for (String jdk : List.of("scoop/apps/jdk/current", ".jdks/a jdk", "named", "on path")) {
            layOutAJdk(jdk, LEAST);
            if (jdk.equals("on path")) {
                write("bin/java.cmd", "@echo     java.home = %USERPROFILE%\\on path\r\n");
            }
            Outcome outcome = launch();
            assertTrue(outcome.out().startsWith(jdk + ": "), outcome.toString());
        }
    }

    private void layOutAJdk(String folder, int version) throws IOException {
        write(folder + "/release", "IMPLEMENTOR=\"A\"\r\nJAVA_VERSION=\"" + version + ".0.1\"\r\n");
        write(folder + "/bin/javac.exe", "");
        String java =
                """
                @echo off
                if "%~1"=="-version" exit /b 0
                if "%~2"=="check" if not exist "%~3\\built" exit /b 1
                if not "%~2"=="-jar" exit /b 0
                echo NAME: %*
                exit /b 0
                """;
        write(folder + "/bin/java.cmd", java.replace("NAME", folder).replace("\n", "\r\n"));
    }

    private Outcome launch() throws IOException, InterruptedException {
        String caller =
                """
                @echo off
                set "USERPROFILE=%CD%"
                set "JAVA_HOME=%CD%\\my jdk"
                set "JAVA900_HOME=%CD%\\named"
                set "JAVA_OPTS=-Xmx1g"
                set "PATH=%CD%\\bin;%SystemRoot%\\system32"
                "my project (1)\\coffer.cmd" life "a b.rle"
                """;
        write("caller.cmd", caller.replace("\n", "\r\n"));
        List<String> words = new ArrayList<>(List.of("cmd", "/c", ".\\caller.cmd"));
        if (!OS.WINDOWS.isCurrentOs()) {
            words.addFirst(WINE);
        }
        int exitCode =
                new ProcessBuilder(words)
                        .directory(home.toFile())
                        .redirectOutput(home.resolve("out.txt").toFile())
                        .redirectError(home.resolve("err.txt").toFile())
                        .start()
                        .waitFor();
        return new Outcome(exitCode, read("out.txt"), read("err.txt"));
    }

    private String read(String name) throws IOException {
        return Files.readString(home.resolve(name), ISO_8859_1).replace("\r\n", "\n");
    }

    private void write(String name, String content) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        Files.writeString(home.resolve(name), content);
    }
}
