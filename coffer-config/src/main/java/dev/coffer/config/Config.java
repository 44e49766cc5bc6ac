package dev.coffer.config;

import dev.coffer.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One node of a tree: a tag, attributes, and children in order. It comes from a {@link
 * ConfigStore}.
 *
 * <p>A {@code Config} names a position. It stays valid whatever state the tree moves to and however
 * its siblings change, and once its node is removed every use throws {@link IllegalStateException}.
 * Two are equal if they name the same node; {@link #contentEquals} compares what is in them.
 *
 * <p>A node reads the same in each {@link Residence}. Writing to a packed or stored one builds that
 * node and those above it, and nothing else; a copy that shares its storage does not change. A
 * write that a budget refuses changes no contents.
 *
 * <p>Finding, setting or removing an attribute takes O(log n) in the node's attributes, and
 * finding, inserting or removing a child by index at most O(log n) in its children. A child by tag
 * takes a scan, and {@code equals} and {@code hashCode} the depth. Each child that is returned is a
 * new object.
 *
 * <p>Any number of threads may read, also through the same {@code Config}, while none changes
 * anything in its store.
 */
public final class Config extends Attributes {
    Config(Position position) {
        super(position);
    }

    /** Returns the store that holds this tree. */
    public ConfigStore store() {
        return position.forest.store;
    }

    /** Returns the tag, which for a root is empty. */
    public String tag() {
        position.anchor();
        return position.forest.names.get(position.tag);
    }

    /** Returns whether the node still exists. */
    public boolean isLive() {
        return position.isLive();
    }

    /** Returns the parent, or null for a root. */
    public @Nullable Config parent() {
        position.anchor();
        Position parent = Objects.requireNonNull(position.parent);
        return parent.parent == null ? null : new Config(parent);
    }

    @Override
    public String path() {
        return Places.pathOf(position);
    }

    /** Returns the number of children. */
    public int childCount() {
        position.use();
        return position.childCount();
    }

    /** Returns the child at an index. */
    public Config child(int index) {
        return new Config(position.child(Objects.checkIndex(index, childCount())));
    }

    /** Returns the first child with a tag, or throws {@link NoSuchElementException}. */
    public Config child(String tag) {
        Config child = childOrNull(tag);
        if (child == null) {
            throw new NoSuchElementException(
                    place() + " has no child [" + tag + "]: use childOrNull if it may be absent");
        }
        return child;
    }

    /** Returns the first child with a tag, or null. */
    public @Nullable Config childOrNull(String tag) {
        int id = position.forest.names.idOf(tag);
        for (int index = 0, count = childCount(); index < count; index++) {
            if (position.childTag(index) == id) {
                return child(index);
            }
        }
        return null;
    }

    /** Returns a new list of the children. */
    public List<Config> children() {
        return IntStream.range(0, childCount()).mapToObj(this::child).toList();
    }

    /** Returns a new list of the children with a tag. */
    public List<Config> children(String tag) {
        int id = position.forest.names.idOf(tag);
        return IntStream.range(0, childCount())
                .filter(index -> position.childTag(index) == id)
                .mapToObj(this::child)
                .toList();
    }

    /**
     * Returns the nodes beneath this one that a path such as {@code //unit_type[race=elf]} selects,
     * in the order of the document.
     *
     * @throws IllegalArgumentException if the path is malformed; {@link ConfigPath} gives the
     *     syntax
     */
    public List<Config> query(String path) {
        List<Config> found = new ArrayList<>();
        ConfigPath.parse(path).forEachMatch(this, found::add);
        return found;
    }

    /** Sets an attribute, and returns this. */
    public Config set(String key, Value value) {
        Forest forest = position.forest;
        byte[] name = Names.encode(key);
        byte[] code = Codes.of(value);
        return forest.addingNames(
                () -> {
                    Built node = forest.forWriting(position);
                    forest.put(node, forest.names.keep(name), code, 0, code.length, position);
                    return this;
                });
    }

    /** Sets an attribute to plain text, and returns this. */
    public Config set(String key, String text) {
        return set(key, Value.of(text));
    }

    /** Sets an attribute to a number's text, and returns this. */
    public Config set(String key, long number) {
        return set(key, Long.toString(number));
    }

    /** Sets an attribute to the shortest text that reads back as a number, and returns this. */
    public Config set(String key, double number) {
        return set(key, new Text().append(number).toString());
    }

    /** Sets an attribute to {@code yes} or {@code no}, and returns this. */
    public Config set(String key, boolean flag) {
        return set(key, flag ? "yes" : "no");
    }

    /** Removes an attribute, and returns whether it was there. */
    public boolean removeAttribute(String key) {
        Forest forest = position.forest;
        forest.housekeeping.checkWritable();
        if (!has(key)) {
            return false;
        }
        forest.removeAttribute(forest.built(position), forest.names.idOf(key));
        forest.housekeeping.settle();
        return true;
    }

    /** Appends an empty, built child, and returns it. */
    public Config addChild(String tag) {
        return addChild(childCount(), tag);
    }

    /** Appends an empty child in a state, and returns it. */
    public Config addChild(String tag, Residence residence) {
        return adding(
                tag,
                id -> Edits.movedOrRemoved(Edits.addChild(position, childCount(), id), residence));
    }

    /** Inserts an empty, built child before an index, which may be the count, and returns it. */
    public Config addChild(int index, String tag) {
        Objects.checkIndex(index, position.childCount() + 1);
        return adding(tag, id -> Edits.addChild(position, index, id));
    }

    /**
     * Appends a child with a deep copy of any node's contents, and returns it. The source may be of
     * another store, or lie above this node. A packed or stored source of this store is shared
     * until either is written to, which takes constant time.
     */
    public Config addCopy(String tag, Config source) {
        return adding(tag, id -> Edits.addCopy(position, childCount(), id, source.position));
    }

    /** Removes this node and all beneath it. For a root, that unloads the tree. */
    public void remove() {
        Edits.remove(position);
    }

    /** Returns this node's state. A built node's descendants may be in any. */
    public Residence residence() {
        return Moves.residenceOf(position);
    }

    /**
     * Moves this whole subtree to a state, and builds the nodes above it. Under a budget it may
     * step down again later. If it throws, the contents are unchanged, though a subtree that was to
     * be built may be so in part.
     *
     * @throws dev.coffer.memory.BudgetExceededException if the subtree does not fit the budget in
     *     that state
     * @throws java.io.UncheckedIOException if the temporary file cannot be written, as on a full
     *     disk
     */
    public void moveTo(Residence residence) {
        position.forest.housekeeping.checkWritable();
        try {
            Moves.move(position, Objects.requireNonNull(residence, "residence"));
        } finally {
            position.forest.housekeeping.settle();
        }
    }

    /**
     * Writes this node's contents as a store file, for {@link ConfigStore#open}. The file is
     * replaced in one step: if this throws, as on a full disk, the old one is as it was. An
     * interrupt does not stop it. It also deletes what killed saves have left in that folder.
     *
     * <p>The file may be one that a store has open, whose trees keep their contents. On Windows
     * that can take two steps, between which the old file has a name that ends in {@code .old}.
     */
    public void save(Path file) throws IOException {
        StoreFile.write(position, file);
    }

    /**
     * Gives a sink this node's contents: for each node the attributes in the byte order of their
     * keys, then the children.
     */
    public void writeTo(ConfigSink sink) {
        Walks.replay(position, sink);
    }

    /**
     * Returns whether another node, of any store, has equal attributes and equal children in the
     * same order.
     */
    public boolean contentEquals(Config other) {
        return Walks.contentEquals(position, other.position);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Config that) || !position.forest.equals(that.position.forest)) {
            return false;
        }
        Position mine = position;
        Position theirs = that.position;
        while (!mine.equals(theirs)
                && mine.parent != null
                && theirs.parent != null
                && mine.serial == theirs.serial) {
            mine = mine.parent;
            theirs = theirs.parent;
        }
        return mine.equals(theirs);
    }

    @Override
    public int hashCode() {
        // Not zero, or a node would have the hash code of its first child.
        int hash = 1;
        for (Position at = position; at != null; at = at.parent) {
            hash = 1_000_003 * hash + at.serial;
        }
        return hash;
    }

    /** Returns a summary, as {@code /units/unit_type {id=Elvish Archer} and 4 children}. */
    @Override
    public String toString() {
        if (!isLive()) {
            return "a removed [" + position.forest.names.get(position.tag) + "]";
        }
        return keys().stream()
                .map(key -> key + "=" + get(key))
                .collect(
                        Collectors.joining(
                                ", ", place() + " {", "} and " + childCount() + " children"));
    }

    private Config adding(String tag, IntFunction<Position> addition) {
        Forest forest = position.forest;
        byte[] name = Names.encode(tag);
        position.anchor();
        return new Config(forest.addingNames(() -> addition.apply(forest.names.keep(name))));
    }
}
