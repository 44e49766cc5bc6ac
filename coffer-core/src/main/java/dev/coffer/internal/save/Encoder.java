package dev.coffer.internal.save;

import dev.coffer.Restorable;
import dev.coffer.Stateful;
import dev.coffer.save.Codec;
import dev.coffer.save.SaveWriter;
import java.lang.ref.SoftReference;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Writes the values of a save. A <em>node</em> is {@link #begin}, named fields and {@link #end}.
 * <em>Rows</em> are {@link #rows}, a {@link #column} for each column, and then the cells row by
 * row.
 */
public final class Encoder extends BlockWriter implements SaveWriter {
    /** Each thread's last encoder, so that its next save makes no garbage. */
    private static final ThreadLocal<@Nullable SoftReference<Encoder>> SPARE = new ThreadLocal<>();

    private States states;

    /** Where objects go if another serializer is to write them. Their cells then hold indexes. */
    private @Nullable List<Object> outside;

    /** If set, it gets the codec of each object that goes outside. */
    @Nullable List<Codec<?>> outsideCodecs;

    private final Numbering names = new Numbering(false);

    /** The objects that were written whole, each with how deep its nodes nest. */
    private final Numbering shared = new Numbering(true);

    private final Appendable chars = new Chars();
    private int depth;

    /** The greatest depth within the shared object that is being written, references followed. */
    private int deepest;

    private Encoder(States states) {
        this.states = states;
    }

    /** Writes a whole save to an {@code OutputStream} or a {@code ByteBuffer}. */
    public static void write(Stateful state, Object sink, States states) {
        write(state, sink, states, null);
    }

    /** Does the same, but adds each object to a list instead of writing it. */
    public static void write(
            Stateful state, Object sink, States states, @Nullable List<Object> outside) {
        Objects.requireNonNull(state, "state");
        SoftReference<Encoder> spare = SPARE.get();
        Encoder out = spare == null ? null : spare.get();
        if (out == null || out.isBusy()) {
            out = new Encoder(states);
            SPARE.set(new SoftReference<>(out));
        }
        out.start(sink);
        out.depth = 0;
        out.states = states;
        out.outside = outside;
        try {
            states.save(state, out);
            out.finish();
        } finally {
            out.names.clear();
            out.shared.clear();
            out.outside = null;
            out.outsideCodecs = null;
            out.letGo();
        }
    }

    /** Starts a field, whose value follows. */
    public Encoder field(String name) {
        int number = names.numberOf(name);
        if (number >= 0) {
            unsigned(Format.FIRST_KNOWN_NAME + (long) number);
        } else {
            names.add(name, 0);
            unsigned(Format.NEW_NAME);
            text(name);
        }
        return this;
    }

    public Encoder begin(String kind) {
        reach(++depth);
        tag(Format.NODE);
        return field(kind);
    }

    public void end() {
        unsigned(Format.END);
        depth--;
    }

    /** Starts a field whose value is rows. */
    public Encoder rows(String name, int count, int columns) {
        field(name).tag(Format.ROWS);
        unsigned(count);
        unsigned(columns);
        return this;
    }

    public Encoder column(String name, CellType type) {
        field(name).tag(type.tag);
        return this;
    }

    /** Writes an object as a cell or a field's value. */
    @SuppressWarnings("unchecked") // The codec's own type says so.
    public void cell(@Nullable Object value, Codec<?> codec) {
        if (value == null) {
            tag(Format.NULL);
            return;
        }
        if (outside != null) {
            whole(Format.INT, outside.size());
            outside.add(value);
            if (outsideCodecs != null) {
                outsideCodecs.add(codec);
            }
            return;
        }
        Codecs.checkType(value, codec);
        Codec<Object> fitting = (Codec<Object>) codec;
        if (fitting instanceof DirectCodec<Object> direct && direct.isPlainValue()) {
            direct.encode(value, this);
        } else {
            share(value, fitting);
        }
    }

    /** Writes an element of an array of any type. */
    public void cellOf(Object array, int index, Codec<?> codec) {
        if (array instanceof int[] ints) {
            cell(ints[index]);
        } else if (array instanceof long[] longs) {
            cell(longs[index]);
        } else if (array instanceof float[] floats) {
            cell(floats[index]);
        } else if (array instanceof double[] doubles) {
            cell(doubles[index]);
        } else if (array instanceof byte[] bytes) {
            cell(bytes[index]);
        } else if (array instanceof short[] shorts) {
            cell(shorts[index]);
        } else if (array instanceof char[] units) {
            cell(units[index]);
        } else if (array instanceof boolean[] flags) {
            tag(flags[index] ? Format.TRUE : Format.FALSE);
        } else {
            cell(((Object[]) array)[index], codec);
        }
    }

    /** Writes a UUID from its halves. */
    public void uuidCell(long high, long low) {
        tag(Format.UUID);
        cell(high);
        cell(low);
    }

    /** Starts a cell of text, and returns what takes exactly so many chars. */
    public Appendable textCell(int length) {
        tag(Format.TEXT);
        unsigned(length);
        return chars;
    }

    @Override
    public Encoder putBoolean(String name, boolean value) {
        field(name).tag(value ? Format.TRUE : Format.FALSE);
        return this;
    }

    @Override
    public Encoder putInt(String name, int value) {
        return putLong(name, value);
    }

    @Override
    public Encoder putLong(String name, long value) {
        field(name).whole(Format.LONG, value);
        return this;
    }

    @Override
    public Encoder putFloat(String name, float value) {
        field(name).tag(Format.FLOAT);
        cell(value);
        return this;
    }

    @Override
    public Encoder putDouble(String name, double value) {
        field(name).tag(Format.DOUBLE);
        cell(value);
        return this;
    }

    @Override
    public Encoder putString(String name, @Nullable CharSequence value) {
        field(name).tag(value == null ? Format.NULL : Format.TEXT);
        if (value != null) {
            text(value);
        }
        return this;
    }

    @Override
    public <T> Encoder put(String name, @Nullable T value, Codec<T> codec) {
        field(name).cell(value, codec);
        return this;
    }

    @Override
    public Encoder putPart(String name, Restorable<?> part) {
        field(name).state(part);
        return this;
    }

    void state(Stateful state) {
        states.save(state, this);
    }

    /** Writes a value that needs no codec, and returns whether it was one. */
    boolean builtIn(Object value) {
        if (value instanceof String string) {
            tag(Format.TEXT);
            text(string);
        } else if (value instanceof Number number) {
            return number(number);
        } else if (value instanceof Boolean flag) {
            tag(flag ? Format.TRUE : Format.FALSE);
        } else if (value instanceof Character unit) {
            whole(Format.CHAR, unit);
        } else if (value instanceof UUID id) {
            uuidCell(id.getMostSignificantBits(), id.getLeastSignificantBits());
        } else {
            return false;
        }
        return true;
    }

    private boolean number(Number number) {
        if (number instanceof Integer || number instanceof Long) {
            whole(number instanceof Integer ? Format.INT : Format.LONG, number.longValue());
        } else if (number instanceof Byte || number instanceof Short) {
            whole(number instanceof Byte ? Format.BYTE : Format.SHORT, number.longValue());
        } else if (number instanceof Float) {
            tag(Format.FLOAT);
            cell(number.floatValue());
        } else if (number instanceof Double) {
            tag(Format.DOUBLE);
            cell(number.doubleValue());
        } else if (number instanceof BigInteger big) {
            tag(Format.BIG_INTEGER);
            digits(big);
        } else if (number instanceof BigDecimal big) {
            whole(Format.BIG_DECIMAL, big.scale());
            digits(big.unscaledValue());
        } else {
            return false;
        }
        return true;
    }

    /** An object gets its number once it is whole, so a circle ends at the limit of depth. */
    private void share(Object value, Codec<Object> codec) {
        int number = shared.numberOf(value);
        if (number >= 0) {
            reach(depth + shared.noteOf(number));
            tag(Format.REFERENCE);
            unsigned(number);
            return;
        }
        int deepestBefore = deepest;
        deepest = depth;
        tag(Format.SHARED);
        if (codec instanceof DirectCodec<Object> direct) {
            direct.encode(value, this);
        } else {
            codec.write(value, begin(Codecs.OBJECT_KIND));
            end();
        }
        shared.add(value, deepest - depth);
        deepest = Math.max(deepest, deepestBefore);
    }

    private void reach(int level) {
        deepest = Math.max(deepest, level);
        if (level > Format.MOST_DEPTH) {
            throw new IllegalArgumentException(
                    "a save met objects nested over "
                            + Format.MOST_DEPTH
                            + " deep, so they may form a circle. Have a codec write an id or a"
                            + " handle in place of the reference");
        }
    }

    private void tag(int tag) {
        cell((byte) tag);
    }

    private void whole(int tag, long value) {
        tag(tag);
        signed(value);
    }

    private void text(CharSequence text) {
        int length = text.length();
        unsigned(length);
        chars(text);
    }

    private void digits(BigInteger number) {
        byte[] digits = number.toByteArray();
        unsigned(digits.length);
        for (byte digit : digits) {
            cell(digit);
        }
    }

    private final class Chars implements Appendable {
        @Override
        public Appendable append(char unit) {
            unsigned(unit);
            return this;
        }

        @Override
        public Appendable append(CharSequence text) {
            return append(text, 0, text.length());
        }

        @Override
        public Appendable append(CharSequence text, int from, int to) {
            for (int index = from; index < to; index++) {
                append(text.charAt(index));
            }
            return this;
        }
    }
}
