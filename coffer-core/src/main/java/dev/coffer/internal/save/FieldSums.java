package dev.coffer.internal.save;

import dev.coffer.Checksum;
import dev.coffer.Restorable;
import dev.coffer.internal.sums.Sums;
import dev.coffer.save.Codec;
import dev.coffer.save.SaveWriter;
import org.jspecify.annotations.Nullable;

/** Sums what a codec writes. The names of fields do not count. */
public final class FieldSums implements SaveWriter {
    private static final int SUM = 0;
    private static final int DEPTH = 1;

    /** The sum of a length that no text has. */
    private static final long NULL_TEXT = Checksum.add(Checksum.START, -1);

    /** It is of the JDK's own type, so that a thread keeps no class loader alive. */
    private static final ThreadLocal<long[]> STATE = ThreadLocal.withInitial(() -> new long[2]);

    private static final FieldSums WRITER = new FieldSums();

    private FieldSums() {}

    public static <T> long of(Codec<T> codec, T value) {
        long[] state = STATE.get();
        Sums.checkDepth(
                state[DEPTH],
                value,
                "Have its codec write an id or a handle in place of the reference");
        long outer = state[SUM];
        state[SUM] = Checksum.START;
        state[DEPTH]++;
        try {
            codec.write(value, WRITER);
            return state[SUM];
        } finally {
            state[SUM] = outer;
            state[DEPTH]--;
        }
    }

    @Override
    public SaveWriter putBoolean(String name, boolean value) {
        return putLong(name, value ? 1 : 0);
    }

    @Override
    public SaveWriter putInt(String name, int value) {
        return putLong(name, value);
    }

    @Override
    public SaveWriter putLong(String name, long value) {
        long[] state = STATE.get();
        state[SUM] = Checksum.add(state[SUM], value);
        return this;
    }

    @Override
    public SaveWriter putFloat(String name, float value) {
        return putDouble(name, value);
    }

    @Override
    public SaveWriter putDouble(String name, double value) {
        return putLong(name, Double.doubleToLongBits(value));
    }

    @Override
    public SaveWriter putString(String name, @Nullable CharSequence value) {
        return putLong(name, value == null ? NULL_TEXT : Sums.addText(Checksum.START, value));
    }

    @Override
    public <T> SaveWriter put(String name, @Nullable T value, Codec<T> codec) {
        return putLong(name, Codecs.add(Checksum.START, value, codec));
    }

    @Override
    public SaveWriter putPart(String name, Restorable<?> part) {
        return putLong(name, part.checksum());
    }
}
