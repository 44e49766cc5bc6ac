package dev.coffer.config;

/**
 * Reads the records of an {@link Image} in place; docs/config-file.md gives their layout. A record
 * refers only to earlier ones, so no walk can go round in a circle.
 */
final class Records {
    private Records() {}

    /**
     * Returns what a node's own record and strings may take at most. A subtree's <em>weight</em> is
     * the sum. A node's own share also covers its place in an irregular parent's table.
     */
    static long ownWeight(int attributes, int children, long codeBytes) {
        return 24 + 16L * attributes + 12L * children + codeBytes;
    }

    static int attributeCount(Image image, int node) {
        int shape = reference(image, node, node);
        int count = image.numberAt(shape);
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

    /** Returns the string record of the attribute at an index. */
    static int valueAt(Image image, int node, int index) {
        return reference(image, node + (index + 1) * image.width, node);
    }

    /** Returns the string record of a key's value, or -1. */
    static int valueOf(Image image, int node, int key) {
        FileNames names = image.names;
        int name = names == null ? key : names.nameOf(key);
        int shape = reference(image, node, node);
        int low = 0;
        for (int high = image.numberAt(shape); low < high; ) {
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
                count <= (image.length - node) / (2 * image.width),
                "a node has more children than bytes");
        return count;
    }

    static boolean isIrregular(Image image, int node) {
        // A store file has no serials, whatever it says.
        return (image.varintAt(countAt(image, node)) & 1) != 0 && image.names == null;
    }

    static int child(Image image, int node, int index) {
        return reference(image, childrenAt(image, node) + 2 * index * image.width, node);
    }

    static int childTag(Image image, int node, int index) {
        return idOf(image, image.numberAt(childrenAt(image, node) + (2 * index + 1) * image.width));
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
            weight += stringLength(image, valueAt(image, node, index));
        }
        for (int index = 0; index < children; index++) {
            weight += weight(image, child(image, node, index));
        }
        image.require(weight == weight(image, node), "a node's weight is wrong");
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
        return childrenAt(image, node) + 2 * childCount(image, node) * image.width;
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
