package dev.coffer.config;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/**
 * Replaces a file that may be open. Windows lets a {@link RenamableFile} take another name, but may
 * still refuse to rename a new file over it. The old file then steps aside first.
 */
final class Displacement {
    private Displacement() {}

    /** Renames a new file to the target, or throws and changes nothing. */
    interface Renaming {
        void run() throws IOException;
    }

    static void replace(Path target, Renaming renaming) throws IOException {
        try {
            renaming.run();
        } catch (AccessDeniedException denied) {
            // Windows gives the same answer for a read-only file, which must stay.
            if (!Files.isRegularFile(target) || !Files.isWritable(target)) {
                throw denied;
            }
            Path real = target.toRealPath();
            // No sweep of leftovers knows this name: after a kill, it may be the only copy.
            Path aside = real.resolveSibling(real.getFileName() + "." + UUID.randomUUID() + ".old");
            moveOrThrow(real, aside, denied);
            renameOrPutBack(renaming, aside, real);
        }
    }

    private static void renameOrPutBack(Renaming renaming, Path aside, Path target)
            throws IOException {
        try {
            renaming.run();
        } catch (IOException failure) {
            moveOrThrow(aside, target, failure);
            throw failure;
        }
        try {
            Files.delete(aside);
        } catch (IOException undeletable) {
            // The file is replaced, so this must not throw.
        }
    }

    private static void moveOrThrow(Path from, Path to, IOException cause) throws IOException {
        try {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            cause.addSuppressed(failure);
            throw cause;
        }
    }
}
