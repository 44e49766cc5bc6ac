package dev.coffer.internal.files;

import dev.coffer.internal.platform.Platform;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/**
 * A temporary file, and beside it a <em>claim</em>: an empty file that its process keeps locked for
 * as long as it needs the other. The system ends a lock with its process, which is how {@link
 * Leftovers} tells a killed save from a running one. The lock is on a file of its own because POSIX
 * drops it as soon as the process closes any descriptor of that file.
 */
final class Draft {
    static final String PREFIX = ".coffer-";
    static final String SUFFIX = ".tmp";
    static final String CLAIM_SUFFIX = ".lock";

    /** Starts this process's names, in every class loader. */
    static final String OWN_PREFIX = PREFIX + Platform.processName() + "-";

    final Path file;

    private final Path claim;
    private final FileChannel channel;

    private Draft(Path claim) throws IOException {
        this.claim = claim;
        file = fileOf(claim);
        channel = FileChannel.open(claim, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    static Draft in(Path folder) throws IOException {
        while (true) {
            Draft draft = new Draft(folder.resolve(OWN_PREFIX + UUID.randomUUID() + CLAIM_SUFFIX));
            try {
                if (draft.lock()) {
                    Files.createFile(draft.file);
                    return draft;
                }
            } catch (IOException failure) {
                draft.close();
                throw failure;
            }
            draft.close();
        }
    }

    static Path fileOf(Path claim) {
        return claim.resolveSibling(
                String.valueOf(claim.getFileName()).replace(CLAIM_SUFFIX, SUFFIX));
    }

    /** Never throws, since the target may have been replaced by now. */
    void close() {
        try (channel) {
            Files.deleteIfExists(file);
            Files.deleteIfExists(claim);
        } catch (IOException undeletable) {
            // The claim is unlocked now, so another process's save will try again.
        }
    }

    /** Returns false if another process took the claim for a leftover, just before the lock. */
    private boolean lock() {
        try {
            return channel.tryLock() != null && Files.exists(claim);
        } catch (IOException noLocks) {
            // On such a file system nobody else gets the lock either, so the draft is safe.
            return true;
        }
    }
}
