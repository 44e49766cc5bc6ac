package dev.coffer.config;

import dev.coffer.text.Text;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
 * ConfigStore}. {@link NodeKind} says how JSON fits into that, and an edit that JSON could not hold
 * throws {@link IllegalArgumentException}.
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
 * takes a scan, except in a JSON object, and {@code equals} and {@code hashCode} the depth. Each
 * child that is returned is a new object.
 *
 * <p>Any number of threads may read, also through the same {@code Config}, while none changes
 * anything in its store.
 */
public final class Config extends Elements {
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

    /** Returns what the node stands for. */
    public NodeKind kind() {
        return position.kind();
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

    /**
     * Returns a new list of the attributes' keys and the children's tags. For a JSON object, these
     * are its keys in order.
     */
    public List<String> memberNames() {
        position.use();
        return IntStream.of(position.members(true))
                .mapToObj(member -> position.forest.names.get(position.nameOf(member)))
                .toList();
    }

    /** Returns the child at an index. */
    public Config child(int index) {
        return new Config(position.child(Objects.checkIndex(index, childCount())));
    }

    /** Returns the first child with a tag, or throws {@link NoSuchElementException}. */
    public Config child(String tag) {
        Config child = childOrNull(tag);
        if (child == null && kind() == NodeKind.OBJECT && has(tag)) {
            throw new NoSuchElementException(
                    "the " + tag + " of " + place() + " is a single value: use get or getInt");
        }
        if (child == null) {
            throw new NoSuchElementException(
                    place() + " has no child [" + tag + "]: use childOrNull if it may be absent");
        }
        return child;
    }

    /** Returns the first child with a tag, or null. */
    public @Nullable Config childOrNull(String tag) {
        position.use();
        int index = position.indexOfTag(position.forest.names.idOf(tag));
        return index < 0 ? null : new Config(position.child(index));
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
        return put(key, isJson() ? JsonRules.stringCode(this, value) : Codes.of(value));
    }

    /** Sets an attribute to plain text, which in JSON is a string, and returns this. */
    public Config set(String key, String text) {
        return set(key, Value.of(text));
    }

    /** Sets an attribute to a number's text, and returns this. */
    public Config set(String key, long number) {
        return putSpelling(key, Long.toString(number));
    }

    /** Sets an attribute to the shortest text that reads back as a number, and returns this. */
    public Config set(String key, double number) {
        if (!Double.isFinite(number) && isJson()) {
            throw JsonRules.refusal(this, "is JSON, which has no number " + number);
        }
        return putSpelling(key, new Text().append(number).toString());
    }

    /**
     * Sets an attribute to {@code yes} or {@code no}, or in JSON to a boolean, and returns this.
     */
    public Config set(String key, boolean flag) {
        return putSpelling(key, isJson() ? Boolean.toString(flag) : flag ? "yes" : "no");
    }

    /** Sets an attribute of a node of JSON to null, and returns this. */
    public Config setNull(String key) {
        if (!isJson()) {
            throw JsonRules.refusal(this, "is no JSON, and has no null: use removeAttribute");
        }
        return put(key, Codes.ofNull());
    }

    /** Removes an attribute, and returns whether it was there. */
    public boolean removeAttribute(String key) {
        Forest forest = position.forest;
        forest.housekeeping.checkWritable();
        if (!has(key)) {
            return false;
        }
        if (kind() == NodeKind.SCALAR) {
            throw JsonRules.refusal(this, "is a single value: remove the node, or use setNull");
        }
        forest.removeAttribute(forest.built(position), forest.names.idOf(key));
        forest.housekeeping.settle();
        return true;
    }

    /** Appends an empty, built child, which in JSON is an object, and returns it. */
    public Config addChild(String tag) {
        return addChild(childCount(), tag);
    }

    /** Appends an empty child in a state, and returns it. */
    public Config addChild(String tag, Residence residence) {
        return adding(
                tag,
                childKind(),
                id ->
                        Edits.movedOrRemoved(
                                Edits.addChild(position, childCount(), id, childKind()),
                                residence));
    }

    /** Inserts an empty, built child before an index, which may be the count, and returns it. */
    public Config addChild(int index, String tag) {
        Objects.checkIndex(index, position.childCount() + 1);
        return adding(tag, childKind(), id -> Edits.addChild(position, index, id, childKind()));
    }

    /** Appends an empty JSON array, and returns it. */
    public Config addArray(String tag) {
        return adding(
                tag,
                NodeKind.ARRAY,
                id -> Edits.addChild(position, childCount(), id, NodeKind.ARRAY));
    }

    /**
     * Appends a null to a JSON array, and returns that element, whose {@code value} you can set.
     */
    public Config addScalar() {
        return adding(NodeKind.ITEM, NodeKind.SCALAR, id -> Edits.addNull(position, id));
    }

    /**
     * Appends a child with a deep copy of any node's contents, and returns it. The source may be of
     * another store, or lie above this node. A packed or stored source of this store is shared
     * until either is written to, which takes constant time.
     */
    public Config addCopy(String tag, Config source) {
        return adding(
                tag,
                source.kind(),
                id -> Edits.addCopy(position, childCount(), id, source.position));
    }

    /**
     * Returns a new tree in this store: this node's contents with another's laid over them, as a
     * mod changes a game's data. Neither of the two changes, and the other may be of any store.
     *
     * <p>JSON follows RFC 7396: objects merge key by key, null removes a key, and anything else
     * replaces what was there. In other trees attributes replace, and a child merges with the one
     * that has its tag and its rank among such. What matches nothing comes last.
     *
     * <p>Only the nodes that merge are built. Packed and stored parts of this store are shared.
     *
     * @throws IllegalArgumentException if the two nodes are of different kinds
     */
    public Config overlaidWith(Config other) {
        return new Config(Overlay.of(position, other.position, null));
    }

    /**
     * Does {@link #overlaidWith(Config)}, but children that have a key, such as {@code id}, merge
     * with those that have the same value for it. So does an array whose elements all have the key,
     * which would otherwise replace the whole array.
     *
     * @throws IllegalArgumentException if only some elements of such an array have the key
     */
    public Config overlaidWith(Config other, String identifyingKey) {
        return new Config(
                Overlay.of(position, other.position, Objects.requireNonNull(identifyingKey)));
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
     * Gives a sink this node's contents: for each node the attributes in the order of {@link
     * #keys}, then the children. A sink learns no kinds, so JSON's values reach it as they are
     * spelt.
     */
    public void writeTo(ConfigSink sink) {
        Walks.replay(position, sink);
    }

    /**
     * Returns whether another node, of any store, is of the same kind, and has equal attributes,
     * and equal children in the same order.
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
                .map(key -> key + "=" + getOrDefault(key, "null"))
                .collect(
                        Collectors.joining(
                                ", ", place() + " {", "} and " + childCount() + " children"));
    }

    private boolean isJson() {
        return kind() != NodeKind.TAG;
    }

    private NodeKind childKind() {
        return isJson() ? NodeKind.OBJECT : NodeKind.TAG;
    }

    private Config putSpelling(String key, String literal) {
        return put(key, literal.getBytes(StandardCharsets.UTF_8));
    }

    private Config put(String key, byte[] code) {
        Forest forest = position.forest;
        byte[] name = Names.encode(key, isJson());
        JsonRules.checkAttribute(this, key);
        return forest.addingNames(
                () -> {
                    Built node = forest.forWriting(position);
                    forest.put(node, forest.names.keep(name), code, 0, code.length, position);
                    return this;
                });
    }

    private Config adding(String tag, NodeKind childKind, IntFunction<Position> addition) {
        Forest forest = position.forest;
        byte[] name = Names.encode(tag, isJson());
        JsonRules.checkChild(this, tag, childKind);
        return new Config(forest.addingNames(() -> addition.apply(forest.names.keep(name))));
    }
}
