package dev.coffer.internal.save;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Turns the body of a save into a tree of {@link SavedNode}s, {@link SavedRows} and plain values.
 * It checks each count against the bytes that are left, and claims memory before it allocates.
 */
public final class Parser {
    private static final int FIELD_BYTES = 12;

    /** From so many chars on, one copy of them all is worth its set-up. */
    private static final int LONG_TEXT = 32;

    private final Body in;
    private final Loading load;
    private final List<String> names = new ArrayList<>();
    private final List<Shared> shared = new ArrayList<>();
    private int depth;

    // Within the shared object that is being read, with references followed.
    private int deepest;
    private long referencedBytes;
    private int sharedDepth;

    /** An object that may be referred to, and how deep it would be if written out. */
    private record Shared(SavedNode value, int height) {}

    private Parser(Body in, Loading load) {
        this.in = in;
        this.load = load;
    }

    public static SavedNode parse(Body body, Loading load) {
        try {
            if (new Parser(body, load).value(body.get()) instanceof SavedNode node
                    && body.remaining() == 0) {
                return node;
            }
            throw Refusal.damaged("it is not one node");
        } catch (BufferUnderflowException end) {
            throw Refusal.damaged("a value runs past its end");
        }
    }

    /** Reads any value but rows, which can only be a field. */
    private @Nullable Object value(int tag) {
        if (tag >= Format.NULL && tag <= Format.TRUE) {
            return tag == Format.NULL ? null : Boolean.valueOf(tag == Format.TRUE);
        }
        load.claim(tag < Format.NODE ? Loading.OBJECT_BYTES / 2 : 2 * Loading.OBJECT_BYTES);
        return switch (tag) {
            case Format.TEXT -> text();
            case Format.UUID -> new UUID(in.getLong(), in.getLong());
            case Format.NODE -> node();
            case Format.SHARED -> shared();
            case Format.REFERENCE -> reference();
            case Format.CHAR -> Character.valueOf((char) signed(0, Character.MAX_VALUE));
            default -> number(tag);
        };
    }

    private Number number(int tag) {
        return switch (tag) {
            case Format.BYTE -> Byte.valueOf((byte) signed(Byte.MIN_VALUE, Byte.MAX_VALUE));
            case Format.SHORT -> Short.valueOf((short) signed(Short.MIN_VALUE, Short.MAX_VALUE));
            case Format.INT -> Integer.valueOf((int) signed(Integer.MIN_VALUE, Integer.MAX_VALUE));
            case Format.LONG -> Long.valueOf(signed(Long.MIN_VALUE, Long.MAX_VALUE));
            case Format.FLOAT -> Float.valueOf(Float.intBitsToFloat(in.getInt()));
            case Format.DOUBLE -> Double.valueOf(Double.longBitsToDouble(in.getLong()));
            case Format.BIG_INTEGER -> digits();
            case Format.BIG_DECIMAL -> {
                int scale = (int) signed(Integer.MIN_VALUE, Integer.MAX_VALUE);
                yield new BigDecimal(digits(), scale);
            }
            default -> throw Refusal.damaged("a value has no known type");
        };
    }

    private SavedNode node() {
        reach(++depth);
        SavedNode node = new SavedNode(load, name(unsigned()));
        for (long code = unsigned(); code != Format.END; code = unsigned()) {
            load.claim(FIELD_BYTES);
            String name = name(code);
            int tag = in.get();
            node.add(name, tag == Format.ROWS ? rows() : value(tag));
        }
        depth--;
        return node;
    }

    private SavedRows rows() {
        int count = count(1);
        int width = count(2);
        Refusal.unless(width > 0, "rows have no column");
        load.claim((long) width * 2 * Loading.OBJECT_BYTES);
        String[] titles = new String[width];
        CellType[] types = new CellType[width];
        long stride = 0;
        int objects = 0;
        for (int column = 0; column < width; column++) {
            titles[column] = name(unsigned());
            types[column] = CellType.withTag(in.get());
            stride += types[column].bytes;
            objects += types[column] == CellType.OBJECT ? 1 : 0;
        }
        Refusal.unless(
                count == 0 || stride + objects <= in.remaining() / count, "rows run past its end");
        if (objects > 0) {
            return mixedRows(count, titles, types, (int) stride, objects);
        }
        Body start = in.fork();
        in.skip(count * (int) stride);
        return new SavedRows(load, count, titles, types, start, new Object[0]);
    }

    private SavedRows mixedRows(
            int count, String[] titles, CellType[] types, int stride, int objectColumns) {
        load.claim((long) count * (stride + (long) objectColumns * Integer.BYTES));
        byte[] numbers = new byte[count * stride];
        @Nullable Object[] objects = new Object[count * objectColumns];
        for (int row = 0, at = 0, next = 0; row < count; row++) {
            for (CellType type : types) {
                if (type == CellType.OBJECT) {
                    objects[next++] = value(in.get());
                } else {
                    long bits = in.getBits(type.bytes);
                    for (int end = at + type.bytes; at < end; bits >>>= Byte.SIZE) {
                        numbers[at++] = (byte) bits;
                    }
                }
            }
        }
        return new SavedRows(load, count, titles, types, Body.of(numbers, numbers.length), objects);
    }

    private SavedNode shared() {
        int leftBefore = in.remaining();
        int deepestBefore = deepest;
        long referencedBefore = referencedBytes;
        deepest = depth;
        sharedDepth++;
        Refusal.unless(in.get() == Format.NODE, "a plain value is shared");
        SavedNode value = node();
        sharedDepth--;
        value.sharedBytes = leftBefore - in.remaining() + referencedBytes - referencedBefore;
        shared.add(new Shared(value, deepest - depth));
        deepest = Math.max(deepest, deepestBefore);
        return value;
    }

    /** References to objects full of references could make hashing or summing take for ever. */
    private SavedNode reference() {
        long number = unsigned();
        Refusal.unless(number >= 0 && number < shared.size(), "a reference leads nowhere");
        Shared target = shared.get((int) number);
        reach(depth + target.height);
        if (sharedDepth > 0) {
            load.claim(target.value.sharedBytes / Long.BYTES);
            referencedBytes += target.value.sharedBytes;
        }
        return target.value;
    }

    private void reach(int level) {
        deepest = Math.max(deepest, level);
        Refusal.unless(level <= Format.MOST_DEPTH, "its values nest too deep");
    }

    private String name(long code) {
        if (code == Format.NEW_NAME) {
            load.claim(Loading.OBJECT_BYTES);
            names.add(text());
            return names.get(names.size() - 1);
        }
        long number = code - Format.FIRST_KNOWN_NAME;
        Refusal.unless(number >= 0 && number < names.size(), "a name is unknown");
        return names.get((int) number);
    }

    private String text() {
        int length = count(1);
        load.claim(Loading.OBJECT_BYTES / 2 + 2L * length);
        String ascii = length < LONG_TEXT ? null : in.getAscii(length);
        if (ascii != null) {
            return ascii;
        }
        char[] units = new char[length];
        for (int index = 0; index < length; index++) {
            long unit = unsigned();
            Refusal.unless(unit == (char) unit, "text holds what is no char");
            units[index] = (char) unit;
        }
        return new String(units);
    }

    private BigInteger digits() {
        int length = count(1);
        Refusal.unless(length > 0 && length < 1 << 28, "a big number has an impossible length");
        load.claim(Loading.OBJECT_BYTES + 2L * length);
        byte[] digits = new byte[length];
        in.get(CellType.BYTE, digits, length);
        return new BigInteger(digits);
    }

    /** Reads the number of things that follow, each of at least so many bytes. */
    private int count(int leastBytes) {
        long count = unsigned();
        Refusal.unless(
                count >= 0 && count <= in.remaining() / leastBytes, "a count runs past its end");
        return (int) count;
    }

    private long signed(long least, long most) {
        long folded = unsigned();
        long value = folded >>> 1 ^ -(folded & 1);
        Refusal.unless(value >= least && value <= most, "a number does not fit its type");
        return value;
    }

    private long unsigned() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            byte next = in.get();
            value |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw Refusal.damaged("a number has too many bytes");
    }
}
