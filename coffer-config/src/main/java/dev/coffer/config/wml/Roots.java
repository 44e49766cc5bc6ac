package dev.coffer.config.wml;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** The folders that one load may read, which no symbolic link may lead out of. */
final class Roots {
    private static final int MOST_LINKS = 40;

    private final Set<Path> realRoots = new HashSet<>();

    void add(Path root) throws IOException {
        if (!Files.isDirectory(root)) {
            throw new NoSuchFileException(root.toString(), null, "no such folder");
        }
        realRoots.add(root.toRealPath());
    }

    /** Returns an existing path with its links resolved, or refuses it. */
    Path realPathOf(Path path) throws IOException {
        Path real = path.toRealPath();
        if (!contain(real)) {
            throw refusalOf(path);
        }
        return real;
    }

    /**
     * Refuses a path that names nothing, if it would lie outside. Else a text could learn what
     * exists out there, by whether it is refused.
     */
    void checkMissing(Path path) throws IOException {
        Path missing = firstMissingPart(path.toAbsolutePath());
        for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(missing); links++) {
            missing = firstMissingPart(missing.resolveSibling(Files.readSymbolicLink(missing)));
        }
        if (!contain(Sources.folderOf(missing).toRealPath())) {
            throw refusalOf(path);
        }
    }

    /** Goes from the top, so that a long path costs only the part of it that exists. */
    private static Path firstMissingPart(Path absolute) {
        Path at = Objects.requireNonNull(absolute.getRoot());
        for (Path part : absolute) {
            at = at.resolve(part);
            if (!Files.exists(at)) {
                break;
            }
        }
        return at;
    }

    private boolean contain(Path real) {
        Path at = real;
        while (at != null && !realRoots.contains(at)) {
            at = at.getParent();
        }
        return at != null;
    }

    private static Sources.Refusal refusalOf(Path path) {
        Path link = path;
        while (link != null && !Files.isSymbolicLink(link)) {
            link = link.getParent();
        }
        return new Sources.Refusal(
                "the symbolic link '"
                        + Bytes.show(String.valueOf(link == null ? path : link))
                        + "' leads outside the roots; if you trust it, allow the folder that it"
                        + " leads to with --allow (WmlOptions.withAllowedFolders)");
    }
}
