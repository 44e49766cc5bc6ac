package dev.coffer.save;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;

/** The ways in which other serializers take an object somewhere else. */
enum Carrier {
    JAVA {
        @Override
        Object carry(Object value) throws IOException, ClassNotFoundException {
            return fromJava(toJava(value));
        }
    },
    KRYO {
        @Override
        Object carry(Object value) {
            Output out = new Output(64, -1);
            lenientKryo().writeClassAndObject(out, value);
            return lenientKryo().readClassAndObject(new Input(out.toBytes()));
        }
    },
    KRYO_COPY {
        @Override
        Object carry(Object value) {
            return lenientKryo().copy(value);
        }
    };

    abstract Object carry(Object value) throws IOException, ClassNotFoundException;

    @SuppressWarnings("unchecked") // A cast at the call fails if the class has changed.
    <T> T copyOf(T value) throws IOException, ClassNotFoundException {
        return (T) carry(value);
    }

    static byte[] toJava(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
        }
        return bytes.toByteArray();
    }

    static Object fromJava(byte[] bytes) throws IOException, ClassNotFoundException {
        return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }

    private static Kryo lenientKryo() {
        Kryo kryo = new Kryo();
        kryo.setRegistrationRequired(false);
        kryo.setReferences(true);
        return kryo;
    }
}
