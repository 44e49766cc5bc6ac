package dev.coffer.internal.foreign;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.KryoObjectInput;
import com.esotericsoftware.kryo.io.KryoObjectOutput;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.ClosureSerializer;
import java.io.IOException;

/**
 * The containers' default serializer in Kryo 4 and 5. Only Kryo ever loads this class. Kryo's own
 * {@code ExternalizableSerializer} would not do: it gives null to an element that refers back to
 * its container.
 */
public final class KryoForm extends Serializer<Object> {
    /** For Kryo. */
    public KryoForm() {}

    @Override
    public void write(Kryo kryo, Output output, Object container) {
        try {
            Parcel.write(container, new CheckedOutput(kryo, output));
        } catch (IOException failure) {
            throw new KryoException(failure.getMessage(), failure);
        }
    }

    @Override
    public Object read(Kryo kryo, Input input, Class<?> type) {
        try {
            Object container = blank(kryo, type);
            Parcel.read(container, new KryoObjectInput(kryo, input));
            return container;
        } catch (IOException | ReflectiveOperationException failure) {
            throw new KryoException(failure.getMessage(), failure);
        }
    }

    @Override
    public Object copy(Kryo kryo, Object original) {
        try {
            Object container = blank(kryo, original.getClass());
            Parcel.copy(original, container, kryo::copy);
            return container;
        } catch (IOException | ReflectiveOperationException failure) {
            throw new KryoException(failure.getMessage(), failure);
        }
    }

    /** Kryo's own way may be set to skip the constructor. */
    private static Object blank(Kryo kryo, Class<?> type)
            throws IOException, ReflectiveOperationException {
        Parcel.checkPortable(type);
        Object container = type.getConstructor().newInstance();
        kryo.reference(container);
        return container;
    }

    /** Where classes need no registration, Kryo writes a lambda that it can never read. */
    private static final class CheckedOutput extends KryoObjectOutput {
        private final Kryo kryo;

        CheckedOutput(Kryo kryo, Output output) {
            super(kryo, output);
            this.kryo = kryo;
        }

        @Override
        public void writeObject(Object object) throws IOException {
            Class<?> type = object.getClass();
            if (type.isSynthetic() && !(kryo.getSerializer(type) instanceof ClosureSerializer)) {
                throw new KryoException(
                        "a lambda needs Kryo's ClosureSerializer: " + type.getName());
            }
            super.writeObject(object);
        }
    }
}
