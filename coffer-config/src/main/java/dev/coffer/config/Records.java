package dev.coffer.config;

/**
 * Reads the records of an {@link Image} in place; docs/config-file.md gives their layout. A record
 * refers only to earlier ones, so no walk can go round in a circle.
 */
final class Records {
    /**
     * A JSON object with more children can be searched: its tags are in order, or have an index.
     */
    static final int MOST_TAGS_SCANNED = 64;

    private Records() {}

    /**
     * Returns what a node's own record and strings may take at most. A subtree's <em>weight</em> is
     * the sum. A node's own share also covers its place in an irregular parent's table.
     */
    static long ownWeight(int attributes, int children, long codeBytes) {
        return 24 + 16L * attributes + 12L * children + codeBytes;
    }

    /** Returns where a node's kind starts in the first number of its shape, above the count. */
    static int kindShift(int width) {
        return Byte.SIZE * width - 3;
    }

    static NodeKind kind(Image image, int node) {
        int head = image.numberAt(reference(image, node, node));
        return NodeKind.of((head >>> kindShift(image.width)) & 3);
    }

    static int attributeCount(Image image, int node) {
        int count = countIn(image, reference(image, node, node));
        image.require(
                count <= (image.length - node) / image.width,
                "a node has more attributes than bytes");
        return count;
    }

    static int keyAt(Image image, int node, int index) {
        int at = reference(image, node, node) + (index + 1) * image.width;
        int name = image.numberAt(at);
        image.require(
                index == 0 || image.numberAt(at - image.width) < name,
                "a node's keys are out of order");
        return idOf(image, name);
    }

    /** Returns the reference to the value of the attribute at an index. */
    static int valueAt(Image image, int node, int index) {
        int value = image.numberAt(node + (index + 1) * image.width);
        if (value >= image.firstSmallNumber) {
            return value | SmallNumbers.FIRST;
        }
        image.require(value < node, "a record refers to a later one");
        return value;
    }

    /** Returns the reference to a key's value, or -1. */
    static int valueOf(Image image, int node, int key, char[] hints) {
        byte[] memory = image.memory;
        if (memory == null) {
            return storedValueOf(image, node, key);
        }
        // With the width a constant, the compiler has less to do for each read.
        return image.width == 3
                ? packedValueOf(memory, 3, node, key, hints)
                : packedValueOf(memory, 4, node, key, hints);
    }

    /** This process wrote the stream, so nothing needs a check. */
    private static int packedValueOf(byte[] memory, int width, int node, int key, char[] hints) {
        int mask = Image.maskFor(width);
        int shape = Image.numberIn(memory, node, mask);
        int count = Image.numberIn(memory, shape, mask) & ((1 << kindShift(width)) - 1);
        int slot = KeyHints.slotFor(hints, key, shape);
        int index = hints[slot];
        if (index >= count || Image.numberIn(memory, shape + (index + 1) * width, mask) != key) {
            index = search(memory, width, shape + width, count, key);
            if (index < 0) {
                return -1;
            }
            hints[slot] = (char) index;
        }
        int value = Image.numberIn(memory, node + (index + 1) * width, mask);
        return value | (SmallNumbers.FIRST & ((node - 1 - value) >> 31));
    }

    /** Returns a key's index in a shape, or -1. No branch depends on a comparison of keys. */
    private static int search(byte[] memory, int width, int keys, int count, int key) {
        int mask = Image.maskFor(width);
        int low = 0;
        for (int left = count; left > 1; left -= left >>> 1) {
            int half = left >>> 1;
            low +=
                    half
                            & ~((key - Image.numberIn(memory, keys + (low + half) * width, mask))
                                    >> 31);
        }
        return count > 0 && Image.numberIn(memory, keys + low * width, mask) == key ? low : -1;
    }

    private static int storedValueOf(Image image, int node, int key) {
        FileNames names = image.names;
        int name = names == null ? key : names.nameOf(key);
        int shape = reference(image, node, node);
        int low = 0;
        for (int high = countIn(image, shape); low < high; ) {
            int middle = (low + high) >>> 1;
            int found = image.numberAt(shape + (middle + 1) * image.width);
            if (found == name) {
                return valueAt(image, node, middle);
            }
            if (found < name) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return -1;
    }

    static int stringLength(Image image, int string) {
        int length = image.varintAt(string);
        // Only near the end of the stream is it worth a second read to find where the text starts.
        image.require(
                length <= image.length - string - Image.LONGEST_VARINT
                        || length <= image.length - image.afterVarint(string),
                "a string is longer than the stream");
        return length;
    }

    static int weight(Image image, int node) {
        return image.varintAt(weightAt(image, node));
    }

    static int childCount(Image image, int node) {
        int count = image.varintAt(countAt(image, node)) >>> 1;
        image.require(
                count <= (image.length - node) / childBytes(image, node),
                "a node has more children than bytes");
        return count;
    }

    static boolean isIrregular(Image image, int node) {
        // A store file has no serials, whatever it says.
        return (image.varintAt(countAt(image, node)) & 1) != 0 && image.names == null;
    }

    static int child(Image image, int node, int index) {
        return reference(image, childrenAt(image, node) + index * childBytes(image, node), node);
    }

    static int childTag(Image image, int node, int index) {
        return idOf(image, image.numberAt(tagsAt(image, node) + index * tagStep(image, node)));
    }

    /** Returns the index of the first child with a tag, or -1. */
    static int indexOfTag(Image image, int node, int tag) {
        int name = image.names == null ? tag : image.names.nameOf(tag);
        int at = tagsAt(image, node);
        int count = childCount(image, node);
        if (count > MOST_TAGS_SCANNED && kind(image, node) == NodeKind.OBJECT) {
            return searchTags(image, at, count, name);
        }
        int step = tagStep(image, node);
        int scanned = step == 0 ? Math.min(count, 1) : count;
        for (int index = 0; index < scanned; index++, at += step) {
            if (image.numberAt(at) == name) {
                return index;
            }
        }
        return -1;
    }

    private static boolean hasIndex(Image image, int tags, int count) {
        return image.numberAt(tags + count * image.width) != 0;
    }

    private static int orderAt(Image image, int node, int children) {
        int tags = tagsAt(image, node);
        if (children <= MOST_TAGS_SCANNED) {
            return tags + children * image.width;
        }
        return tags + (1 + (hasIndex(image, tags, children) ? 2 : 1) * children) * image.width;
    }

    private static int searchTags(Image image, int tags, int count, int name) {
        boolean indexed = hasIndex(image, tags, count);
        for (int low = 0, high = count; low < high; ) {
            int middle = (low + high) >>> 1;
            int index =
                    indexed ? image.numberAt(tags + (count + 1 + middle) * image.width) : middle;
            image.require(index < count, "an object's index names no child");
            int found = image.numberAt(tags + index * image.width);
            if (found == name) {
                return index;
            }
            if (found < name) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return -1;
    }

    /** Does {@link Position#members} for a JSON object that has attributes. */
    static int[] members(Image image, int node) {
        int attributes = attributeCount(image, node);
        int children = childCount(image, node);
        int[] members = new int[attributes + children];
        int at = orderAt(image, node, children);
        int attribute = -1;
        int child = 0;
        for (int index = 0; index < members.length; index++, at = image.afterVarint(at)) {
            int step = image.varintAt(at) - 1;
            if (step < 0) {
                members[index] = ~child++;
            } else {
                attribute += (step >>> 1) ^ -(step & 1);
                members[index] = attribute;
            }
            image.require(
                    step < 0 ? child <= children : attribute >= 0 && attribute < attributes,
                    "an object's order names no member");
        }
        return members;
    }

    static int childSerial(Image image, int node, int index) {
        return isIrregular(image, node) ? serialAt(image, serialsAt(image, node), index) : index;
    }

    /**
     * Returns the place of an irregular node's child with a serial, or -1. After its children, such
     * a node has their serials, and then their places in the order of those.
     */
    static int indexOf(Image image, int node, int serial) {
        int serials = serialsAt(image, node);
        int high = childCount(image, node);
        int places = serials + high * Integer.BYTES;
        for (int low = 0; low < high; ) {
            int middle = (low + high) >>> 1;
            int place = image.numberAt(places + middle * image.width);
            int found = serialAt(image, serials, place);
            if (found == serial) {
                return place;
            }
            if (found < serial) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return -1;
    }

    /**
     * Throws if a node's children weigh more than it says. So a small file cannot unfold without
     * end.
     */
    static void checkWeight(Image image, int node) {
        int attributes = attributeCount(image, node);
        int children = childCount(image, node);
        long weight = ownWeight(attributes, children, 0);
        for (int index = 0; index < attributes; index++) {
            int value = valueAt(image, node, index);
            weight +=
                    SmallNumbers.isOne(value)
                            ? SmallNumbers.codeLength(value)
                            : stringLength(image, value);
        }
        for (int index = 0; index < children; index++) {
            weight += weight(image, child(image, node, index));
        }
        image.require(weight == weight(image, node), "a node's weight is wrong");
    }

    private static int countIn(Image image, int shape) {
        return image.numberAt(shape) & ((1 << kindShift(image.width)) - 1);
    }

    private static int childBytes(Image image, int node) {
        return kind(image, node) == NodeKind.TAG ? 2 * image.width : image.width;
    }

    /** In JSON the tags are part of the shape, and an array's children have one for all. */
    private static int tagsAt(Image image, int node) {
        return kind(image, node) == NodeKind.TAG
                ? childrenAt(image, node) + image.width
                : reference(image, node, node) + (attributeCount(image, node) + 1) * image.width;
    }

    private static int tagStep(Image image, int node) {
        return kind(image, node) == NodeKind.ARRAY ? 0 : childBytes(image, node);
    }

    private static int weightAt(Image image, int node) {
        return node + (attributeCount(image, node) + 1) * image.width;
    }

    private static int countAt(Image image, int node) {
        return image.afterVarint(weightAt(image, node));
    }

    private static int childrenAt(Image image, int node) {
        return image.afterVarint(countAt(image, node));
    }

    private static int serialsAt(Image image, int node) {
        return childrenAt(image, node) + childCount(image, node) * childBytes(image, node);
    }

    private static int serialAt(Image image, int serials, int index) {
        int at = serials + index * Integer.BYTES;
        return image.byteAt(at)
                | image.byteAt(at + 1) << 8
                | image.byteAt(at + 2) << 16
                | image.byteAt(at + 3) << 24;
    }

    private static int reference(Image image, int at, int node) {
        int target = image.numberAt(at);
        image.require(target < node, "a record refers to a later one");
        return target;
    }

    private static int idOf(Image image, int name) {
        FileNames names = image.names;
        image.require(names == null || name < names.count(), "a name is not in the table");
        return names == null ? name : names.idOf(name);
    }
}
