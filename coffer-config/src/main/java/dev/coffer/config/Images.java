package dev.coffer.config;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A store's images, the temporary file that holds the stored ones, and their pages in memory. */
final class Images {
    private final Path folder;
    final PagedFile.Opener opener;

    /** Whether a store file is attached that has no root yet. */
    boolean isOpening;

    private @Nullable PageCache cache;
    private @Nullable PagedFile spill;

    private final Extents extents = new Extents();

    private int lastNumber;
    private int storedCount;
    private long heapBytes;
    private long sparseBytes;

    Images(Path folder, PagedFile.Opener opener) {
        this.folder = folder;
        this.opener = opener;
    }

    long heapBytes() {
        return heapBytes + (cache == null ? 0 : PageCache.BYTES) + extents.heapBytes();
    }

    /** Returns the bytes of the temporary file that are in use. */
    long spilledBytes() {
        return extents.usedBytes();
    }

    /** Returns the bytes of the images in memory that are mostly unused. */
    long sparseBytes() {
        return sparseBytes;
    }

    /** Returns a new {@link Image#number}. */
    int nextNumber() {
        return ++lastNumber;
    }

    boolean hasCache() {
        return cache != null;
    }

    /** Returns whether the cache would go again if the file that is being opened were refused. */
    boolean isCacheOnTrial() {
        return isOpening && storedCount == 1;
    }

    /** Returns the heap that one more image in a file takes. */
    long bytesToStore() {
        return Image.BYTES + (cache == null ? PageCache.BYTES : 0);
    }

    /** Makes an image of a stream and its {@link Image#PADDING}. */
    Image inMemory(byte[] bytes, int width, int weight) {
        Image image = new Image(bytes.length - Image.PADDING, width);
        image.number = nextNumber();
        image.packedWeight = weight;
        image.memory = bytes;
        heapBytes += image.heapBytes();
        return image;
    }

    /**
     * Has a stream of at most a length written to the temporary file, and returns its image; or
     * changes nothing.
     */
    Image inSpill(long mostBytes, Function<PageWriter, Image> writer) {
        long start = extents.roomFor(PagedFile.bytesFor(mostBytes));
        try {
            PageWriter out = new PageWriter(spill(), start);
            Image image = writer.apply(out);
            out.close();
            extents.take(start, PagedFile.bytesFor(image.length));
            attach(image, spill(), start);
            return image;
        } finally {
            shrinkSpill();
        }
    }

    /** Moves an image from memory to the temporary file, or throws and leaves it there. */
    void store(Image image) {
        byte[] bytes = Objects.requireNonNull(image.memory);
        long before = image.heapBytes();
        inSpill(
                image.length,
                out -> {
                    out.write(bytes, 0, image.length);
                    return image;
                });
        heapBytes -= before;
        setSparse(image, false);
    }

    /** Makes an image read from a file, and counts it. */
    void attach(Image image, PagedFile file, long start) {
        if (cache == null) {
            cache = new PageCache();
        }
        image.number = nextNumber();
        image.readFrom(file, start, cache);
        storedCount++;
        heapBytes += image.heapBytes();
    }

    void setNames(Image image, FileNames names) {
        heapBytes -= image.heapBytes();
        image.names = names;
        heapBytes += image.heapBytes();
    }

    void addUser(Stub stub) {
        stub.image.users++;
        noteUse(stub, 1);
    }

    void removeUser(Stub stub) {
        noteUse(stub, -1);
        if (--stub.image.users == 0) {
            free(stub.image);
        }
    }

    void free(Image image) {
        setSparse(image, false);
        heapBytes -= image.heapBytes();
        // A position that is out of date may still refer to the image.
        image.memory = null;
        PagedFile file = image.file;
        if (file == null) {
            return;
        }
        Objects.requireNonNull(cache).forget(image);
        image.detach();
        if (--storedCount == 0) {
            cache = null;
        }
        if (file.equals(spill)) {
            extents.giveBack(image.position, PagedFile.bytesFor(image.length));
            shrinkSpill();
        } else {
            file.close();
        }
    }

    private void noteUse(Stub stub, int sign) {
        Image image = stub.image;
        if (image.memory != null) {
            image.usedWeight += (long) sign * Records.weight(image, stub.offset);
            setSparse(image, 2 * image.usedWeight < image.packedWeight);
        }
    }

    private void setSparse(Image image, boolean sparse) {
        if (image.sparse != sparse) {
            image.sparse = sparse;
            sparseBytes += sparse ? image.length : -image.length;
        }
    }

    TemporaryFile newTemporaryFile() {
        try {
            return new TemporaryFile(folder, opener);
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "cannot make a temporary file in " + folder + ": " + failure, failure);
        }
    }

    private PagedFile spill() {
        if (spill == null) {
            TemporaryFile file = newTemporaryFile();
            spill = new PagedFile(file.name(), file);
        }
        return spill;
    }

    /** Gives the disk back what lies past the last image, such as a write that filled it. */
    private void shrinkSpill() {
        if (extents.end() == 0) {
            if (spill != null) {
                spill.close();
                spill = null;
            }
        } else {
            spill().truncateIfPossible(extents.end());
        }
    }
}
