package dev.coffer.benchmarks.traps;

import static dev.coffer.benchmarks.traps.Port.Shape.HASHED;
import static dev.coffer.benchmarks.traps.Port.Shape.HEAP;
import static dev.coffer.benchmarks.traps.Port.Shape.SEQUENCE;
import static dev.coffer.benchmarks.traps.Port.Shape.SORTED;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The classes to compare. A row has the family, the types, and then for each side the class, the
 * method that adds and the one that reads. Renames follow as {@code theirs>ours}.
 */
final class Ports {
    private static final List<String> PRIMITIVES =
            List.of("Byte", "Short", "Char", "Int", "Long", "Float", "Double");
    private static final List<String> KEYS = List.of("Int", "Long", "Object");
    private static final String FASTUTIL = "it.unimi.dsi.fastutil.";
    private static final Map<String, Class<?>> TYPES =
            Map.of(
                    "Byte",
                    byte.class,
                    "Short",
                    short.class,
                    "Char",
                    char.class,
                    "Int",
                    int.class,
                    "Long",
                    long.class,
                    "Float",
                    float.class,
                    "Double",
                    double.class,
                    "Object",
                    Integer.class);

    private final List<Port> all = new ArrayList<>();
    private final String prefix;

    private Ports(String prefix) {
        this.prefix = prefix;
    }

    static List<Port> ofJdk() {
        Ports ports = new Ports("java.util.");
        ports.add(
                SEQUENCE,
                "ArrayList Object",
                "ArrayList add removeLast",
                "sequence.ObjectList add removeLast");
        ports.add(
                SEQUENCE,
                "ArrayList Int",
                "ArrayList add removeLast",
                "sequence.IntList add removeLast");
        for (String type : List.of("Object", "Int")) {
            ports.add(
                    SEQUENCE,
                    "ArrayDeque " + type,
                    "ArrayDeque addLast removeLast",
                    "sequence." + type + "Deque addLast removeLast");
            ports.add(
                    SEQUENCE,
                    "Stack " + type,
                    "Stack add removeLast",
                    "sequence." + type + "Deque addLast removeLast");
            ports.add(
                    SEQUENCE,
                    "LinkedList " + type,
                    "LinkedList add removeLast",
                    "sequence." + type + "Deque addLast removeLast");
            ports.add(
                    HEAP,
                    "PriorityQueue " + type,
                    "PriorityQueue add poll",
                    "ordered." + type + "Heap add removeFirst");
            ports.add(
                    HASHED,
                    "HashSet " + type,
                    "HashSet add contains",
                    "hash." + type + "Set add contains");
            ports.add(
                    SORTED,
                    "TreeSet " + type,
                    "TreeSet add contains",
                    "ordered." + type + "TreeSet add contains");
            for (String value : List.of("Object", "Int")) {
                String types = " " + type + " " + value;
                ports.add(
                        HASHED,
                        "Map" + types,
                        "HashMap put get",
                        "hash." + type + value + "Map put get");
                ports.add(
                        SORTED,
                        "Map" + types,
                        "TreeMap put get",
                        "ordered." + type + value + "TreeMap put get");
            }
        }
        ports.add(
                SORTED,
                "BitSet Int",
                "BitSet set get",
                "sequence.Bits set get",
                "cardinality>count nextSetBit>nextSet nextClearBit>nextClear "
                        + "previousSetBit>previousSet previousClearBit>previousClear length>size");
        return ports.all;
    }

    static List<Port> ofGdx() {
        Ports ports = new Ports("com.badlogic.gdx.utils.");
        String renames = "removeIndex>removeAt first>getFirst peek>getLast pop>removeLast";
        for (String type : PRIMITIVES.subList(0, PRIMITIVES.indexOf("Double"))) {
            ports.add(
                    SEQUENCE,
                    "IntArray " + type,
                    type + "Array add pop",
                    "sequence." + type + "List add removeLast",
                    renames + (type.equals("Char") ? "" : " insert>add"));
        }
        ports.add(
                SEQUENCE,
                "Array Object",
                "Array add pop",
                "sequence.ObjectList add removeLast",
                renames + " insert>add");
        ports.add(
                SEQUENCE,
                "Array Object",
                "SnapshotArray add pop",
                "sequence.ListenerList add removeLast",
                renames);
        ports.add(
                SEQUENCE,
                "Queue Object",
                "Queue addLast removeLast",
                "sequence.ObjectDeque addLast removeLast",
                renames + " last>getLast");
        ports.add(
                SEQUENCE,
                "Queue Long",
                "LongQueue addLast removeLast",
                "sequence.LongDeque addLast removeLast",
                renames + " last>getLast");
        addGdxKeyed(ports);
        return ports.all;
    }

    private static void addGdxKeyed(Ports ports) {
        ports.add(HASHED, "IntSet Int", "IntSet add contains", "hash.IntSet add contains");
        ports.add(
                HASHED,
                "ObjectSet Object",
                "ObjectSet add contains",
                "hash.ObjectSet add contains");
        ports.add(
                HASHED,
                "ObjectMap Object Object",
                "ObjectMap put get",
                "hash.ObjectObjectMap put get");
        ports.add(
                SORTED,
                "ArrayMap Object Object",
                "ArrayMap put get",
                "ordered.ObjectObjectVectorMap put get");
        for (String key : List.of("Int", "Long")) {
            ports.add(
                    HASHED,
                    "IntMap " + key + " Object",
                    key + "Map put get",
                    "hash." + key + "ObjectMap put get");
        }
        for (String types :
                List.of("Int Int", "Int Float", "Object Int", "Object Long", "Object Float")) {
            String name = types.replace(" ", "") + "Map";
            ports.add(
                    HASHED,
                    "IntIntMap " + types,
                    name + " put get",
                    "hash." + name + " put get",
                    "get>getOrDefault");
        }
        ports.add(
                SORTED,
                "Bits Int",
                "Bits set get",
                "sequence.Bits set get",
                "nextSetBit>nextSet nextClearBit>nextClear length>size numBits>size");
    }

    static List<Port> ofFastutil() {
        Ports ports = new Ports(FASTUTIL);
        for (String type : Stream.concat(PRIMITIVES.stream(), Stream.of("Object")).toList()) {
            String renames =
                    "get"
                            + type
                            + ">get remove"
                            + type
                            + ">removeAt rem>removeValue getElements>copyTo"
                            + " addElements>addAll removeElements>removeRange";
            ports.add(
                    SEQUENCE,
                    "IntArrayList " + type,
                    in(type) + "ArrayList add removeLast",
                    "sequence." + type + "List add removeLast",
                    renames);
        }
        for (String type : List.of("Byte", "Short", "Int", "Long", "Float", "Double", "Object")) {
            String renames =
                    "dequeue>removeFirst first>getFirst last>getLast enqueueFirst>addFirst"
                            + " enqueue>";
            ports.add(
                    SEQUENCE,
                    "IntArrayFIFOQueue " + type,
                    in(type) + "ArrayFIFOQueue enqueue dequeue",
                    "sequence." + type + "Deque addLast removeFirst",
                    renames + "addLast");
            if (type.equals("Byte") || type.equals("Short")) {
                continue;
            }
            ports.add(
                    HEAP,
                    "IntHeapPriorityQueue " + type,
                    in(type) + "HeapPriorityQueue enqueue dequeue",
                    "ordered." + type + "Heap add removeFirst",
                    renames + "add");
        }
        KEYS.forEach(ports::addFastutilKeyedBy);
        return ports.all;
    }

    private void addFastutilKeyedBy(String key) {
        add(
                HASHED,
                "IntOpenHashSet " + key,
                in(key) + "OpenHashSet add contains",
                "hash." + key + "Set add contains");
        add(
                SORTED,
                "IntLinkedOpenHashSet " + key,
                in(key) + "LinkedOpenHashSet add contains",
                "hash." + key + "LinkedSet add contains");
        for (String value : List.of("Int", "Object")) {
            add(
                    SORTED,
                    "Int2IntMap " + key + " " + value,
                    in(key) + "2" + value + "LinkedOpenHashMap put get",
                    "hash." + key + value + "LinkedMap put get",
                    "get" + value + ">get remove" + value + ">remove");
        }
        add(
                SORTED,
                "IntRBTreeSet " + key,
                in(key) + "RBTreeSet add contains",
                "ordered." + key + "TreeSet add contains");
        add(
                HASHED,
                "IntArraySet " + key,
                in(key) + "ArraySet add contains",
                "ordered." + key + "VectorSet add contains");
        for (String value : List.of("Int", "Long", "Float", "Double", "Object")) {
            String types = " " + key + " " + value;
            String theirs = in(key) + "2" + value;
            String renames = "get" + value + ">get remove" + value + ">remove";
            add(
                    HASHED,
                    "Int2IntMap" + types,
                    theirs + "OpenHashMap put get",
                    "hash." + key + value + "Map put get",
                    renames);
            if (KEYS.contains(value)) {
                add(
                        SORTED,
                        "Int2IntMap" + types,
                        theirs + "RBTreeMap put get",
                        "ordered." + key + value + "TreeMap put get",
                        renames);
                add(
                        HASHED,
                        "Int2IntMap" + types,
                        theirs + "ArrayMap put get",
                        "ordered." + key + value + "VectorMap put get",
                        renames);
            }
        }
    }

    /** Returns the start of the names of fastutil's classes for a type, with their package. */
    private static String in(String type) {
        return type.toLowerCase(Locale.ROOT) + "s." + type;
    }

    private void add(Port.Shape shape, String head, String theirs, String ours) {
        add(shape, head, theirs, ours, "");
    }

    private void add(Port.Shape shape, String head, String theirs, String ours, String renames) {
        List<String> words = List.of(head.split(" "));
        Map<String, String> names = new HashMap<>();
        Stream.of(renames.split(" "))
                .filter(pair -> !pair.isEmpty())
                .forEach(pair -> names.put(pair.replaceAll(">.*", ""), pair.replaceAll(".*>", "")));
        List<Class<?>> types = words.stream().skip(1).<Class<?>>map(TYPES::get).toList();
        all.add(
                new Port(
                        words.getFirst(),
                        shape,
                        types,
                        side(prefix + theirs),
                        side("dev.coffer." + ours),
                        names));
    }

    private static Side side(String row) {
        List<String> words = List.of(row.split(" "));
        return new Side(words.get(0), words.get(1), words.get(2));
    }
}
