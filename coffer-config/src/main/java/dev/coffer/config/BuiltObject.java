package dev.coffer.config;

import dev.coffer.hash.IntIntLinkedMap;
import dev.coffer.memory.ArrayType;
import dev.coffer.sequence.IntList;
import java.util.Arrays;

/** A built JSON object, which also keeps the names of its attributes and children in one order. */
final class BuiltObject extends Built {
    private static final int[] NO_NAMES = {};
    private static final int FIELD_BYTES = 8;
    private static final int MAP_BYTES = 80;

    /** The most that a map takes for each name, which is just after it has doubled. */
    private static final int MAP_BYTES_PER_NAME = 64;

    /** No child has this serial. */
    private static final int ATTRIBUTE = Integer.MAX_VALUE;

    /**
     * An array of names or, once they are too many to scan, a map from each to a child's serial.
     */
    private Object order = NO_NAMES;

    private int count;

    BuiltObject(int tag, int serial) {
        super(NodeKind.OBJECT, tag, serial);
    }

    /** Returns the most that the order of so many members takes once it is trimmed. */
    static long orderBytes(int members) {
        return 2 * MAP_BYTES + (members > FEW ? MAP_BYTES_PER_NAME : 4L) * members;
    }

    /** Returns the names in order, in a new array. */
    int[] names() {
        if (!(order instanceof IntIntLinkedMap map)) {
            return Arrays.copyOf((int[]) order, count);
        }
        IntList names = IntList.withCapacity(count);
        map.forEach((name, serial) -> names.add(name));
        return names.toArray();
    }

    boolean isWide() {
        return order instanceof IntIntLinkedMap;
    }

    /** Returns the index of a wide object's child, or -1. */
    int indexOfTag(int tag) {
        int serial = ((IntIntLinkedMap) order).getOrDefault(tag, ATTRIBUTE);
        return serial == ATTRIBUTE ? -1 : indexOf(serial, Math.max(serial, 0));
    }

    boolean hasMember(int name) {
        return order instanceof IntIntLinkedMap map ? map.containsKey(name) : placeOf(name) >= 0;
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
        if (order instanceof IntIntLinkedMap map) {
            return own + MAP_BYTES + map.storageBytes();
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
            append(key, ATTRIBUTE);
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
        append(child.tag(), child.serial);
        if (index + 1 < childCount()) {
            int next = child(index + 1).tag();
            boolean follows = false;
            for (int name : names()) {
                follows |= name == next;
                if (follows && name != child.tag()) {
                    moveToEnd(name);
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
        if (order instanceof IntIntLinkedMap map) {
            map.setCapacity(count);
        } else if (count < capacity()) {
            order = count == 0 ? NO_NAMES : names();
        }
    }

    private int capacity() {
        return order instanceof IntIntLinkedMap map ? map.capacity() : ((int[]) order).length;
    }

    private void moveToEnd(int name) {
        if (order instanceof IntIntLinkedMap map) {
            map.moveToLast(name);
        } else {
            forget(name);
            ((int[]) order)[count++] = name;
        }
    }

    private void append(int name, int serial) {
        if (order instanceof int[] names && count == names.length) {
            order =
                    count < FEW
                            ? Arrays.copyOf(names, Math.min(Math.max(2 * count, 4), FEW))
                            : mapOf(names);
        }
        if (order instanceof IntIntLinkedMap map) {
            map.put(name, serial);
        } else {
            ((int[]) order)[count] = name;
        }
        count++;
    }

    /** A child that is being added has no name here yet, and must not get its place early. */
    private IntIntLinkedMap mapOf(int[] names) {
        IntIntLinkedMap map = IntIntLinkedMap.withCapacity(2 * names.length);
        Arrays.stream(names).forEach(name -> map.put(name, ATTRIBUTE));
        for (int index = 0, children = childCount(); index < children; index++) {
            if (map.containsKey(child(index).tag())) {
                map.put(child(index).tag(), child(index).serial);
            }
        }
        return map;
    }

    private void forget(int name) {
        if (order instanceof int[] names) {
            int place = placeOf(name);
            System.arraycopy(names, place + 1, names, place, count - place - 1);
        } else {
            ((IntIntLinkedMap) order).remove(name);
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
