package dev.coffer.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a copy of the {@code coffer} script, with scripts in the place of Java and Maven. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final Path ROOT = Path.of(System.getProperty("root.dir", ".."));
    private static final String BUILDING = "coffer: building...\n";
    private static final String FIND_JDK =
            ". 'my project/build-tools/find-jdk.sh' && find_jdk 'my project' ";

    private Path home;
    private Path project;

    @BeforeEach
    void layOutAProject(@TempDir Path folder) throws IOException {
        home = folder.toRealPath();
        project = home.resolve("my project");
        for (String file :
                List.of(
                        "coffer",
                        "build-tools/find-jdk.sh",
                        "build-tools/jdk-advice.txt",
                        "build-tools/jdk-folders.txt")) {
            write(project.resolve(file), Files.readString(ROOT.resolve(file)));
        }
        write(project.resolve("pom.xml"), "");
        for (String module : List.of("coffer-cli", "examples")) {
            write(project.resolve(module + "/pom.xml"), "");
            write(project.resolve(module + "/src/main/Source.java"), "");
        }
        write(home.resolve("my jdk/release"), "JAVA_VERSION=\"25.0.1\"\n");
        write(home.resolve("my jdk/bin/javac"), "");
        write(home.resolve("my jdk/bin/java"), "#!/bin/sh\npwd\nprintf '%s\\n' \"$@\"\n");
        write(home.resolve("bin/mvn"), "#!/bin/sh\necho noise\nmkdir -p coffer-cli/target\n");
        Files.createSymbolicLink(home.resolve("bin/coffer"), Path.of("../my project/coffer"));
    }

    @Test
    void runsThroughALinkInTheCallersFolderWithTheArgumentsIntact() throws Exception {
        Path jar = project.resolve("coffer-cli/target/coffer.jar");
        assertEquals(
                new Outcome(0, home + "\n-jar\n" + jar + "\nlife\na b.rle\n", BUILDING), launch());
    }

    @Test
    void buildsAgainOnlyWhenASourceIsNewerThanTheJar() throws Exception {
        assertEquals(BUILDING, launch().err());
        assertEquals("", launch().err());
        Files.setLastModifiedTime(
                project.resolve("examples/src/main/Source.java"),
                FileTime.from(Instant.now().plusSeconds(60)));
        assertEquals(BUILDING, launch().err());
    }

    @Test
    void aFailedBuildShowsItsOutputAndRunsNothing() throws Exception {
        write(home.resolve("bin/mvn"), "#!/bin/sh\necho the cause\nexit 1\n");
        assertEquals(
                new Outcome(1, "", BUILDING + "the cause\ncoffer: the build failed\n"), launch());
    }

    @Test
    void passesOverAJdkThatIsTooOld() throws Exception {
        write(home.resolve("my jdk/release"), "JAVA_VERSION=\"17.0.9\"\n");
        assertEquals(layOutAJdk(".jdks/new", 900), findJdk("900"));
    }

    @Test
    void passesOverAJdkThatIsTooNew() throws Exception {
        layOutAJdk(".jdks/a", 901);
        assertEquals(layOutAJdk(".jdks/b", 900), findJdk("900 900"));
    }

    @Test
    void looksInEachListedFolderOfTheUser() throws Exception {
        int version = 900;
        for (String folder : Files.readAllLines(ROOT.resolve("build-tools/jdk-folders.txt"))) {
            if (folder.startsWith("~/")) {
                String jdk = folder.substring(2) + "/a jdk";
                jdk += folder.contains("Library") ? "/Contents/Home" : "";
                assertEquals(layOutAJdk(jdk, ++version), findJdk("" + version));
            }
        }
        assertTrue(version > 900);
    }

    @Test
    void findsWhatMavenFindsOutsideTheFolders() throws Exception {
        Outcome mavens = layOutAJdk("keg", 900);
        write(
                home.resolve("bin/mvn"),
                "#!/bin/sh\necho \"Java version: 900, runtime: $HOME/keg\"\n");
        assertEquals(mavens, findJdk("900"));
        assertEquals(
                layOutAJdk("named", 901),
                shell("export JAVA901_HOME=named && " + FIND_JDK + "901"));
    }

    @Test
    void saysHowToGetAJdkIfNoneIsNewEnough() throws Exception {
        Path launcher = project.resolve("coffer");
        assertTrue(Files.readString(launcher).contains("\" 25)"));
        write(launcher, Files.readString(launcher).replace("\" 25)", "\" 900)"));
        assertEquals(
                new Outcome(1, "", Files.readString(ROOT.resolve("build-tools/jdk-advice.txt"))),
                launch());
    }

    /** Returns what a search that finds it gives. */
    private Outcome layOutAJdk(String folder, int version) throws IOException {
        write(home.resolve(folder + "/release"), "JAVA_VERSION=\"" + version + "\"\n");
        write(home.resolve(folder + "/bin/javac"), "");
        write(home.resolve(folder + "/bin/java"), "#!/bin/sh\n");
        return new Outcome(0, home.resolve(folder) + "\n", "");
    }

    private Outcome findJdk(String versions) throws IOException, InterruptedException {
        return shell(FIND_JDK + versions);
    }

    private Outcome launch() throws IOException, InterruptedException {
        return shell("bin/coffer life 'a b.rle'");
    }

    private Outcome shell(String command) throws IOException, InterruptedException {
        Path out = home.resolve("out.txt");
        Path err = home.resolve("err.txt");
        ProcessBuilder shell =
                new ProcessBuilder("sh", "-c", command)
                        .directory(home.toFile())
                        .redirectOutput(out.toFile())
                        .redirectError(err.toFile());
        shell.environment().clear();
        shell.environment().put("HOME", home.toString());
        shell.environment().put("JAVA_HOME", home.resolve("my jdk").toString());
        shell.environment().put("PATH", home.resolve("bin") + ":" + System.getenv("PATH"));
        int exitCode = shell.start().waitFor();
        return new Outcome(exitCode, Files.readString(out), Files.readString(err));
    }

    private static void write(Path file, String content) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, content);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
