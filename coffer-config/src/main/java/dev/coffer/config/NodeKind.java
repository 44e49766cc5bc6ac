package dev.coffer.config;

/** What a {@link Config} stands for, which decides what it may hold. */
public enum NodeKind {
    /** A node of WML, or of a tree that a program has started: attributes, and any children. */
    TAG,

    /**
     * A JSON object. Its objects and arrays are children, whose tags are their keys. Its other
     * members are attributes. No two members have one name, and they keep their order.
     */
    OBJECT,

    /** A JSON array. Each element is a child with the tag {@code item}. It has no attributes. */
    ARRAY,

    /**
     * A JSON string, number, boolean or null that is an array's element, or a whole document. Its
     * one attribute is {@code value}, and it has no children.
     */
    SCALAR;

    /** The tag of an array's elements. */
    static final String ITEM = "item";

    /** The key of a scalar's attribute. */
    static final String VALUE = "value";

    private static final NodeKind[] ALL = values();

    /** The order above is part of the store file's format. */
    @SuppressWarnings("EnumOrdinal")
    int code() {
        return ordinal();
    }

    static NodeKind of(int code) {
        return ALL[code];
    }
}
