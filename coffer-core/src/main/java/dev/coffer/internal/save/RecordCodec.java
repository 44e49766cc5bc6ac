package dev.coffer.internal.save;

import dev.coffer.Checksummed;
import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.platform.Records;
import dev.coffer.internal.sums.Accessors;
import dev.coffer.internal.sums.Sums;
import dev.coffer.save.Codec;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The codec of a record: a node with a field for each component, which is never boxed to save. */
final class RecordCodec extends DirectCodec<Object> {
    private final Constructor<?> constructor;

    /** Whether a user's codec may lie within, without which a checksum could not see everything. */
    private final boolean hasUsersCodec;

    private final List<String> names = new ArrayList<>();
    private final List<Component> components = new ArrayList<>();

    private record Component(String name, Class<?> type, MethodHandle reader, Codec<?> codec) {}

    /** The components follow by {@link #add}, since one may be of this very type. */
    RecordCodec(Class<?> type, boolean hasUsersCodec) throws NoSuchMethodException {
        super(type);
        this.hasUsersCodec = hasUsersCodec;
        constructor =
                type.getDeclaredConstructor(
                        Records.componentsOf(type).stream()
                                .map(Records.Component::type)
                                .toArray(Class<?>[]::new));
        Backports.tryToOpen(constructor);
    }

    void add(Records.Component component, Codec<?> codec) throws IllegalAccessException {
        MethodHandle reader = Accessors.readerOf(component);
        names.add(component.name());
        components.add(new Component(component.name(), component.type(), reader, codec));
    }

    @Override
    void encode(Object record, Encoder out) {
        out.begin("record");
        for (int index = 0; index < components.size(); index++) {
            Component component = components.get(index);
            if (component.type.isPrimitive()) {
                put(component, Accessors.bitsIn(component.reader, record), out);
            } else {
                out.field(component.name)
                        .cell(Accessors.objectIn(component.reader, record), component.codec);
            }
        }
        out.end();
    }

    @Override
    Object decode(Object saved, Loading load) {
        SavedNode in = Codecs.nodeOf(saved, this).expect("record");
        int[] sources = Matching.of(in.names(), names, "component", load.options);
        @Nullable Object[] arguments = new Object[sources.length];
        for (int index = 0; index < sources.length; index++) {
            Component component = components.get(index);
            arguments[index] =
                    sources[index] < 0
                            ? Array.get(Array.newInstance(component.type, 1), 0)
                            : read(in, in.names().get(sources[index]), component);
        }
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException refused) {
            if (refused.getCause() instanceof Error error) {
                throw error;
            }
            throw new Refusal(
                    type().getSimpleName() + " refuses a saved value: " + refused.getCause(),
                    refused.getCause());
        } catch (ReflectiveOperationException unexpected) {
            throw new IllegalStateException("its accessors were within reach", unexpected);
        }
    }

    @Override
    long addTo(long checksum, Object record) {
        if (record instanceof Checksummed || !hasUsersCodec) {
            return super.addTo(checksum, record);
        }
        long sum = Sums.addName(checksum, type());
        for (int index = 0; index < components.size(); index++) {
            Component component = components.get(index);
            sum =
                    component.type.isPrimitive()
                            ? Accessors.addPrimitive(sum, component.reader, record)
                            : Codecs.add(
                                    sum,
                                    Accessors.objectIn(component.reader, record),
                                    component.codec);
        }
        return sum;
    }

    private static void put(Component component, long bits, Encoder out) {
        if (component.type == float.class) {
            out.putFloat(component.name, (float) Double.longBitsToDouble(bits));
        } else if (component.type == double.class) {
            out.putDouble(component.name, Double.longBitsToDouble(bits));
        } else if (component.type == boolean.class) {
            out.putBoolean(component.name, bits != 0);
        } else {
            out.putLong(component.name, bits);
        }
    }

    private static @Nullable Object read(SavedNode in, String name, Component component) {
        return switch (component.type.getName()) {
            case "boolean" -> Boolean.valueOf(in.getBoolean(name));
            case "byte" -> Byte.valueOf((byte) in.getInt(name, Byte.MIN_VALUE, Byte.MAX_VALUE));
            case "short" ->
                    Short.valueOf((short) in.getInt(name, Short.MIN_VALUE, Short.MAX_VALUE));
            case "char" -> Character.valueOf((char) in.getInt(name, 0, Character.MAX_VALUE));
            case "int" -> Integer.valueOf(in.getInt(name));
            case "long" -> Long.valueOf(in.getLong(name));
            case "float" -> Float.valueOf(in.getFloat(name));
            case "double" -> Double.valueOf(in.getDouble(name));
            default -> in.getOrNull(name, component.codec);
        };
    }
}
