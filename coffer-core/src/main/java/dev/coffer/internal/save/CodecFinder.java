package dev.coffer.internal.save;

import dev.coffer.internal.platform.Records;
import dev.coffer.save.Codec;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Derives the codec of a type from its declaration, and those of the types within it. */
final class CodecFinder {
    /** {@code Object} stands for any of the others, as in a container with no codec. */
    private static final Set<Class<?>> BUILT_IN =
            Set.of(String.class, UUID.class, BigInteger.class, BigDecimal.class, Object.class);

    private final Map<Class<?>, Codec<?>> known = new HashMap<>();
    private final boolean hasUsersCodec;

    CodecFinder(List<Codec<?>> others) {
        others.forEach(codec -> known.put(codec.type(), codec));
        hasUsersCodec = !others.isEmpty();
    }

    /** Returns the codec for a declared type and its class. */
    Codec<?> find(Type declared, Class<?> type) {
        Codec<?> codec = known.get(type);
        if (codec != null) {
            return codec;
        }
        Class<?> boxed = MethodType.methodType(type).wrap().returnType();
        if (BUILT_IN.contains(type) || MethodType.methodType(boxed).hasWrappers()) {
            return new Codecs.BuiltIn<>(boxed, false);
        }
        if (type.isArray()) {
            return new SequenceCodec(type, find(type.getComponentType(), type.getComponentType()));
        }
        if (type == List.class && declared instanceof ParameterizedType list) {
            Type element = list.getActualTypeArguments()[0];
            return new SequenceCodec(type, find(element, classOf(element)));
        }
        if (type.isEnum()) {
            return new OfEnum(type);
        }
        if (Records.isRecord(type)) {
            return ofRecord(type);
        }
        if (!Records.permittedBy(type).isEmpty()) {
            return ofSealed(type);
        }
        throw new IllegalArgumentException(
                "a "
                        + type.getTypeName()
                        + " needs a codec of its own: use "
                        + MissingCodec.lineFor(type)
                        + ", and for a component pass that after the record's class");
    }

    private Codec<?> ofRecord(Class<?> type) {
        try {
            RecordCodec codec = new RecordCodec(type, hasUsersCodec);
            known.put(type, codec);
            for (Records.Component component : Records.componentsOf(type)) {
                codec.add(component, find(component.genericType(), component.type()));
            }
            return codec;
        } catch (ReflectiveOperationException closed) {
            throw new IllegalArgumentException(
                    "a codec cannot see inside "
                            + type.getName()
                            + ", unless its module opens the package to dev.coffer.core",
                    closed);
        }
    }

    private Codec<?> ofSealed(Class<?> type) {
        OfSealed codec = new OfSealed(type);
        known.put(type, codec);
        for (Class<?> permitted : Records.permittedBy(type)) {
            if (codec.names.contains(permitted.getSimpleName())) {
                throw new IllegalArgumentException(
                        type.getName()
                                + " has two subtypes named "
                                + permitted.getSimpleName()
                                + ", which a save could not tell apart: rename one");
            }
            codec.names.add(permitted.getSimpleName());
            codec.choices.add(find(permitted, permitted));
        }
        return codec;
    }

    private static Class<?> classOf(Type type) {
        Type raw = type instanceof ParameterizedType generic ? generic.getRawType() : type;
        return raw instanceof Class<?> named ? named : Object.class;
    }

    /** Returns the place of a saved name, or of what that was renamed to, among a type's own. */
    private static int placeOf(String saved, List<String> names, Class<?> type, Loading load) {
        int place = names.indexOf(names.contains(saved) ? saved : load.options.newNameOf(saved));
        if (place < 0) {
            throw new Refusal(
                    type.getSimpleName()
                            + " has no \""
                            + saved
                            + "\". Pass LoadOptions.renamed() if that has another name now");
        }
        return place;
    }

    /** A constant is saved as its name. */
    private static final class OfEnum extends DirectCodec<Enum<?>> {
        private final List<Enum<?>> constants = new ArrayList<>();
        private final List<String> names = new ArrayList<>();

        OfEnum(Class<?> type) {
            super(type);
            for (Object constant : type.getEnumConstants()) {
                constants.add((Enum<?>) constant);
                names.add(((Enum<?>) constant).name());
            }
        }

        @Override
        void encode(Enum<?> constant, Encoder out) {
            out.builtIn(constant.name());
        }

        @Override
        Enum<?> decode(Object saved, Loading load) {
            if (saved instanceof String name) {
                return constants.get(placeOf(name, names, type(), load));
            }
            throw Codecs.mismatch(saved, this);
        }
    }

    /** An object of a sealed type is a node with one field, named for its subtype. */
    private static final class OfSealed extends DirectCodec<Object> {
        final List<String> names = new ArrayList<>();
        final List<Codec<?>> choices = new ArrayList<>();

        OfSealed(Class<?> type) {
            super(type);
        }

        @Override
        void encode(Object value, Encoder out) {
            int choice = choiceFor(value);
            out.begin("choice").field(names.get(choice)).cell(value, choices.get(choice));
            out.end();
        }

        @Override
        Object decode(Object saved, Loading load) {
            SavedNode in = Codecs.nodeOf(saved, this).expect("choice");
            Refusal.unless(in.names().size() == 1, "a choice is not one field");
            String name = in.names().get(0);
            return in.get(name, choices.get(placeOf(name, names, type(), load)));
        }

        @Override
        long addTo(long checksum, Object value) {
            return Codecs.add(checksum, value, choices.get(choiceFor(value)));
        }

        private int choiceFor(Object value) {
            int choice = 0;
            while (!choices.get(choice).type().isInstance(value)) {
                choice++;
            }
            return choice;
        }
    }
}
