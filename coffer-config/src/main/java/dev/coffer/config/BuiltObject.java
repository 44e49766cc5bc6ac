package dev.coffer.config;

import dev.coffer.hash.IntLinkedSet;
import dev.coffer.memory.ArrayType;
import java.util.Arrays;

/** A built JSON object, which also keeps the names of its attributes and children in one order. */
final class BuiltObject extends Built {
    private static final int[] NO_NAMES = {};
    private static final int FIELD_BYTES = 8;
    private static final int SET_BYTES = 72;

    /** The most that a set takes for each name, which is just after it has doubled. */
    private static final int SET_BYTES_PER_NAME = 56;

    /** An array, or an {@link IntLinkedSet} once there are too many names to scan. */
    private Object order = NO_NAMES;

    private int count;

    BuiltObject(int tag, int serial) {
        super(NodeKind.OBJECT, tag, serial);
    }

    /** Returns the most that the order of so many members takes once it is trimmed. */
    static long orderBytes(int members) {
        return 2 * SET_BYTES + (members > FEW ? SET_BYTES_PER_NAME : 4L) * members;
    }

    /** Returns the names in order, in a new array. */
    int[] names() {
        return order instanceof IntLinkedSet set
                ? set.toArray()
                : Arrays.copyOf((int[]) order, count);
    }

    boolean hasMember(int name) {
        return order instanceof IntLinkedSet set ? set.contains(name) : placeOf(name) >= 0;
    }

    @Override
    Node renamed(int tag, int newSerial) {
        BuiltObject built = (BuiltObject) super.renamed(tag, newSerial);
        built.order = order;
        built.count = count;
        return built;
    }

    @Override
    long bytes() {
        long own = super.bytes() + FIELD_BYTES;
        if (order instanceof IntLinkedSet set) {
            return own + SET_BYTES + set.storageBytes();
        }
        return capacity() == 0 ? own : own + ArrayType.INT.bytesFor(capacity());
    }

    @Override
    long growthBytes() {
        return super.growthBytes() + (count < capacity() ? 0 : orderBytes(count + 1));
    }

    @Override
    void retire() {
        super.retire();
        order = NO_NAMES;
        count = 0;
    }

    @Override
    int put(int key, int value) {
        int old = super.put(key, value);
        if (old < 0) {
            append(key);
        }
        return old;
    }

    @Override
    void remove(int key) {
        super.remove(key);
        forget(key);
    }

    @Override
    void insertChild(int index, Node child) {
        super.insertChild(index, child);
        append(child.tag());
        if (index + 1 < childCount()) {
            int next = child(index + 1).tag();
            boolean follows = false;
            for (int name : names()) {
                follows |= name == next;
                if (follows && name != child.tag()) {
                    forget(name);
                    append(name);
                }
            }
        }
    }

    @Override
    void removeChild(int index) {
        forget(child(index).tag());
        super.removeChild(index);
    }

    @Override
    void trim() {
        super.trim();
        if (order instanceof IntLinkedSet set) {
            set.setCapacity(count);
        } else if (count < capacity()) {
            order = count == 0 ? NO_NAMES : names();
        }
    }

    private int capacity() {
        return order instanceof IntLinkedSet set ? set.capacity() : ((int[]) order).length;
    }

    private void append(int name) {
        if (order instanceof int[] names && count == names.length) {
            order =
                    count < FEW
                            ? Arrays.copyOf(names, Math.min(Math.max(2 * count, 4), FEW))
                            : setOf(names);
        }
        if (order instanceof IntLinkedSet set) {
            set.add(name);
        } else {
            ((int[]) order)[count] = name;
        }
        count++;
    }

    private static IntLinkedSet setOf(int[] names) {
        IntLinkedSet set = IntLinkedSet.withCapacity(2 * names.length);
        Arrays.stream(names).forEach(set::add);
        return set;
    }

    private void forget(int name) {
        if (order instanceof int[] names) {
            int place = placeOf(name);
            System.arraycopy(names, place + 1, names, place, count - place - 1);
        } else {
            ((IntLinkedSet) order).remove(name);
        }
        count--;
    }

    private int placeOf(int name) {
        int[] names = (int[]) order;
        int place = count - 1;
        while (place >= 0 && names[place] != name) {
            place--;
        }
        return place;
    }
}
