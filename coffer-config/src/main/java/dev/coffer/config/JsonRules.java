package dev.coffer.config;

import dev.coffer.hash.IntSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Says what each kind of node may hold, and refuses the edits that would break that. */
final class JsonRules {
    private JsonRules() {}

    static void checkAttribute(Config node, String key) {
        NodeKind kind = node.kind();
        if (kind == NodeKind.ARRAY) {
            throw refusal(node, "is an array, which has no keys: use addScalar");
        }
        if (kind == NodeKind.SCALAR && !key.equals(NodeKind.VALUE)) {
            throw refusal(node, "is a single value, whose only key is " + NodeKind.VALUE);
        }
        if (kind == NodeKind.OBJECT && !node.has(key) && hasMember(node.position, key)) {
            throw refusal(node, "has an object or an array under " + key + ": remove that first");
        }
    }

    static void checkChild(Config parent, String tag, NodeKind childKind) {
        NodeKind kind = parent.kind();
        if (kind == NodeKind.TAG) {
            return;
        }
        if (kind == NodeKind.SCALAR) {
            throw refusal(parent, "is a single value, which has no children");
        }
        if (childKind == NodeKind.TAG) {
            throw refusal(parent, "is JSON, and cannot hold a node that is not");
        }
        if (kind == NodeKind.ARRAY && !tag.equals(NodeKind.ITEM)) {
            throw refusal(parent, "is an array, whose children have the tag " + NodeKind.ITEM);
        }
        if (kind == NodeKind.OBJECT && childKind == NodeKind.SCALAR) {
            throw refusal(parent, "is an object, which holds single values as attributes: use set");
        }
        if (kind == NodeKind.OBJECT && hasMember(parent.position, tag)) {
            throw refusal(parent, "already has the key " + tag + ": remove that first");
        }
    }

    /** Returns whether a node from a file is one that edits could have made. */
    static boolean holdFor(Position node) {
        Names names = node.forest.names;
        int[] members = node.members(false);
        IntPredicate allowed =
                switch (node.kind()) {
                    case TAG -> member -> node.nameOf(member) != 0;
                    case OBJECT -> {
                        IntSet seen = new IntSet();
                        yield member -> seen.add(node.nameOf(member)) && suitsObject(node, member);
                    }
                    case ARRAY ->
                            member ->
                                    member < 0
                                            && node.nameOf(member) == names.idOf(NodeKind.ITEM)
                                            && node.child(~member).kind() != NodeKind.TAG;
                    case SCALAR ->
                            member -> member == 0 && node.keyAt(0) == names.idOf(NodeKind.VALUE);
                };
        return (members.length > 0 || node.kind() != NodeKind.SCALAR)
                && IntStream.of(members).allMatch(allowed);
    }

    private static boolean suitsObject(Position object, int member) {
        if (member >= 0) {
            return true;
        }
        NodeKind kind = object.child(~member).kind();
        return (kind == NodeKind.OBJECT || kind == NodeKind.ARRAY)
                && object.indexOfTag(object.childTag(~member)) == ~member;
    }

    /** Returns the code of a value that is to be a JSON string. */
    static byte[] stringCode(Config node, Value value) {
        if (value.isTranslatable()) {
            throw refusal(node, "is JSON, which has no translatable text");
        }
        byte[] text = Names.encode(value.text(), true);
        return Codes.needsQuoting(text, text.length) ? Codes.quoted(text, text.length) : text;
    }

    static IllegalArgumentException refusal(Config node, String reason) {
        return new IllegalArgumentException(node.place() + " " + reason);
    }

    static boolean hasMember(Position object, String name) {
        int id = object.forest.names.idOf(name);
        if (id < 0) {
            return false;
        }
        return object.anchor() instanceof BuiltObject built
                ? built.hasMember(id)
                : object.find(id) >= 0 || object.indexOfTag(id) >= 0;
    }
}
