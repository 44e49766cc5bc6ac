package dev.coffer.internal.files;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;

/**
 * Replaces a file in one step: write the {@link #draft}, and then {@link #commit}. If anything
 * throws, the old file is as it was, since nothing after the renaming can fail. Nothing here heeds
 * an interrupt.
 */
public final class Replacement implements AutoCloseable {
    private static final int MOST_LINKS = 40;

    private final Path target;
    private final Path folder;
    private final Draft draft;

    private Replacement(Path target) throws IOException {
        this.target = target;
        folder = Objects.requireNonNull(target.getParent());
        Leftovers.sweep(folder);
        draft = Draft.in(folder);
    }

    /** Starts to replace or create a file. A symbolic link stays, and its target is replaced. */
    public static Replacement of(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(
                        file.toString(), null, "its symbolic links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "it is not a regular file");
        }
        if (!Files.isDirectory(Objects.requireNonNull(target.getParent()))) {
            throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
        }
        return new Replacement(target);
    }

    /** Returns the empty file that takes the new contents. Close it before {@link #commit}. */
    public Path draft() {
        return draft.file;
    }

    /** Puts the draft on the disk, and in the old file's place, with that one's permissions. */
    public void commit() throws IOException {
        try (RandomAccessFile written = new RandomAccessFile(draft.file.toFile(), "rw")) {
            written.getFD().sync();
        }
        if (Files.exists(target)
                && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft.file, Files.getPosixFilePermissions(target));
        }
        Files.move(draft.file, target, StandardCopyOption.ATOMIC_MOVE);
        // Until then a power cut can undo the renaming. An interrupt would close a FileChannel.
        try (AsynchronousFileChannel channel = AsynchronousFileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Not every system can sync a folder. The file is replaced, so this must not throw.
        }
    }

    /** Deletes the draft, unless it was committed. */
    @Override
    public void close() {
        draft.close();
    }
}
