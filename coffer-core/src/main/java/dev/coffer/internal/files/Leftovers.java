package dev.coffer.internal.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Deletes the {@link Draft drafts} of processes that were killed. */
final class Leftovers {
    private static final Pattern CLAIM =
            Pattern.compile(
                    Pattern.quote(Draft.PREFIX)
                            + "\\d+-\\d+-[-0-9a-f]{36}"
                            + Pattern.quote(Draft.CLAIM_SUFFIX));

    /** A save pays for listing so many entries, or filling a folder would be quadratic. */
    private static final int ENTRIES_PER_SAVE = 256;

    private static final int MOST_FOLDERS = 1024;

    /** For large folders, how many saves are to pass before the next listing. */
    private static final Map<Path, Integer> SAVES_TO_SKIP = new HashMap<>();

    private Leftovers() {}

    /** What cannot be listed or deleted stays: that is no reason for a save to fail. */
    static void sweep(Path folder) {
        if (!isDue(folder)) {
            return;
        }
        int entries = 0;
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
            for (Path entry : listing) {
                entries++;
                String name = String.valueOf(entry.getFileName());
                // Closing one of this process's own claims would unlock it.
                if (CLAIM.matcher(name).matches() && !name.startsWith(Draft.OWN_PREFIX)) {
                    deleteIfAbandoned(entry);
                }
            }
        } catch (IOException | DirectoryIteratorException unlistable) {
            // If the folder cannot be written either, the save says so.
        }
        skip(folder, entries / ENTRIES_PER_SAVE);
    }

    private static synchronized boolean isDue(Path folder) {
        Integer saves = SAVES_TO_SKIP.remove(folder);
        if (saves != null) {
            skip(folder, saves - 1);
        }
        return saves == null;
    }

    private static synchronized void skip(Path folder, int saves) {
        if (saves > 0) {
            if (SAVES_TO_SKIP.size() == MOST_FOLDERS) {
                SAVES_TO_SKIP.clear();
            }
            SAVES_TO_SKIP.put(folder, saves);
        }
    }

    /** One thread at a time, since another's closing of the claim would drop this one's lock. */
    private static synchronized void deleteIfAbandoned(Path claim) {
        if (!Files.isRegularFile(claim, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (FileChannel channel = FileChannel.open(claim, StandardOpenOption.WRITE)) {
            if (channel.tryLock() != null) {
                Files.deleteIfExists(Draft.fileOf(claim));
                Files.delete(claim);
            }
        } catch (IOException | OverlappingFileLockException notOurs) {
            // It is another user's, or another save is deleting it.
        }
    }
}
