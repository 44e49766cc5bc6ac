package dev.coffer.config;

/** What JSON calls an attribute's value. Every value of a {@link NodeKind#TAG} is a string. */
public enum ValueKind {
    /** Text, even if it spells a number. */
    STRING,

    /** A number, whose text is as it was spelt. */
    NUMBER,

    /** {@code true} or {@code false}. */
    BOOLEAN,

    /** {@code null}. The getters treat it as they treat an absent key. */
    NULL
}
