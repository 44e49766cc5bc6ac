package dev.coffer.config;

import dev.coffer.config.JsonSource.Document;
import dev.coffer.config.JsonSource.Folder;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the JSON files in a folder, and names them. */
final class JsonFolders {
    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.json[c5]?$");

    private final Path top;
    private final Path realTop;

    /** The folders that are being listed, by their real paths. */
    private final Set<Path> open = new HashSet<>();

    private int entries;

    private JsonFolders(Path top) throws IOException {
        this.top = top;
        this.realTop = top.toRealPath();
    }

    static boolean isJsonName(Path file) {
        return EXTENSION.matcher(String.valueOf(file.getFileName())).find();
    }

    /** Lists a folder. If it is a mod, its files get the keys that those of the base have. */
    static Folder list(Path top, @Nullable Config base) throws IOException {
        Folder folder = new JsonFolders(top).folder(top, base);
        if (folder.members().isEmpty()) {
            throw new JsonConfigException(top.toString(), "this folder has no .json files");
        }
        return folder;
    }

    private Folder folder(Path path, @Nullable Config twin) throws IOException {
        Config base = twin != null && twin.kind() == NodeKind.OBJECT ? twin : null;
        Path real = realPathInside(path);
        if (!open.add(real)) {
            throw new JsonConfigException(path.toString(), "this link leads to a folder above it");
        }
        Map<String, JsonSource> byFileName = new TreeMap<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(path)) {
            for (Path entry : listing) {
                add(entry, base, byFileName);
            }
        }
        open.remove(real);
        return new Folder(
                byFileName.values().stream().mapToLong(JsonSource::bytes).sum(),
                byKey(path, byFileName, base == null ? Set.of() : Set.copyOf(base.memberNames())));
    }

    private void add(Path entry, @Nullable Config base, Map<String, JsonSource> byFileName)
            throws IOException {
        String name = String.valueOf(entry.getFileName());
        if (++entries > JsonLimits.FOLDER_ENTRIES) {
            throw new JsonConfigException(
                    top.toString(),
                    "one read takes at most " + JsonLimits.FOLDER_ENTRIES + " files and folders");
        }
        if (name.startsWith(".")) {
            return;
        }
        if (Files.isDirectory(entry)) {
            Folder inner = folder(entry, base == null ? null : base.childOrNull(name));
            if (!inner.members().isEmpty()) {
                byFileName.put(decoded(name, entry), inner);
            }
        } else if (isJsonName(entry)) {
            if (!Files.isRegularFile(entry)) {
                throw new JsonConfigException(
                        entry.toString(), "this is no ordinary file, or a link that leads nowhere");
            }
            realPathInside(entry);
            byFileName.put(decoded(name, entry), Document.of(entry));
        }
    }

    private static String decoded(String name, Path entry) {
        if (name.indexOf('\uFFFD') >= 0) {
            throw new JsonConfigException(
                    entry.toString(),
                    "this name is no text in the system's locale: rename it, or use a UTF-8"
                            + " locale");
        }
        return name;
    }

    /** A mod from a stranger must not bring other files of this machine into the tree. */
    private Path realPathInside(Path path) throws IOException {
        Path real = path.toRealPath();
        if (!real.startsWith(realTop)) {
            throw new JsonConfigException(
                    path.toString(),
                    "this link leads out of "
                            + top
                            + ": copy its target in, or read that by itself");
        }
        return real;
    }

    /**
     * A file keeps its extension if another entry has, or would get, the name without it. So does a
     * mod's file if the base's did, whatever lies beside it in the mod.
     */
    private static Map<String, JsonSource> byKey(
            Path folder, Map<String, JsonSource> byFileName, Set<String> baseKeys) {
        Map<String, Integer> claims = new HashMap<>();
        byFileName.forEach((name, source) -> claims.merge(stem(name, source), 1, Integer::sum));
        Map<String, String> wholeInBase = new HashMap<>();
        baseKeys.stream()
                .filter(key -> EXTENSION.matcher(key).find())
                .sorted()
                .forEach(key -> wholeInBase.putIfAbsent(withoutExtension(key), key));
        Map<String, JsonSource> members = new TreeMap<>();
        byFileName.forEach(
                (name, source) -> {
                    String stem = stem(name, source);
                    String key = name;
                    if (source instanceof Document && !baseKeys.contains(name)) {
                        boolean taken =
                                claims.getOrDefault(stem, 0) > 1 || byFileName.containsKey(stem);
                        if (taken && baseKeys.contains(stem) && !wholeInBase.containsKey(stem)) {
                            throw ambiguous(folder.resolve(name), stem);
                        }
                        key = wholeInBase.getOrDefault(stem, taken ? name : stem);
                    }
                    if (members.put(key, source) != null) {
                        throw ambiguous(folder.resolve(name), key);
                    }
                });
        return members;
    }

    private static JsonConfigException ambiguous(Path file, String key) {
        return new JsonConfigException(
                file.toString(),
                "this and another entry of the mod could both change the base's "
                        + key
                        + ": rename one of them");
    }

    private static String withoutExtension(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }

    private static String stem(String name, JsonSource source) {
        return source instanceof Folder ? name : withoutExtension(name);
    }
}
