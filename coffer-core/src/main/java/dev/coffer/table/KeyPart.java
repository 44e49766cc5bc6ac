package dev.coffer.table;

/**
 * One part of an index's key: a {@link Column}, or a column with a rule such as {@link #descending}
 * or {@link ObjectColumn#orderedBy}.
 */
public sealed interface KeyPart permits Column, KeyRule {
    /** Returns this part with its order reversed, for an ordered or grouped index. */
    default KeyPart descending() {
        KeyRule rule = KeyRule.of(this);
        return new KeyRule(rule.column(), !rule.reversed(), rule.comparator(), rule.hashing());
    }
}
