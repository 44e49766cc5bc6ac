package dev.coffer.adoption;

import dev.coffer.Cursor;
import dev.coffer.config.Config;
import dev.coffer.inspect.Garbage;
import dev.coffer.json.CofferJson;
import dev.coffer.offheap.Allocator;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The types that a user of the libraries can name. */
final class Api {
    static final List<Class<?>> TYPES =
            Stream.of(Cursor.class, Allocator.class, Config.class, Garbage.class, CofferJson.class)
                    .flatMap(member -> typesBeside(member).stream())
                    .toList();

    private static final Map<String, List<Class<?>>> BY_NAME =
            TYPES.stream().collect(Collectors.groupingBy(Class::getSimpleName));

    private Api() {}

    static List<Class<?>> named(String simpleName) {
        return BY_NAME.getOrDefault(simpleName, List.of());
    }

    private static List<Class<?>> typesBeside(Class<?> member) {
        try {
            Path home = Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
            if (Files.isDirectory(home)) {
                return typesUnder(home);
            }
            try (FileSystem jar = FileSystems.newFileSystem(home)) {
                return typesUnder(jar.getPath("/"));
            }
        } catch (IOException | URISyntaxException | ClassNotFoundException unreadable) {
            throw new IllegalStateException(unreadable);
        }
    }

    private static List<Class<?>> typesUnder(Path top) throws IOException, ClassNotFoundException {
        Predicate<String> exported = exportedPackages(top.resolve("module-info.class"));
        List<Class<?>> types = new ArrayList<>();
        try (Stream<Path> files = Files.walk(top.resolve("dev"))) {
            for (Path file : files.sorted().toList()) {
                String name = top.relativize(file).toString().replaceAll("[/\\\\]", ".");
                if (name.endsWith(".class")
                        && !name.endsWith("-info.class")
                        && !name.contains(".internal.")) {
                    Class<?> type =
                            Class.forName(
                                    name.replaceAll("\\.class$", ""),
                                    false,
                                    Api.class.getClassLoader());
                    if (isPublic(type) && exported.test(type.getPackageName())) {
                        types.add(type);
                    }
                }
            }
        }
        return types;
    }

    /** A module without a descriptor exports all its packages. */
    private static Predicate<String> exportedPackages(Path descriptor) throws IOException {
        if (!Files.exists(descriptor)) {
            return name -> true;
        }
        try (var bytes = Files.newInputStream(descriptor)) {
            return ModuleDescriptor.read(bytes).exports().stream()
                            .filter(export -> !export.isQualified())
                            .map(ModuleDescriptor.Exports::source)
                            .collect(Collectors.toSet())
                    ::contains;
        }
    }

    private static boolean isPublic(Class<?> type) {
        return type == null
                || Modifier.isPublic(type.getModifiers()) && isPublic(type.getEnclosingClass());
    }
}
