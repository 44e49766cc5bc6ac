package dev.coffer.internal.save;

import dev.coffer.Checksum;
import dev.coffer.save.Codec;
import dev.coffer.save.SaveReader;
import dev.coffer.save.SaveWriter;

/** One of Coffer's own codecs, which write a whole value and not only the fields of a node. */
abstract class DirectCodec<T> implements Codec<T> {
    private final Class<?> type;

    DirectCodec(Class<?> type) {
        this.type = type;
    }

    abstract void encode(T value, Encoder out);

    /** Turns a saved value that is not null into an object, or refuses it. */
    abstract T decode(Object saved, Loading load);

    /** Returns false if objects must keep their identity. They are then encoded as nodes. */
    boolean isPlainValue() {
        return true;
    }

    /** Where {@link Checksum#addObject} can read an object, this must give the same. */
    long addTo(long checksum, T value) {
        return Checksum.addObject(checksum, value);
    }

    @Override
    public final Class<?> type() {
        return type;
    }

    @Override
    public final void write(T value, SaveWriter out) {
        out.put("value", value, this);
    }

    @Override
    public final T read(SaveReader in) {
        return in.get("value", this);
    }

    @Override
    public final long checksum(T value) {
        return addTo(Checksum.START, value);
    }
}
