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

    static Folder list(Path top) throws IOException {
        Folder folder = new JsonFolders(top).folder(top);
        if (folder.members().isEmpty()) {
            throw new JsonConfigException(top.toString(), "this folder has no .json files");
        }
        return folder;
    }

    private Folder folder(Path path) throws IOException {
        Path real = realPathInside(path);
        if (!open.add(real)) {
            throw new JsonConfigException(path.toString(), "this link leads to a folder above it");
        }
        Map<String, JsonSource> byFileName = new TreeMap<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(path)) {
            for (Path entry : listing) {
                add(entry, byFileName);
            }
        }
        open.remove(real);
        return new Folder(
                byFileName.values().stream().mapToLong(JsonSource::bytes).sum(), byKey(byFileName));
    }

    private void add(Path entry, Map<String, JsonSource> byFileName) throws IOException {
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
            Folder inner = folder(entry);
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

    /** A file keeps its extension if another entry has, or would get, the name without it. */
    private static Map<String, JsonSource> byKey(Map<String, JsonSource> byFileName) {
        Map<String, Integer> claims = new HashMap<>();
        byFileName.forEach((name, source) -> claims.merge(stem(name, source), 1, Integer::sum));
        Map<String, JsonSource> members = new TreeMap<>();
        byFileName.forEach(
                (name, source) -> {
                    String stem = stem(name, source);
                    boolean taken =
                            claims.getOrDefault(stem, 0) > 1 || byFileName.containsKey(stem);
                    members.put(taken ? name : stem, source);
                });
        return members;
    }

    private static String stem(String name, JsonSource source) {
        return source instanceof Folder ? name : EXTENSION.matcher(name).replaceFirst("");
    }
}
