package dev.coffer.config;

/** Refuses the edits that would leave a node of JSON with no JSON to write. */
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
