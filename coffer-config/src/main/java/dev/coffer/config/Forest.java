package dev.coffer.config;

import dev.coffer.memory.Budget;
import dev.coffer.text.StringPool;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** A store's nodes and strings, and every change to them. {@link Housekeeping} pays for them. */
final class Forest {
    final Names names = new Names();

    /** The codes of built nodes' values. It is rebuilt once enough of them are gone. */
    StringPool codes = new StringPool();

    /** Is to the pool what {@link Image#number} is to an image. */
    int codesNumber;

    final Values values;
    final Images images;
    final Housekeeping housekeeping;

    /** Its children are the roots. */
    final Position top;

    /** Moves on when a node is removed, or changes its state. */
    long epoch;

    /** The time for reads until the next change. Changes move it on. */
    int clock;

    /** What the nodes' objects and arrays take. */
    long nodeBytes;

    final ConfigStore store;

    private final PoolMeter valueMeter = new PoolMeter();
    private final Built topNode = new Built(NodeKind.TAG, 0, 0);

    /** About how many bytes of values have lost a user since the pool was rebuilt. */
    private long droppedBytes;

    private int lastSerial;

    @SuppressWarnings("this-escape") // They only keep it.
    Forest(ConfigStore store, Budget budget, Images images) {
        this.store = store;
        this.values = new Values(this);
        this.images = images;
        this.housekeeping = new Housekeeping(this, budget);
        this.top = new Position(this, topNode);
        topNode.setIrregular();
    }

    long bytes() {
        return nodeBytes + images.heapBytes() + names.bytes() + valueMeter.bytesOf(codes);
    }

    /** A change, which may throw a checked exception. */
    interface Change<T, E extends Exception> {
        T make() throws E;
    }

    /** Makes a change that may add names. If it throws, the store has none of them. */
    <T, E extends Exception> T addingNames(Change<T, E> change) throws E {
        housekeeping.checkWritable();
        int kept = names.kept;
        try {
            return change.make();
        } catch (Exception | Error failure) {
            names.kept = kept;
            dropUnusedNames();
            throw failure;
        } finally {
            housekeeping.settle();
        }
    }

    /** Drops the latest names, if they came with changes that did not happen. */
    void dropUnusedNames() {
        if (names.pool.size() > names.kept) {
            int needed = names.kept;
            for (ConfigBuilder builder : housekeeping.builders) {
                needed = Math.max(needed, builder.namesNeeded);
            }
            names.dropFrom(needed);
        }
    }

    /** Returns the reference by which a built node holds a code. */
    int internCode(byte[] code, int from, int to) {
        int small = SmallNumbers.referenceFor(code, from, to);
        if (small != SmallNumbers.NONE) {
            return small;
        }
        try {
            return codes.intern(code, from, to);
        } catch (IllegalArgumentException notUtf8) {
            byte[] widened = Codes.widened(code, from, to);
            return codes.intern(widened, 0, widened.length);
        }
    }

    /** Builds a node and those above it, each by one level. If it is built, this cannot fail. */
    Built built(Position at) {
        if (!(at.anchor() instanceof Built)) {
            ArrayDeque<Position> unbuilt = new ArrayDeque<>();
            for (Position step = at;
                    step.anchor() instanceof Stub;
                    step = Objects.requireNonNull(step.parent)) {
                unbuilt.push(step);
            }
            unbuilt.forEach(step -> build(step, at));
        }
        Node node = at.anchor();
        node.lastUse = clock++;
        return (Built) node;
    }

    /** Does {@link #built}, and makes room for one more attribute or child. */
    Built forWriting(Position at) {
        housekeeping.admit(built(at).growthBytes(), at);
        return (Built) at.anchor();
    }

    /** Turns a stub into a built node, whose children are stubs. Its parent must be built. */
    void build(Position at, Position inUse) {
        if (at.anchor() instanceof Built) {
            return;
        }
        at.check();
        long bytes = 4L * Node.BYTES + (Node.BYTES + 8L) * at.childCount();
        for (int index = 0, count = at.attributeCount(); index < count; index++) {
            bytes += count > Built.FEW ? 24L : 16L;
            bytes += values.codeLength(at.imageOrNull(), at.valueAt(index));
        }
        if (at.kind() == NodeKind.OBJECT) {
            bytes += BuiltObject.orderBytes(at.attributeCount() + at.childCount());
        }
        housekeeping.admit(bytes, inUse);
        Stub stub = (Stub) at.anchor();
        Built built = Built.of(at.kind(), stub.tag(), stub.serial);
        for (int member : at.members(false)) {
            if (member >= 0) {
                byte[] code = at.codeAt(member);
                built.put(at.keyAt(member), internCode(code, 0, code.length));
            } else {
                Position child = at.child(~member);
                built.insertChild(
                        ~member, new Stub(child.tag, child.serial, stub.image, child.offset()));
            }
        }
        if (at.isIrregular()) {
            built.setIrregular();
        }
        built.trim();
        for (int index = 0; index < built.childCount(); index++) {
            count(built.child(index));
        }
        replace(at, built);
        indexIfWorthIt(built);
    }

    /**
     * Does {@link #internCode}, and makes room for one more attribute or child of a node in use.
     */
    int internWithRoom(byte[] code, int from, int to, Built node, Position inUse) {
        StringPool pool;
        int value;
        do {
            // Making room may rebuild the pool, which voids the id.
            pool = codes;
            value = internCode(code, from, to);
            housekeeping.admit(node.growthBytes(), inUse);
        } while (!isCurrent(pool));
        return value;
    }

    /** Sets an attribute of a built node that is in use, so that making room leaves it built. */
    void put(Built node, int key, byte[] code, int from, int to, Position inUse) {
        int value = internWithRoom(code, from, to, node, inUse);
        long before = node.bytes();
        int old = node.put(key, value);
        nodeBytes += node.bytes() - before;
        if (old >= 0) {
            dropValue(old);
            compactValuesIfDue();
        }
    }

    void removeAttribute(Built node, int key) {
        dropValue(node.valueOf(key));
        node.remove(key);
        compactValuesIfDue();
    }

    /** Returns the serial for a child that is about to be inserted. */
    int serialFor(Built parent, int index) {
        if (!parent.isIrregular() && index == parent.childCount()) {
            return index;
        }
        parent.setIrregular();
        lastSerial = Math.decrementExact(lastSerial);
        return lastSerial;
    }

    void insert(Built parent, int index, Node child) {
        long before = parent.bytes();
        parent.insertChild(index, child);
        nodeBytes += parent.bytes() - before;
        count(child);
        indexIfWorthIt(parent);
    }

    /** Inserts a node for the same bytes as a source of this store, unless that is built. */
    boolean share(Position source, Built parent, int index, int tag) {
        if (!(source.anchor() instanceof Stub stub)) {
            return false;
        }
        insert(parent, index, new Stub(tag, serialFor(parent, index), stub.image, source.offset()));
        return true;
    }

    /** Adds a root for a record of an image. The store must have room for one. */
    Position addRoot(Image image, int offset) {
        int index = topNode.childCount();
        insert(topNode, index, new Stub(0, serialFor(topNode, index), image, offset));
        return top.child(index);
    }

    /** Gives back the room of a node's index, which costs only speed. */
    void dropIndex(Built node) {
        nodeBytes -= node.bytes();
        node.dropIndex();
        nodeBytes += node.bytes();
    }

    void trim(Built node) {
        nodeBytes -= node.bytes();
        node.trim();
        nodeBytes += node.bytes();
    }

    /** Removes a subtree whose parent is built. */
    void remove(Position at) {
        Built parent = (Built) Objects.requireNonNull(at.parent).anchor();
        Node node = at.anchor();
        removeChild(parent, at.index());
        drop(node);
        compactValuesIfDue();
        indexIfWorthIt(parent);
    }

    /** Moves a root that no caller holds into a built node, under a tag. */
    void graft(Position root, Built parent, int index, int tag) {
        Node node = root.anchor();
        removeChild(topNode, root.index());
        long before = parent.bytes();
        // The roots have just shifted, and a new one goes last.
        int place = Math.min(index, parent.childCount());
        parent.insertChild(place, node.renamed(tag, serialFor(parent, place)));
        nodeBytes += parent.bytes() - before;
        node.retire();
        indexIfWorthIt(topNode);
        indexIfWorthIt(parent);
    }

    /**
     * Puts a node in place of a subtree whose parent is built. Its children are counted already.
     */
    void replace(Position at, Node fresh) {
        Built parent = (Built) Objects.requireNonNull(at.parent).anchor();
        Node old = at.anchor();
        parent.setChild(at.index(), fresh);
        epoch++;
        count(fresh);
        drop(old);
    }

    /** Visits a node and all that have objects beneath it, parents first. It may retire them. */
    static void forEachNode(Node from, Consumer<Node> action) {
        ArrayDeque<Node> waiting = new ArrayDeque<>(List.of(from));
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            if (node instanceof Built built) {
                for (int index = built.childCount() - 1; index >= 0; index--) {
                    waiting.push(built.child(index));
                }
            }
            action.accept(node);
        }
    }

    /** Returns a node's weight without those of any children that have objects. */
    long ownWeight(Node node) {
        if (node instanceof Stub stub) {
            return Records.weight(stub.image, stub.offset);
        }
        Built built = (Built) node;
        int attributes = built.attributeCount();
        long codeBytes = 0;
        for (int index = 0; index < attributes; index++) {
            codeBytes += values.codeLength(null, built.valueAt(index));
        }
        return Records.ownWeight(attributes, built.childCount(), codeBytes);
    }

    long weightOf(Position at) {
        if (at.anchor() instanceof Stub stub) {
            return Records.weight(stub.image, at.offset());
        }
        long[] weight = {0};
        forEachNode(at.anchor(), node -> weight[0] += ownWeight(node));
        return weight[0];
    }

    /** Rebuilds the pool once what has been dropped pays for the walk that this takes. */
    void compactValuesIfDue() {
        if (2 * droppedBytes > codes.byteCount() + nodeBytes / 8) {
            compactValues();
        }
    }

    void compactValues() {
        if (droppedBytes == 0) {
            return;
        }
        StringPool kept = new StringPool();
        forEachNode(
                topNode,
                node -> {
                    if (node instanceof Built built) {
                        for (int index = 0, count = built.attributeCount();
                                index < count;
                                index++) {
                            int value = built.valueAt(index);
                            if (!SmallNumbers.isOne(value)) {
                                built.setValueAt(index, kept.intern(codes, value));
                            }
                        }
                    }
                });
        kept.trim();
        codes = kept;
        codesNumber = images.nextNumber();
        droppedBytes = 0;
    }

    /** Notes a value that was interned for a change that did not happen. */
    void noteStrayValues() {
        droppedBytes++;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isCurrent(StringPool pool) {
        return pool == codes;
    }

    private void removeChild(Built parent, int index) {
        nodeBytes -= parent.bytes();
        parent.removeChild(index);
        nodeBytes += parent.bytes();
        epoch++;
    }

    /**
     * An index takes only bytes that the budget has to spare, so no change is refused for it. It
     * leaves as many again, or making room would drop it at once.
     */
    private void indexIfWorthIt(Built node) {
        if (node.wantsIndex()
                && bytes() + 2 * IndexedChildren.bytesFor(node.childCount())
                        <= housekeeping.room()) {
            nodeBytes -= node.bytes();
            node.index();
            nodeBytes += node.bytes();
            housekeeping.settle();
        }
    }

    private void count(Node node) {
        nodeBytes += node.bytes();
        node.lastUse = clock++;
        if (node instanceof Stub stub) {
            images.addUser(stub);
        }
    }

    private void drop(Node subtree) {
        forEachNode(
                subtree,
                node -> {
                    nodeBytes -= node.bytes();
                    if (node instanceof Built built) {
                        for (int index = 0, count = built.attributeCount();
                                index < count;
                                index++) {
                            dropValue(built.valueAt(index));
                        }
                    } else if (node instanceof Stub stub) {
                        images.removeUser(stub);
                    }
                    node.retire();
                });
    }

    private void dropValue(int reference) {
        if (!SmallNumbers.isOne(reference)) {
            droppedBytes += codes.byteLength(reference) + Long.BYTES;
        }
    }
}
