package dev.coffer.config;

import java.util.List;

/**
 * What a tree is made of, and what it costs. Sizes of text are in bytes of UTF-8, untranslated.
 *
 * @param nodes the nodes, with the top one
 * @param attributes the attributes of all nodes
 * @param translatable the values with a translatable part
 * @param depth the most levels beneath the top node
 * @param duplicateSubtrees the nodes whose tag and whole contents equal those of an earlier one
 * @param tags the nodes' tags
 * @param keys the attributes' keys
 * @param values the attributes' values
 * @param heaviest the subtrees with the most text
 * @param states what a copy of the tree takes in a store of its own
 */
public record ConfigProfile(
        long nodes,
        long attributes,
        long translatable,
        int depth,
        long duplicateSubtrees,
        Strings tags,
        Strings keys,
        Strings values,
        List<Subtree> heaviest,
        States states) {

    /**
     * The uses of one kind of string. All but the distinct ones are duplicates, which a store keeps
     * once.
     */
    public record Strings(
            long count,
            long bytes,
            long distinct,
            long distinctBytes,
            List<Use> mostFrequent,
            List<Use> largest) {}

    /** One string, its size, and how often it occurs. */
    public record Use(String text, long bytes, long count) {}

    /** A subtree: the text of its top node's tag and attributes, and that of all its nodes. */
    public record Subtree(String path, long nodes, long ownBytes, long totalBytes) {}

    /** The heap in each {@link Residence}, and the file that the stored state takes. */
    public record States(long builtBytes, long packedBytes, long storedBytes, long fileBytes) {}

    /**
     * Profiles a subtree, with lists of at most a length. It leaves the tree as it is, and needs
     * the heap for a built copy and for each distinct string, which no budget is charged for.
     */
    public static ConfigProfile of(Config top, int listLength) {
        if (listLength < 0) {
            throw new IllegalArgumentException(
                    "a list's length must not be negative: " + listLength);
        }
        Profiler profiler = new Profiler(listLength);
        top.writeTo(profiler);
        return profiler.finish(statesOf(top));
    }

    private static States statesOf(Config top) {
        try (ConfigStore store = new ConfigStore()) {
            Config copy = store.copyOf(top);
            copy.moveTo(Residence.BUILT);
            long built = store.heapBytes();
            copy.moveTo(Residence.PACKED);
            long packed = store.heapBytes();
            copy.moveTo(Residence.STORED);
            return new States(built, packed, store.heapBytes(), store.temporaryFileBytes());
        }
    }
}
