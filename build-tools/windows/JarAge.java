import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Does for {@code coffer.cmd} what {@code find} and {@code touch} do for {@code coffer}. With
 * {@code check ROOT} it exits with 1 if the jar is missing or stale. With {@code renew ROOT} it
 * marks the jar as fresh.
 */
public final class JarAge {
    private JarAge() {}

    public static void main(String[] args) throws IOException {
        Path root = Path.of(args[1]);
        Path jar = root.resolve("coffer-cli/target/coffer.jar");
        if (args[0].equals("renew")) {
            Files.setLastModifiedTime(jar, FileTime.from(Instant.now()));
        } else if (!Files.exists(jar) || hasSourceNewerThan(root, jar.toFile().lastModified())) {
            System.exit(1);
        }
    }

    /** Folders count too: their time is the only trace of a deleted source. */
    private static boolean hasSourceNewerThan(Path root, long built) throws IOException {
        List<Path> sources = new ArrayList<>();
        sources.add(root.resolve("pom.xml"));
        sources.add(root.resolve("build-tools"));
        try (DirectoryStream<Path> modules =
                Files.newDirectoryStream(root, "{coffer-*,examples}")) {
            for (Path module : modules) {
                sources.add(module.resolve("pom.xml"));
                sources.add(module.resolve("src/main"));
            }
        }
        for (Path source : sources.stream().filter(Files::exists).toList()) {
            try (Stream<Path> files = Files.walk(source)) {
                if (files.anyMatch(file -> file.toFile().lastModified() > built)) {
                    return true;
                }
            }
        }
        return false;
    }
}
