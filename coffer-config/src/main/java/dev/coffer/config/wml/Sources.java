package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serial;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds, lists and reads the files of one load, each once, and only inside the roots. */
final class Sources {
    static final String CORE_MACROS = "core/macros";
    static final String MAIN = "_main.cfg";
    private static final String ADD_ONS = "add-ons";
    private static final Set<String> MEDIA = Set.of("images", "sounds");
    private static final Pattern REFUSED =
            Pattern.compile(
                    "(?s)\\..+|__MACOSX|_info\\.cfg|Thumbs\\.db|#.*#|.*(~|-bak|\\.((?i:pbl)|swp|ign|exe|bat|cmd|com|scr|sh|js|vbs|o|ini|wesnoth|project))");

    /** A file or folder, as it was named and with its symbolic links resolved. */
    record Entry(Path path, Path real, boolean folder) {}

    /** An include that is not allowed. Whoever knows the place makes it a {@link WmlException}. */
    static final class Refusal extends IOException {
        @Serial private static final long serialVersionUID = 1;

        Refusal(String reason) {
            super(reason);
        }

        String reason() {
            return String.valueOf(getMessage());
        }
    }

    private record Lookup(Path base, String name) {}

    /** The key holds one byte in each character, so that it sorts in byte order. */
    private record Listed(String sortKey, int rank, Entry entry) {}

    private final Path data;
    private final boolean dataGiven;
    private final boolean coreMacros;
    private final @Nullable Path userData;
    private final boolean hasAddOns;
    private final Roots roots = new Roots();
    private final Map<Lookup, Optional<Entry>> found = new HashMap<>();
    private final Map<Path, List<Entry>> listings = new HashMap<>();
    private final Map<Path, SourceFile> files = new HashMap<>();
    private final Map<Path, String> wmlNames = new HashMap<>();
    private int paths;
    private int bytesRead;

    /** The folder that is read is a root too, so that {@code ./} works wherever it lies. */
    Sources(Path folder, WmlOptions options) throws IOException {
        dataGiven = options.data != null;
        coreMacros = options.coreMacros;
        if (options.data == null) {
            data = folder;
        } else {
            data = options.coreMacros ? rootWith(CORE_MACROS, options.data) : options.data;
        }
        userData = options.userData == null ? null : rootWith(ADD_ONS, options.userData);
        hasAddOns = userData != null && Files.isDirectory(userData.resolve(ADD_ONS));
        roots.add(folder);
        // Only the folders as they were given are roots, since the data below one may be a link.
        if (options.data != null) {
            roots.add(options.data);
        }
        if (options.userData != null) {
            roots.add(options.userData);
        }
        for (Path allowed : options.allowedFolders) {
            roots.add(allowed);
        }
    }

    /** The game's own options name the folder above {@code data}, so people give that too. */
    private static Path rootWith(String content, Path given) {
        Path below = given.resolve("data");
        return !Files.isDirectory(given.resolve(content))
                        && Files.isDirectory(below.resolve(content))
                ? below
                : given;
    }

    static Path folderOf(Path file) {
        return file.resolveSibling("");
    }

    @Nullable Entry findInData(String name) throws IOException {
        return find(data, name);
    }

    /** Returns what a path written in a file names, or null if the game would count it missing. */
    @Nullable Entry find(String name, SourceFile writtenIn) throws IOException {
        if (name.startsWith("~")) {
            return userData == null ? null : find(userData, name.substring(1));
        }
        return find(name.startsWith("./") ? folderOf(writtenIn.path) : data, name);
    }

    /** Returns whether a path is missing for want of the right user data root. */
    boolean lacksRootFor(String name) {
        return userData == null
                ? name.startsWith("~")
                : !hasAddOns
                        && (name.startsWith("~" + ADD_ONS + "/")
                                || name.startsWith("~/" + ADD_ONS + "/"));
    }

    /** Returns the end of a sentence that says a name is missing. */
    String whyMissing(String name) {
        if (isRefused(name)) {
            return "; a path may not hold .. or a backslash, nor name a hidden, backup or program"
                    + " file";
        }
        if (lacksRootFor(name)) {
            return userData == null
                    ? "; a path with ~ needs the user data root (--user-data)"
                    : "; the user data root (--user-data) must hold add-ons or data/add-ons, and '"
                            + userData
                            + "' has neither";
        }
        if (name.startsWith("~") || name.startsWith("./")) {
            return "";
        }
        if (name.indexOf('/') < 0 && name.indexOf('.') < 0) {
            return coreMacros
                    ? "; some macros exist only under a define, such as MULTIPLAYER or NORMAL"
                            + " (--define)"
                    : "; if it is one of the game's, load the core macros (--core-macros)";
        }
        if (!dataGiven) {
            return "; no data root was given (--data)";
        }
        Path better = rootWith(CORE_MACROS, data);
        return better.equals(data) ? "" : "; the data root (--data) seems to be '" + better + "'";
    }

    static boolean isRefused(String name) {
        return name.contains("..")
                || name.contains("\\")
                || Arrays.stream(name.split("/", -1))
                        .anyMatch(part -> REFUSED.matcher(part).matches());
    }

    private @Nullable Entry find(Path base, String name) throws IOException {
        Lookup lookup = new Lookup(base, name);
        Optional<Entry> entry = found.get(lookup);
        if (entry == null) {
            countPath();
            // A refusal is thrown before this is stored, so it is never mistaken for an absence.
            entry = Optional.ofNullable(isRefused(name) ? null : resolve(base, name));
            found.put(lookup, entry);
        }
        return entry.orElse(null);
    }

    private @Nullable Entry resolve(Path base, String name) throws IOException {
        Path path = base;
        try {
            for (String part : name.split("/", -1)) {
                path = part.isEmpty() || part.equals(".") ? path : path.resolve(part);
            }
        } catch (InvalidPathException e) {
            return null;
        }
        Entry entry = follow(path);
        if (entry == null) {
            roots.checkMissing(path);
        }
        return entry;
    }

    private @Nullable Entry follow(Path path) throws IOException {
        if (!Files.exists(path)) {
            return null;
        }
        Path real = roots.realPathOf(path);
        return entry(path, real, Files.readAttributes(real, BasicFileAttributes.class));
    }

    /** A pipe or a device counts as missing, since reading it might never end. */
    private static @Nullable Entry entry(Path path, Path real, BasicFileAttributes kind) {
        return kind.isOther() ? null : new Entry(path, real, kind.isDirectory());
    }

    /** Returns the files that including a folder includes, in the game's order. */
    List<Entry> list(Entry folder) throws IOException {
        List<Entry> listing = listings.get(folder.path);
        if (listing == null) {
            Entry main = mainOf(folder.path);
            listing = main == null ? scan(folder) : List.of(main);
            listings.put(folder.path, listing);
        }
        return listing;
    }

    private @Nullable Entry mainOf(Path folder) throws IOException {
        Entry main = follow(folder.resolve(MAIN));
        return main == null || main.folder ? null : main;
    }

    private List<Entry> scan(Entry folder) throws IOException {
        List<Listed> listed = new ArrayList<>();
        try (DirectoryStream<Path> children = Files.newDirectoryStream(folder.path)) {
            for (Path child : children) {
                countPath();
                String name = child.getFileName().toString();
                Entry file = name.startsWith(".") ? null : listedFile(folder, child, name);
                if (file != null) {
                    String key = file.path.equals(child) ? name : name + "/" + MAIN;
                    int rank = key.equals("_initial.cfg") ? -1 : key.equals("_final.cfg") ? 1 : 0;
                    listed.add(new Listed(new String(key.getBytes(UTF_8), ISO_8859_1), rank, file));
                }
            }
        } catch (DirectoryIteratorException e) {
            throw new IOException("cannot list " + folder.path, e);
        }
        listed.sort(Comparator.comparingInt(Listed::rank).thenComparing(Listed::sortKey));
        return listed.stream().map(Listed::entry).toList();
    }

    private @Nullable Entry listedFile(Entry folder, Path child, String name) throws IOException {
        BasicFileAttributes kind =
                Files.readAttributes(child, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (kind.isDirectory() || (kind.isSymbolicLink() && Files.isDirectory(child))) {
            return MEDIA.contains(name) ? null : mainOf(child);
        }
        if (name.contains(" ")) {
            throw new Refusal(
                    "file name '"
                            + Bytes.show(name)
                            + "' in the included folder "
                            + folder.path
                            + " has a space");
        }
        if (!name.endsWith(".cfg")) {
            return null;
        }
        return kind.isSymbolicLink()
                ? follow(child)
                : entry(child, folder.real.resolve(child.getFileName()), kind);
    }

    SourceFile load(Entry file) throws IOException {
        SourceFile source = files.get(file.path);
        if (source == null) {
            checkSize(Files.size(file.real));
            source = keep(file, Files.readAllBytes(file.real));
        }
        return source;
    }

    /** Takes the text of a file that cannot be opened a second time. */
    void preload(Entry file, InputStream text) throws IOException {
        keep(file, text.readNBytes(Limits.SOURCE_BYTES + 1));
    }

    private SourceFile keep(Entry file, byte[] bytes) throws Refusal {
        checkSize(bytes.length);
        bytesRead += bytes.length;
        Encoding.check(bytes, file.path.toString());
        SourceFile source =
                new SourceFile(file.path, bytes, Bytes.dropCarriageReturns(bytes, 0, bytes.length));
        files.put(file.path, source);
        return source;
    }

    private void checkSize(long more) throws Refusal {
        if (more > Limits.SOURCE_BYTES - bytesRead) {
            throw new Refusal(
                    "source files pass the limit of " + Limits.mebibytes(Limits.SOURCE_BYTES));
        }
    }

    private void countPath() throws Refusal {
        if (++paths > Limits.PATHS) {
            throw new Refusal("includes pass the limit of " + Limits.PATHS + " paths");
        }
    }

    /** Returns a path as WML would name it: from the user's root or the data root, if in one. */
    String wmlName(Path path) throws IOException {
        String name = wmlNames.get(path);
        if (name == null) {
            String inUserData = userData == null ? null : nameWithin(userData, path);
            name = inUserData == null ? nameWithin(data, path) : "~" + inUserData;
            name = name == null ? absolute(path).toString() : name;
            name = name.replace(path.getFileSystem().getSeparator(), "/");
            wmlNames.put(path, name);
        }
        return name;
    }

    /** The root may have been given through a symbolic link and the path not, or the other way. */
    private static @Nullable String nameWithin(Path root, Path path) throws IOException {
        Path whole = absolute(path);
        if (whole.startsWith(absolute(root))) {
            return absolute(root).relativize(whole).toString();
        }
        for (Path above = whole; above != null; above = above.getParent()) {
            if (Files.isDirectory(above) && Files.isSameFile(above, root)) {
                return above.relativize(whole).toString();
            }
        }
        return null;
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
