package dev.coffer.text;

import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.text.Chars;
import java.util.Arrays;

/**
 * The arguments of one use of a {@link TextFormat}, from its {@code args()} to a text's {@code
 * append}. Do not keep it, or pass it to another thread.
 *
 * <p>An argument of the wrong type, or one too many, throws {@link IllegalArgumentException} from
 * {@code add}; one too few throws it from {@code append}. {@code %s} takes any type. Text is not
 * copied until the {@code append}, which throws if it has changed, as a {@link TextSlice} would.
 */
public final class FormatArguments {
    private static final int USED_UP = -1;

    /** The pattern as exceptions give it. */
    private final String quoted;

    private final Literal opening;
    private final FormatField[] fields;

    /**
     * All but the text arguments, which have no bound on their length. It never has to grow. It is
     * in UTF-8 because a block of eight digits is then one store.
     */
    private final Utf8Text line;

    /** The text arguments so far, and the index of the line at which each belongs. */
    private final TextSlice[] texts;

    private final int[] textIndexes;
    private int textCount;
    private int added = USED_UP;

    /** The index of the line at which the argument that is being added starts. */
    private int fieldStart;

    FormatArguments(String pattern, String opening, FormatField[] fields) {
        this.quoted = Chars.quote(pattern, 0, pattern.length());
        this.opening = new Literal(opening);
        this.fields = fields;
        line =
                Utf8Text.fixed(
                        this.opening.room()
                                + Arrays.stream(fields).mapToInt(FormatField::longest).sum());
        line.setName("TextFormat");
        texts = new TextSlice[(int) Arrays.stream(fields).filter(FormatField::takesText).count()];
        Arrays.setAll(texts, index -> new TextSlice());
        textIndexes = new int[texts.length];
    }

    /**
     * Adds the argument of {@code %d}, {@code %x} or {@code %o}, or a code point for {@code %c}.
     */
    public FormatArguments add(int value) {
        FormatField field = nextField();
        if (field.takesCharacter()) {
            line.appendCodePoint(value);
            return endAsText(field);
        }
        return addInteger(field, value, Integer.toUnsignedLong(value), "an int");
    }

    /** Adds the argument of {@code %d}, {@code %x} or {@code %o}. */
    public FormatArguments add(long value) {
        return addInteger(nextField(), value, value, "a long");
    }

    /** Adds the argument of {@code %f}, {@code %e} or {@code %g}, which widen it first. */
    public FormatArguments add(float value) {
        FormatField field = nextField();
        if (field.takesText()) {
            line.append(value);
            return endAsText(field);
        }
        return addFloat(field, value, "a float");
    }

    /** Adds the argument of {@code %f}, {@code %e} or {@code %g}. */
    public FormatArguments add(double value) {
        FormatField field = nextField();
        if (field.takesText()) {
            line.append(value);
            return endAsText(field);
        }
        return addFloat(field, value, "a double");
    }

    /** Adds the argument of {@code %c}. Half of a surrogate pair is refused. */
    public FormatArguments add(char value) {
        FormatField field = nextField();
        checkType(field.takesCharacter() || field.takesText(), "a char");
        line.append(value);
        return endAsText(field);
    }

    /** Adds the argument of {@code %b}. */
    public FormatArguments add(boolean value) {
        FormatField field = nextField();
        checkType(field.takesBoolean() || field.takesText(), "a boolean");
        line.append(value);
        return endAsText(field);
    }

    /**
     * Adds the argument of {@code %s}. It may be the text that is appended to, or a slice of it.
     */
    public FormatArguments add(CharSequence value) {
        FormatField field = nextField();
        checkType(field.takesText(), "text");
        int length = value.length();
        if (field.precision != FormatField.NO_PRECISION && field.precision < length) {
            length = field.precision;
            if (length > 0
                    && Character.isSurrogatePair(value.charAt(length - 1), value.charAt(length))) {
                length--;
            }
        }
        texts[textCount].aim(value, 0, length);
        textIndexes[textCount++] = field.padAround(line, length);
        return endField(field);
    }

    boolean isInUse() {
        return added != USED_UP;
    }

    /** Starts a use. The last one must have ended. */
    FormatArguments restart() {
        line.clear();
        opening.appendTo(line);
        added = 0;
        return this;
    }

    void appendTo(MutableText<?> out) {
        checkInUse();
        try {
            if (added < fields.length) {
                throw wrongCount(added);
            }
            if (textCount == 0 && line.surplus == 0 && line.size() <= out.capacity() - out.size()) {
                out.write(out.extend(line.size()), line, 0, line.size());
            } else {
                encodeInto(out);
            }
        } finally {
            useUp();
        }
    }

    private void encodeInto(MutableText<?> out) {
        // A budget's handler could change a text argument, or these arguments.
        int seen = Guards.stampOf(line);
        long units = measure(out, false);
        if (out.growFor(units) && (Guards.stampOf(line) != seen || measure(out, true) != units)) {
            throw out.sourceChanged();
        }
        int offset = out.size();
        int chars = line.length();
        int from = 0;
        for (int index = 0; index < textCount; index++) {
            TextSlice text = texts[index];
            offset = out.stage(offset, line, from, textIndexes[index]);
            offset = out.stage(offset, text.source(), text.start(), text.end());
            chars += text.end() - text.start();
            from = textIndexes[index];
        }
        offset = out.stage(offset, line, from, line.length());
        if (Guards.stampOf(line) != seen) {
            throw out.sourceChanged();
        }
        out.commit(offset, units, chars);
    }

    /**
     * A growth invalidates the slices of the text that grew, though it leaves their chars alone.
     */
    private long measure(MutableText<?> out, boolean grown) {
        long units = 0;
        int from = 0;
        for (int index = 0; index < textCount; index++) {
            TextSlice text = texts[index];
            if (!text.isValid() && !(grown && out.isThis(text.source()))) {
                throw out.sourceChanged();
            }
            units += out.measure(line, from, textIndexes[index]);
            units += out.measure(text.source(), text.start(), text.end());
            from = textIndexes[index];
        }
        return units + out.measure(line, from, line.length());
    }

    private FormatArguments addInteger(FormatField field, long value, long bits, String type) {
        if (field.takesText()) {
            line.append(value);
            return endAsText(field);
        }
        checkType(field.takesInteger(), type);
        field.writeInteger(line, value, bits);
        return endField(field);
    }

    private FormatArguments addFloat(FormatField field, double value, String type) {
        checkType(field.takesFloat(), type);
        field.writeFloat(line, value);
        return endField(field);
    }

    private FormatArguments endAsText(FormatField field) {
        field.fitAsText(line, fieldStart);
        return endField(field);
    }

    private FormatArguments endField(FormatField field) {
        field.following.appendTo(line);
        added++;
        return this;
    }

    private FormatField nextField() {
        checkInUse();
        if (added == fields.length) {
            useUp();
            throw wrongCount(fields.length + 1);
        }
        fieldStart = line.length();
        return fields[added];
    }

    private void checkType(boolean fits, String type) {
        if (!fits) {
            String field = fields[added].specifier + ", argument " + (added + 1);
            useUp();
            throw new IllegalArgumentException(
                    field
                            + " of "
                            + quoted
                            + ", cannot take "
                            + type
                            + ": add the arguments in the order of the pattern");
        }
    }

    private void checkInUse() {
        if (added == USED_UP) {
            throw new IllegalStateException(
                    "the arguments of " + quoted + " are used up: call args() for each use");
        }
    }

    private IllegalArgumentException wrongCount(int given) {
        return new IllegalArgumentException(
                quoted + " takes " + fields.length + " arguments, not " + given);
    }

    private void useUp() {
        while (textCount > 0) {
            texts[--textCount].clear();
        }
        added = USED_UP;
    }
}
