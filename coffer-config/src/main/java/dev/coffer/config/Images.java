package dev.coffer.config;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A store's images, the temporary file that holds the stored ones, and their pages in memory. */
final class Images {
    private final Path folder;
    final PagedFile.Opener opener;

    private @Nullable PageCache cache;
    private @Nullable PagedFile spill;
    private @Nullable Path spillPath;

    /** The end of each image in the temporary file, by its start. */
    private final TreeMap<Long, Long> extents = new TreeMap<>();

    private int storedCount;
    private long heapBytes;

    Images(Path folder, PagedFile.Opener opener) {
        this.folder = folder;
        this.opener = opener;
    }

    long heapBytes() {
        // A tree's entry with its two boxes.
        return heapBytes + (cache == null ? 0 : PageCache.BYTES) + 88L * extents.size();
    }

    /** Returns the bytes of the temporary file that are in use. */
    long spilledBytes() {
        return extents.entrySet().stream()
                .mapToLong(extent -> extent.getValue() - extent.getKey())
                .sum();
    }

    /** Returns the heap that one more image in a file takes. */
    long bytesToStore() {
        return Image.BYTES + (cache == null ? PageCache.BYTES : 0);
    }

    Image inMemory(byte[] bytes, int width) {
        Image image = new Image(bytes.length, width);
        image.memory = bytes;
        heapBytes += image.heapBytes();
        return image;
    }

    /**
     * Has a stream of at most a length written to the temporary file, and returns its image; or
     * changes nothing.
     */
    Image inSpill(long mostBytes, Function<OutputStream, Image> writer) {
        long start = roomFor(PagedFile.bytesFor(mostBytes));
        try {
            PageWriter out = new PageWriter(spill(), start);
            Image image = writer.apply(out);
            out.close();
            extents.put(start, start + PagedFile.bytesFor(image.length));
            attach(image, spill(), start);
            return image;
        } finally {
            closeSpillIfEmpty();
        }
    }

    /** Moves an image from memory to the temporary file, or throws and leaves it there. */
    void store(Image image) {
        byte[] bytes = Objects.requireNonNull(image.memory);
        long before = image.heapBytes();
        inSpill(
                bytes.length,
                out -> {
                    ((PageWriter) out).write(bytes, 0, bytes.length);
                    return image;
                });
        heapBytes -= before;
    }

    /** Makes an image read from a file, and counts it. */
    void attach(Image image, PagedFile file, long start) {
        if (cache == null) {
            cache = new PageCache();
        }
        image.readFrom(file, start, cache);
        storedCount++;
        heapBytes += image.heapBytes();
    }

    void setNames(Image image, int[] idOfName, int[] nameOfId) {
        heapBytes -= image.heapBytes();
        image.idOfName = idOfName;
        image.nameOfId = nameOfId;
        heapBytes += image.heapBytes();
    }

    void free(Image image) {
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
            extents.remove(image.position);
            closeSpillIfEmpty();
        } else {
            file.close();
        }
    }

    /** Returns the first gap that is large enough, or else the end. */
    private long roomFor(long bytes) {
        long start = 0;
        for (Map.Entry<Long, Long> extent : extents.entrySet()) {
            if (extent.getKey() - start >= bytes) {
                break;
            }
            start = extent.getValue();
        }
        return start;
    }

    private PagedFile spill() {
        if (spill == null) {
            try {
                spillPath = Files.createTempFile(folder, "coffer-config", ".tmp");
                spill = new PagedFile(spillPath.toString(), opener.open(spillPath, "rw"));
            } catch (IOException failure) {
                throw new UncheckedIOException(
                        "cannot make a temporary file in " + folder + ": " + failure, failure);
            }
            // Where an open file can be deleted, not even a crash leaves it behind.
            deleteSpillIfPossible();
        }
        return spill;
    }

    private void closeSpillIfEmpty() {
        if (extents.isEmpty()) {
            if (spill != null) {
                spill.close();
                spill = null;
            }
            deleteSpillIfPossible();
        }
    }

    private void deleteSpillIfPossible() {
        if (spillPath != null && spillPath.toFile().delete()) {
            spillPath = null;
        }
    }
}
