package dev.coffer.internal.save;

import dev.coffer.Checksum;
import dev.coffer.Restorable;
import dev.coffer.internal.composite.Viewpoint;
import dev.coffer.save.Codec;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes Coffer's own codecs, and reads and sums an object through any codec. */
public final class Codecs {
    // What a container has until it is given a codec.
    public static final Codec<Object> NO_KEY_CODEC = new BuiltIn<>(Object.class, true);
    public static final Codec<Object> NO_CODEC = new BuiltIn<>(Object.class, false);

    /** The kind of the nodes that users' codecs fill. */
    static final String OBJECT_KIND = "object";

    private Codecs() {}

    @SuppressWarnings("unchecked") // A codec is found by the type of its objects.
    public static <T> Codec<T> of(Class<T> type, List<Codec<?>> others) {
        return (Codec<T>) new CodecFinder(others).find(type, type);
    }

    public static <T extends Restorable<T>> Codec<T> ofState(Supplier<T> factory) {
        T sample = Objects.requireNonNull(factory.get(), "the factory returned null");
        sample.release();
        return new OfState<>(sample.getClass(), factory);
    }

    @SuppressWarnings("unchecked") // The elements' codec vouches for them.
    public static <E> Codec<List<E>> listOf(Codec<E> elements) {
        return (Codec<List<E>>) (Codec<?>) new SequenceCodec(List.class, elements);
    }

    /** Does {@link Checksum#addObject} through a codec. */
    public static long add(long checksum, @Nullable Object value, Codec<?> codec) {
        Viewpoint view =
                codec instanceof BuiltIn || codec instanceof OfState ? null : Viewpoint.current();
        if (value == null || view == null) {
            return addAsItIs(checksum, value, codec);
        }
        Object shown = view.enter(value);
        try {
            return addAsItIs(checksum, shown, codec);
        } finally {
            view.leave(value);
        }
    }

    @SuppressWarnings("unchecked") // The codec's own type says so.
    private static long addAsItIs(long checksum, @Nullable Object value, Codec<?> codec) {
        if (value == null || codec instanceof BuiltIn) {
            return Checksum.addObject(checksum, value);
        }
        checkType(value, codec);
        Codec<Object> fitting = (Codec<Object>) codec;
        return fitting instanceof DirectCodec<Object> direct
                ? direct.addTo(checksum, value)
                : Checksum.add(checksum, fitting.checksum(value));
    }

    static void checkType(Object value, Codec<?> codec) {
        if (!codec.type().isInstance(value)) {
            throw new IllegalArgumentException(
                    "the codec for "
                            + codec.type().getTypeName()
                            + " met a "
                            + value.getClass().getTypeName()
                            + ": pass one for a type that covers all the objects");
        }
    }

    @SuppressWarnings("unchecked") // The codec's own type says so.
    static <T> @Nullable T decode(@Nullable Object saved, Codec<T> codec, Loading load) {
        if (saved == null) {
            return null;
        }
        if (load.outside != null) {
            if (saved instanceof Integer index && index >= 0 && index < load.outside.size()) {
                return (T) load.outside.get(index);
            }
            throw Refusal.damaged("an object is missing");
        }
        if (codec instanceof DirectCodec<T> direct && direct.isPlainValue()) {
            load.claim(
                    saved instanceof SavedNode plain
                            ? Loading.OBJECT_BYTES + plain.sharedBytes
                            : 0);
            return direct.decode(saved, load);
        }
        SavedNode node = nodeOf(saved, codec);
        if (node.decoded == null) {
            load.claim(Loading.OBJECT_BYTES);
            node.decoded =
                    codec instanceof DirectCodec<T> direct
                            ? direct.decode(node, load)
                            : codec.read(node.expect(OBJECT_KIND));
        }
        if (!codec.type().isInstance(node.decoded)) {
            throw mismatch(saved, codec);
        }
        return (T) node.decoded;
    }

    /** Returns a saved value as a node, or refuses it. */
    static SavedNode nodeOf(Object saved, Codec<?> codec) {
        if (saved instanceof SavedNode node) {
            return node;
        }
        throw mismatch(saved, codec);
    }

    static Refusal mismatch(Object saved, Codec<?> codec) {
        return new Refusal(
                "an element is saved as "
                        + SavedNode.describe(saved)
                        + (codec.type() == Object.class
                                ? ", and the target has no codec for it: call setCodec as on the"
                                        + " container that was saved"
                                : ", but the target's codec is for " + codec.type().getTypeName()));
    }

    /** The values that the format has a tag for. */
    static final class BuiltIn<T> extends DirectCodec<T> {
        private final boolean isOfKeys;

        BuiltIn(Class<T> type, boolean isOfKeys) {
            super(type);
            this.isOfKeys = isOfKeys;
        }

        @Override
        void encode(T value, Encoder out) {
            if (!out.builtIn(value)) {
                throw new MissingCodec(
                        value instanceof Enum<?> constant
                                ? constant.getDeclaringClass()
                                : value.getClass(),
                        isOfKeys);
            }
        }

        @Override
        @SuppressWarnings("unchecked") // It is an instance of the type.
        T decode(Object saved, Loading load) {
            if (saved instanceof SavedNode
                    || saved instanceof SavedRows
                    || !type().isInstance(saved)) {
                throw mismatch(saved, this);
            }
            return (T) saved;
        }
    }

    private static final class OfState<T extends Restorable<T>> extends DirectCodec<T> {
        private final Supplier<T> factory;

        OfState(Class<?> type, Supplier<T> factory) {
            super(type);
            this.factory = factory;
        }

        @Override
        boolean isPlainValue() {
            return false;
        }

        @Override
        void encode(T value, Encoder out) {
            out.state(value);
        }

        @Override
        T decode(Object saved, Loading load) {
            SavedNode node = nodeOf(saved, this);
            T state = factory.get();
            load.made(state);
            load.states.load(node, state);
            return state;
        }
    }
}
