package dev.coffer.config;

import dev.coffer.memory.Budget;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds any number of {@link Config} trees, which share its names and its budget.
 *
 * <p>When the budget is short, the subtrees that were used longest ago step down by themselves:
 * from built to packed, and from packed to stored in a temporary file. So the trees may be many
 * times its limit. Reading never makes anything step up.
 *
 * <p>Any number of threads may read a store's trees, in any state, while none changes the store. A
 * change to one tree can move the others, so it needs the whole store to itself. Changes are the
 * writes to nodes, {@code moveTo}, making or opening a tree, {@link #stepDown}, {@link #close}, and
 * {@link #keyId} of a name that is new to the store.
 *
 * <p>A tree stays until it is {@linkplain Config#remove removed} or the store is closed. A store
 * with nothing stored needs no closing, apart from its charge.
 */
public final class ConfigStore implements AutoCloseable {
    final Forest forest;

    /** Makes a store with no limit. */
    public ConfigStore() {
        this(Budget.root("config"));
    }

    /**
     * Makes a store that charges a budget, and keeps stored subtrees in the system's temporary
     * folder.
     */
    public ConfigStore(Budget budget) {
        this(budget, Path.of(System.getProperty("java.io.tmpdir")));
    }

    /**
     * Makes a store that charges a budget, and keeps stored subtrees in a temporary file in a
     * folder.
     */
    public ConfigStore(Budget budget, Path temporaryFolder) {
        this(budget, temporaryFolder, OpenFile::of);
    }

    @SuppressWarnings("this-escape") // The forest only keeps it.
    ConfigStore(Budget budget, Path temporaryFolder, PagedFile.Opener opener) {
        forest =
                new Forest(
                        this,
                        Objects.requireNonNull(budget, "budget"),
                        new Images(Objects.requireNonNull(temporaryFolder), opener));
    }

    /** Returns whether a file starts as those of {@link Config#save} do. */
    public static boolean isStoreFile(Path file) throws IOException {
        return Files.isRegularFile(file) && StoreFile.hasMagic(file);
    }

    /** Starts an empty, built tree. */
    public Config newRoot() {
        return new Config(Edits.addChild(forest.top, forest.top.childCount(), 0, NodeKind.TAG));
    }

    /** Starts an empty tree in a state. */
    public Config newRoot(Residence residence) {
        return new Config(Edits.movedOrRemoved(newRoot().position, residence));
    }

    /** Makes a tree with a copy of any node's contents, which may be of another store. */
    public Config copyOf(Config source) {
        return new Config(
                forest.addingNames(
                        () ->
                                Edits.addCopy(
                                        forest.top, forest.top.childCount(), 0, source.position)));
    }

    /** Starts a tree for a parser to fill. */
    public ConfigBuilder builder() {
        return new ConfigBuilder(forest, NodeKind.TAG);
    }

    /**
     * Opens a store file as a stored tree. It reads the header and the names now, and the rest when
     * it is asked for. The file stays open, and is never written to, until no subtree lies in it. A
     * path of another file system, such as one inside a jar, is first copied to a temporary file.
     *
     * @throws StoreFileException if it is no store file, or is truncated, damaged or newer. Damage
     *     to a page is found, and thrown, by the read that first needs that page
     */
    public Config open(Path file) throws IOException {
        forest.housekeeping.checkWritable();
        return new Config(StoreFile.open(forest, file));
    }

    /**
     * Does {@link #open(Path)} for a stream, such as a resource in a jar. It copies the stream to a
     * temporary file, and leaves it open. The name is for errors.
     *
     * @throws NoSuchFileException if the stream is null, as {@link Class#getResourceAsStream}'s is
     *     for a missing resource
     */
    public Config open(@Nullable InputStream in, String name) throws IOException {
        forest.housekeeping.checkWritable();
        if (in == null) {
            throw new NoSuchFileException(name, null, "there is no such resource");
        }
        return new Config(StoreFile.open(forest, in, name));
    }

    /**
     * Returns a key's id, which holds for the life of this store. Look-ups by id skip hashing the
     * name. Ids are not consecutive: each carries a hash of its name, by which another store
     * refuses it. A key that the store does not hold yet is added, which is a change.
     */
    public int keyId(String key) {
        byte[] name = Names.encode(key, true);
        int id = forest.names.idOf(key);
        if (id < 0) {
            id =
                    forest.addingNames(
                            () -> {
                                int added = forest.names.keep(name);
                                forest.housekeeping.admit(0, forest.top);
                                return added;
                            });
        }
        return forest.names.keyId(id, key);
    }

    /**
     * Steps down the subtrees that were used longest ago, until so many bytes of heap are free or
     * nothing is left, and returns the bytes freed. Call it from a budget's handler to make room
     * for the budget's other users. It does nothing if this store's own request has called that
     * handler.
     */
    public long stepDown(long bytes) {
        Housekeeping housekeeping = forest.housekeeping;
        if (housekeeping.isBusy() || housekeeping.isClosed() || housekeeping.allSteppedDown) {
            return 0;
        }
        try {
            long freed = housekeeping.stepDown(bytes, 0, forest.top);
            // A handler asks at every refusal, and finding nothing takes a walk of every tree.
            housekeeping.allSteppedDown = freed < bytes;
            return Math.max(freed, 0);
        } finally {
            housekeeping.settle();
        }
    }

    /** Returns the heap that the trees take, with their strings and cached pages. */
    public long heapBytes() {
        return forest.bytes();
    }

    /** Returns the bytes in use in the temporary file. */
    public long temporaryFileBytes() {
        return forest.images.spilledBytes();
    }

    /** Returns the budget that is charged. */
    public Budget budget() {
        return forest.housekeeping.budget();
    }

    /**
     * Removes every tree, closes the files and gives all bytes back to the budget. Closing again
     * does nothing.
     */
    @Override
    public void close() {
        if (!forest.housekeeping.isClosed()) {
            forest.housekeeping.checkWritable();
            while (forest.top.childCount() > 0) {
                forest.remove(forest.top.child(forest.top.childCount() - 1));
            }
            forest.housekeeping.close();
        }
    }
}
