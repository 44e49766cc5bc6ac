package dev.coffer.config;

import dev.coffer.internal.files.Replacement;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/** Writes and opens store files: a header, and then one image with its own table of names. */
final class StoreFile {
    static final int VERSION = 2;

    /** The high bit and the line ends show a transfer that has treated the file as text. */
    private static final byte[] MAGIC = {(byte) 0x89, 'C', 'O', 'F', '\r', '\n', 0x1a, '\n'};

    /** The magic, the version, and the image's width, length, root, names and fingerprint. */
    private static final int HEADER_PAYLOAD = MAGIC.length + 6 * Integer.BYTES;

    static final int HEADER_BYTES = HEADER_PAYLOAD + Integer.BYTES;

    private static final int LENGTH_AT = MAGIC.length + 2 * Integer.BYTES;
    private static final int COPIED_AT_ONCE = 1 << 16;

    private StoreFile() {}

    static boolean hasMagic(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return startsWithMagic(in.readNBytes(MAGIC.length));
        }
    }

    /** Four bytes are enough, so that a file with mangled line ends gets this reader's message. */
    private static boolean startsWithMagic(byte[] start) {
        return start.length >= 4 && Arrays.equals(start, 0, 4, MAGIC, 0, 4);
    }

    /** Replaces a file in one step, or throws and leaves it as it was. */
    static void write(Position top, Path path) throws IOException {
        Forest forest = top.forest;
        if (!isOnDisk(path)) {
            throw new FileSystemException(
                    path.toUri().toString(),
                    null,
                    "a store file must be saved to a disk: save it there, and then copy it");
        }
        try (Replacement replacement = Replacement.of(path)) {
            try (OpenFile raw = forest.images.opener.open(replacement.draft(), "rw")) {
                writeInto(new PagedFile(path.toString(), raw), top);
            }
            Displacement.replace(path, replacement::commit);
        } catch (StoreFileException damagedSource) {
            throw damagedSource;
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    /** Adds a root that reads from a file, or throws and leaves nothing in the store. */
    static Position open(Forest forest, Path path) throws IOException {
        // This throws the exceptions of java.nio, which name their cause.
        try (InputStream in = Files.newInputStream(path)) {
            if (!isOnDisk(path)) {
                return open(forest, in, path.toUri().toString());
            }
            checkMagic(in.readNBytes(MAGIC.length), path.toString());
        }
        return open(forest, new PagedFile(path.toString(), forest.images.opener.open(path, "r")));
    }

    /** Does the same with a copy of a stream, since pages must be read in any order. */
    static Position open(Forest forest, InputStream in, String name) throws IOException {
        byte[] bytes = in.readNBytes(HEADER_BYTES);
        checkMagic(bytes, name);
        // The length in the header bounds the copy, so a stream that has no end is refused too.
        int length = ByteBuffer.wrap(Arrays.copyOf(bytes, HEADER_BYTES)).getInt(LENGTH_AT);
        long most = HEADER_BYTES + PagedFile.bytesFor(length);
        TemporaryFile copy = forest.images.newTemporaryFile();
        boolean copied = false;
        try {
            for (long at = 0; bytes.length > 0; ) {
                copy.write(at, bytes, bytes.length);
                at += bytes.length;
                bytes = in.readNBytes(at > most ? 0 : COPIED_AT_ONCE);
            }
            copied = true;
        } finally {
            if (!copied) {
                copy.close();
            }
        }
        return open(forest, new PagedFile(name, copy));
    }

    private static boolean isOnDisk(Path path) {
        return path.getFileSystem().equals(FileSystems.getDefault());
    }

    private static void checkMagic(byte[] start, String name) {
        if (!startsWithMagic(start)) {
            throw new StoreFileException(name, "this is no Coffer store file, or it is truncated");
        }
    }

    private static Position open(Forest forest, PagedFile file) throws IOException {
        boolean attached = false;
        try {
            ByteBuffer header = readHeader(file);
            long size = file.file.length();
            attached = true;
            return forest.addingNames(() -> addRoot(forest, file, header, size));
        } finally {
            if (!attached) {
                file.close();
            }
        }
    }

    /** The image takes the file over, and closes it when it is freed. */
    private static Position addRoot(Forest forest, PagedFile file, ByteBuffer header, long size) {
        int width = header.getInt();
        Image image = new Image(header.getInt(), width);
        if (header.getInt(MAGIC.length) == 1) {
            // Version 1 has no small numbers, and its strings may lie where those now are.
            image.firstSmallNumber = Integer.MAX_VALUE;
        }
        forest.images.attach(image, file, HEADER_BYTES);
        forest.images.isOpening = true;
        try {
            int root = header.getInt();
            image.require(
                    (width == 3 || width == 4) && image.length > 0, "the header is malformed");
            checkSize(file, size, image.length);
            int names = header.getInt();
            file.fingerprint = header.getInt();
            readNames(forest, image, names);
            Records.childCount(image, root);
            forest.forWriting(forest.top);
            return forest.addRoot(image, root);
        } finally {
            forest.images.isOpening = false;
            if (image.users == 0) {
                forest.images.free(image);
            }
        }
    }

    private static void writeInto(PagedFile file, Position top) throws IOException {
        Forest forest = top.forest;
        PageWriter pages = new PageWriter(file, HEADER_BYTES);
        CheckedOutputStream out = new CheckedOutputStream(pages, new CRC32C());
        Packer packer =
                new Packer(
                        out,
                        forest.weightOf(top),
                        forest.housekeeping.window(),
                        new LinkedHashMap<>());
        int root = packer.pack(top);
        int names = packer.writeNames(forest.names);
        pages.close();
        int fingerprint = (int) out.getChecksum().getValue();
        file.seal(HEADER_BYTES, packer.length(), fingerprint);
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).put(MAGIC).putInt(VERSION);
        header.putInt(packer.width).putInt(packer.length()).putInt(root).putInt(names);
        file.write(0, header.putInt(fingerprint).array(), HEADER_PAYLOAD);
    }

    /**
     * Returns the header, from the field after the version. A newer one may have another length, so
     * that comes first.
     */
    private static ByteBuffer readHeader(PagedFile file) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES);
        if (file.file.length() < MAGIC.length + Integer.BYTES) {
            throw new StoreFileException(file.name, "the file is truncated");
        }
        file.file.read(0, header.array(), MAGIC.length + Integer.BYTES);
        if (!Arrays.equals(header.array(), 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            throw new StoreFileException(
                    file.name,
                    "the file is damaged, as by copying it as text and so changing its line ends");
        }
        int version = header.position(MAGIC.length).getInt();
        if (version < 1 || version > VERSION) {
            throw new StoreFileException(
                    file.name,
                    "the file has format version "
                            + Integer.toUnsignedString(version)
                            + ", and this Coffer reads up to version "
                            + VERSION
                            + ": it is from a newer Coffer, or damaged");
        }
        file.read(0, header.array(), HEADER_PAYLOAD);
        return header;
    }

    private static void checkSize(PagedFile file, long actual, int length) {
        long expected = HEADER_BYTES + PagedFile.bytesFor(length);
        if (actual != expected) {
            throw new StoreFileException(
                    file.name,
                    "the file is "
                            + (actual < expected ? "truncated" : "damaged")
                            + ": it has "
                            + actual
                            + " bytes, not "
                            + expected);
        }
    }

    private static void readNames(Forest forest, Image image, int start) {
        int count = image.varintAt(start);
        int at = image.afterVarint(start);
        image.require(count <= image.length - at, "there are more names than bytes");
        int[] ids = new int[count];
        int known = forest.names.pool.size();
        long askAt = at + (long) PagedFile.PAGE_BYTES;
        for (int name = 0; name < count; name++) {
            byte[] bytes = new byte[Records.stringLength(image, at)];
            at = image.afterVarint(at);
            image.copy(at, bytes, bytes.length);
            at += bytes.length;
            try {
                ids[name] = forest.names.keep(bytes);
            } catch (IllegalArgumentException notUtf8) {
                throw image.malformed("a name is no UTF-8");
            }
            if (at >= askAt) {
                // So that a file with too many names is refused before they have filled the heap.
                forest.housekeeping.admit(0, forest.top);
                askAt = at + (long) PagedFile.PAGE_BYTES;
            }
        }
        forest.names.trimIfGrownSince(known);
        FileNames names = new FileNames(ids);
        image.require(names.areDistinct(), "a name is in the table twice");
        forest.images.setNames(image, names);
    }
}
