package dev.coffer.adoption;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.hash.LongLongMap;
import dev.coffer.intrusive.Link;
import dev.coffer.memory.Container;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Keeps the containers shallow, and their machinery out of users' sight but not out of reach. */
class StructureTest {
    @Test
    void noContainerIsMoreThanThreeClassesDeep() {
        assertEquals(3, depth(LongLongMap.class));
        assertEquals(
                List.of(),
                Api.TYPES.stream().filter(type -> isContainer(type) && depth(type) > 3).toList());
    }

    @Test
    void fewBaseClassesArePublic() {
        List<Class<?>> bases =
                Api.TYPES.stream()
                        .filter(type -> !type.isInterface() && !type.isEnum())
                        .filter(type -> Modifier.isAbstract(type.getModifiers()))
                        .toList();
        assertTrue(bases.contains(Link.class) && bases.size() <= 16, bases.toString());
    }

    /**
     * On the module path, an inferred type or a reflective call fails if its class is not exported.
     */
    @Test
    void onlyTheInternalPackagesWithBaseClassesAreExported() throws URISyntaxException {
        Path core =
                Path.of(Cursor.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        ModuleDescriptor module =
                ModuleFinder.of(core).find("dev.coffer.core").orElseThrow().descriptor();
        Set<String> declaring = new TreeSet<>();
        Api.TYPES.stream()
                .flatMap(type -> Arrays.stream(type.getMethods()))
                .map(Method::getDeclaringClass)
                .map(Class::getPackageName)
                .filter(name -> name.startsWith("dev.coffer.internal"))
                .forEach(declaring::add);
        assertEquals(
                declaring,
                module.exports().stream()
                        .filter(export -> !export.isQualified())
                        .map(ModuleDescriptor.Exports::source)
                        .filter(name -> name.contains(".internal"))
                        .collect(Collectors.toSet()));
    }

    @Test
    void aHeapContainerDoesNotCompileWithAnOffHeapAllocator() {
        for (String use :
                List.of(
                        "new IntList(%s)",
                        "IntList.fixed(8, %s)",
                        "new IntList().setAllocator(%s)",
                        "new IntList().emptyCopy(%s)")) {
            assertTrue(compiles(use.formatted("allocator.budget()")), use);
            assertFalse(compiles(use.formatted("allocator")), use);
        }
    }

    @Test
    void eachTemplateFragmentSaysWhatItNeeds() throws IOException {
        List<Path> silent = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Page.ROOT.resolve("coffer-core/src/main/templates"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.toString().endsWith(".java.ftl")
                        && !Files.readString(file).split("-->", 2)[0].contains("Needs:")) {
                    silent.add(file);
                }
            }
        }
        assertEquals(List.of(), silent);
    }

    private static boolean isContainer(Class<?> type) {
        return Container.class.isAssignableFrom(type)
                || type.getPackageName().endsWith(".linked")
                || type.getSimpleName().startsWith("Intrusive");
    }

    private static int depth(Class<?> type) {
        return type.getSuperclass() == null ? 0 : 1 + depth(type.getSuperclass());
    }

    private static boolean compiles(String statement) {
        String source =
                """
                import dev.coffer.sequence.IntList;
                class Use { void use(dev.coffer.offheap.Allocator allocator) { %s; } }
                """
                        .formatted(statement);
        return ToolProvider.getSystemJavaCompiler()
                .getTask(
                        null,
                        null,
                        new DiagnosticCollector<JavaFileObject>(),
                        List.of("-proc:none", "-d", "."),
                        null,
                        List.of(
                                SimpleJavaFileObject.forSource(
                                        Path.of("Use.java").toUri(), source)))
                .call();
    }
}
