package dev.coffer.config;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An attribute's value: parts that are plain text, or translatable text in a <em>domain</em>, the
 * name of a catalogue. It is immutable. No part is empty, and no two plain ones are neighbours.
 */
public final class Value {
    /** The empty text, which has no parts. */
    public static final Value EMPTY = new Value(List.of());

    private final List<Part> parts;

    /** The bytes are kept as ISO 8859-1 characters, so that those which are no UTF-8 survive. */
    private record Part(@Nullable String domain, String raw) {}

    private Value(List<Part> parts) {
        this.parts = parts;
    }

    /** Returns plain text. */
    public static Value of(String text) {
        return EMPTY.plus(null, text);
    }

    /** Returns text that a domain's catalogue may translate. */
    public static Value translatable(String domain, String text) {
        return EMPTY.plus(Objects.requireNonNull(domain, "domain"), text);
    }

    /**
     * Returns this with one more part, which is plain if the domain is null.
     *
     * @throws IllegalArgumentException if the domain or the text holds a lone surrogate
     */
    public Value plus(@Nullable String domain, String text) {
        checkEncodable(text);
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return plus(domain, bytes, 0, bytes.length);
    }

    /**
     * Does the same for a range of bytes. It costs the parts so far; a {@link Builder} does not.
     */
    public Value plus(@Nullable String domain, byte[] text, int from, int to) {
        Builder builder = new Builder();
        parts.forEach(builder::add);
        return builder.add(domain, text, from, to).build();
    }

    /** Returns whether any part is translatable. */
    public boolean isTranslatable() {
        return parts.size() > 1 || (parts.size() == 1 && domain(0) != null);
    }

    /** Returns the number of parts. */
    public int partCount() {
        return parts.size();
    }

    /** Returns a part's domain, or null if it is plain. */
    public @Nullable String domain(int part) {
        return parts.get(part).domain;
    }

    /** Returns a new array of a part's exact bytes. */
    public byte[] bytes(int part) {
        return parts.get(part).raw.getBytes(StandardCharsets.ISO_8859_1);
    }

    String raw(int part) {
        return parts.get(part).raw;
    }

    /** Returns a part's text, with U+FFFD for any bytes that are no UTF-8. */
    public String text(int part) {
        return new String(bytes(part), StandardCharsets.UTF_8);
    }

    /** Returns the whole text, untranslated. */
    public String text() {
        return translate((domain, text) -> text);
    }

    /**
     * Returns the whole text, with each translatable part put through a function of its domain and
     * text.
     */
    public String translate(BinaryOperator<String> catalogue) {
        StringBuilder whole = new StringBuilder();
        for (int part = 0; part < parts.size(); part++) {
            String domain = domain(part);
            whole.append(domain == null ? text(part) : catalogue.apply(domain, text(part)));
        }
        return whole.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Value that && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return parts.hashCode();
    }

    /** Returns {@link #text()}. */
    @Override
    public String toString() {
        return text();
    }

    /** {@code getBytes} would write a question mark instead. */
    static void checkEncodable(String text) {
        for (int index = 0; index < text.length(); ) {
            int codePoint = text.codePointAt(index);
            if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
                throw new IllegalArgumentException(
                        "UTF-8 cannot hold the lone surrogate at index "
                                + index
                                + ": cut text only between whole characters");
            }
            index += Character.charCount(codePoint);
        }
    }

    /** Collects parts. It drops the empty ones, and joins plain neighbours. */
    public static final class Builder {
        private final List<Part> parts = new ArrayList<>();

        /** Text that is yet to be joined to the last part, which is plain. */
        private final StringBuilder plain = new StringBuilder(0);

        /** Makes a builder with no parts. */
        public Builder() {}

        /** Adds a part, which is plain if the domain is null. */
        public Builder add(@Nullable String domain, byte[] text, int from, int to) {
            if (domain != null) {
                checkEncodable(domain);
            }
            add(new Part(domain, new String(text, from, to - from, StandardCharsets.ISO_8859_1)));
            return this;
        }

        /** Returns the value so far. */
        public Value build() {
            joinPlainText();
            return new Value(List.copyOf(parts));
        }

        private void add(Part part) {
            if (part.raw.isEmpty()) {
                return;
            }
            if (part.domain == null && !parts.isEmpty() && last().domain == null) {
                plain.append(part.raw);
            } else {
                joinPlainText();
                parts.add(part);
            }
        }

        private void joinPlainText() {
            if (!plain.isEmpty()) {
                parts.set(parts.size() - 1, new Part(null, last().raw + plain));
                plain.setLength(0);
            }
        }

        private Part last() {
            return parts.get(parts.size() - 1);
        }
    }
}
