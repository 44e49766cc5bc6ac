package dev.coffer.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.instruction.ConstantInstruction;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The launchers must find the JDKs that Maven finds. Its list of folders exists only as code. */
class JdkFoldersTest {
    private static final Path ROOT = Path.of(System.getProperty("root.dir", ".."));
    private static final String DISCOVERER =
            "org/apache/maven/plugins/toolchain/jdk/ToolchainDiscoverer.class";
    private static final Set<String> NOT_FOLDERS =
            Set.of("java.home", "user.home", "os.name", "mac", "win");

    @Test
    void theLaunchersSearchTheFoldersThatMavenSearches() throws IOException {
        String plugin = System.getProperty("toolchains.jar");
        assumeTrue(plugin != null, "only a build by Maven names its toolchains plugin");
        Stream<String> listed =
                Files.readAllLines(ROOT.resolve("build-tools/jdk-folders.txt")).stream()
                        .filter(line -> !line.startsWith("#"));
        assertEquals(namesIn(stringsOfTheSearch(Path.of(plugin))), namesIn(listed));
    }

    /** The plugin builds some paths name by name, so both lists are compared in that form. */
    private static List<String> namesIn(Stream<String> paths) {
        return paths.flatMap(path -> Arrays.stream(path.split("[/\\\\]")))
                .filter(name -> !name.isEmpty() && !name.equals("~"))
                .toList();
    }

    private static Stream<String> stringsOfTheSearch(Path plugin) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(plugin)) {
            return ClassFile.of().parse(jar.getPath(DISCOVERER)).methods().stream()
                    .filter(method -> method.methodName().equalsString("doFindJdks"))
                    .flatMap(method -> method.code().orElseThrow().elementStream())
                    .flatMap(
                            element ->
                                    element instanceof ConstantInstruction load
                                                    && load.constantValue() instanceof String text
                                            ? Stream.of(text)
                                            : Stream.empty())
                    .filter(text -> !NOT_FOLDERS.contains(text));
        }
    }
}
