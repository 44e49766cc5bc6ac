package dev.coffer.internal.save;

import dev.coffer.save.Codec;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One column of {@link SavedRows}. The caller has checked its type, and reads only as that. */
public final class SavedColumn {
    public final String name;
    public final CellType type;
    public final int count;

    private final Loading load;
    private final SavedRows rows;
    private final @Nullable Object[] objects;
    private @Nullable ByteBuffer numbers;

    // In the bytes of the numbers, or among the objects.
    private final int start;
    private final int stride;

    SavedColumn(SavedRows rows, String name, CellType type, int start, int stride) {
        this.name = name;
        this.type = type;
        this.count = rows.count;
        this.load = rows.load;
        this.rows = rows;
        this.objects = rows.objects;
        this.start = start;
        this.stride = stride;
    }

    /** Returns this, or throws if it is of another type than the target's. */
    public SavedColumn as(CellType expected) {
        if (type != expected) {
            throw new Refusal(
                    "\"" + name + "\" is saved as " + type + ", but the target has " + expected);
        }
        return this;
    }

    public byte byteAt(int row) {
        return numbers().get(start + row * stride);
    }

    public short shortAt(int row) {
        return numbers().getShort(start + row * stride);
    }

    public char charAt(int row) {
        return numbers().getChar(start + row * stride);
    }

    public int intAt(int row) {
        return numbers().getInt(start + row * stride);
    }

    public long longAt(int row) {
        return numbers().getLong(start + row * stride);
    }

    public float floatAt(int row) {
        return numbers().getFloat(start + row * stride);
    }

    public double doubleAt(int row) {
        return numbers().getDouble(start + row * stride);
    }

    /** Returns an object, which may be null. The container's codec vouches for its type. */
    @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"})
    public <T extends @Nullable Object> T objectAt(int row, Codec<?> codec) {
        return (T) Codecs.decode(valueAt(row), codec, load);
    }

    /** Does {@link #objectAt} where null is refused. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <T> T keyAt(int row, Codec<?> codec) {
        Object key = Codecs.decode(valueAt(row), codec, load);
        if (key == null) {
            throw Refusal.damaged("a " + name + " is null");
        }
        return (T) key;
    }

    /** Returns a cell as it was saved: a boxed number, another plain value or a node. */
    public @Nullable Object valueAt(int row) {
        return switch (type) {
            case BYTE -> Byte.valueOf(byteAt(row));
            case SHORT -> Short.valueOf(shortAt(row));
            case CHAR -> Character.valueOf(charAt(row));
            case INT -> Integer.valueOf(intAt(row));
            case LONG -> Long.valueOf(longAt(row));
            case FLOAT -> Float.valueOf(floatAt(row));
            case DOUBLE -> Double.valueOf(doubleAt(row));
            case OBJECT -> objects[start + row * stride];
        };
    }

    /** Returns all cells in a new array of this type. */
    public Object toArray(Codec<?> codec) {
        load.claim((long) count * Math.max(type.bytes, Integer.BYTES));
        Object array = type.newArray(count);
        copyTo(array, codec);
        return array;
    }

    /** Copies all cells to the start of an array of this type, which is a primitive. */
    public void copyTo(Object array) {
        copyTo(array, Codecs.NO_CODEC);
    }

    /** Copies all cells to the start of an array of this type. */
    public void copyTo(Object array, Codec<?> codec) {
        if (type == CellType.OBJECT) {
            for (int row = 0; row < count; row++) {
                ((@Nullable Object[]) array)[row] = Codecs.decode(valueAt(row), codec, load);
            }
        } else if (stride == type.bytes) {
            rows.numbers.fork().get(type, array, count);
        } else {
            pickNumbers(array);
        }
    }

    /** Returns the {@code int} of a row, which must be below a bound and not yet seen. */
    public int unseenAt(int row, boolean[] seen) {
        int index = intAt(row);
        if (index < 0 || index >= seen.length || seen[index]) {
            throw Refusal.damaged("a " + name + " is out of range, or comes twice");
        }
        seen[index] = true;
        return index;
    }

    private void pickNumbers(Object array) {
        ByteBuffer cells = numbers();
        for (int row = 0, at = start; row < count; row++, at += stride) {
            switch (type) {
                case BYTE -> ((byte[]) array)[row] = cells.get(at);
                case SHORT -> ((short[]) array)[row] = cells.getShort(at);
                case CHAR -> ((char[]) array)[row] = cells.getChar(at);
                case INT -> ((int[]) array)[row] = cells.getInt(at);
                case LONG -> ((long[]) array)[row] = cells.getLong(at);
                case FLOAT -> ((float[]) array)[row] = cells.getFloat(at);
                case DOUBLE -> ((double[]) array)[row] = cells.getDouble(at);
                case OBJECT -> throw new AssertionError("an object has no fixed width");
            }
        }
    }

    /** Rows that are read only in bulk are never joined. */
    private ByteBuffer numbers() {
        if (numbers == null) {
            numbers = rows.joined();
        }
        return numbers;
    }
}
