package dev.coffer.internal.save;

import dev.coffer.Checksum;
import dev.coffer.Checksummed;
import dev.coffer.save.Codec;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The codec of a record: a node with a field for each component, which is never boxed to save. */
final class RecordCodec extends DirectCodec<Object> {
    private final Constructor<?> constructor;

    /** Whether a user's codec may lie within, without which a checksum could not see everything. */
    private final boolean hasUsersCodec;

    private final long nameCode;
    private final List<String> names = new ArrayList<>();
    private final List<Component> components = new ArrayList<>();

    /** Its reader takes the record, and gives a long, a double or an object. */
    private record Component(String name, Class<?> type, MethodHandle reader, Codec<?> codec) {
        boolean isFloating() {
            return type == float.class || type == double.class;
        }
    }

    /** The components follow by {@link #add}, since one may be of this very type. */
    RecordCodec(Class<?> type, boolean hasUsersCodec) throws NoSuchMethodException {
        super(type);
        this.hasUsersCodec = hasUsersCodec;
        nameCode = type.getSimpleName().hashCode();
        constructor =
                type.getDeclaredConstructor(
                        Stream.of(type.getRecordComponents())
                                .map(RecordComponent::getType)
                                .toArray(Class<?>[]::new));
        constructor.trySetAccessible();
    }

    void add(RecordComponent component, Codec<?> codec) throws IllegalAccessException {
        Class<?> type = component.getType();
        Class<?> wide = type == float.class || type == double.class ? double.class : long.class;
        Method accessor = component.getAccessor();
        // If this is refused, so is the next step.
        accessor.trySetAccessible();
        MethodHandle reader =
                MethodHandles.explicitCastArguments(
                        MethodHandles.lookup().unreflect(accessor),
                        MethodType.methodType(
                                type.isPrimitive() ? wide : Object.class, Object.class));
        names.add(component.getName());
        components.add(new Component(component.getName(), type, reader, codec));
    }

    @Override
    void encode(Object record, Encoder out) {
        out.begin("record");
        for (int index = 0; index < components.size(); index++) {
            Component component = components.get(index);
            if (!component.type.isPrimitive()) {
                out.field(component.name).cell(objectIn(record, component), component.codec);
            } else if (component.type == float.class) {
                out.putFloat(
                        component.name, (float) Double.longBitsToDouble(bitsIn(record, component)));
            } else if (component.type == double.class) {
                out.putDouble(component.name, Double.longBitsToDouble(bitsIn(record, component)));
            } else if (component.type == boolean.class) {
                out.putBoolean(component.name, bitsIn(record, component) != 0);
            } else {
                out.putLong(component.name, bitsIn(record, component));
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
        long sum = Checksum.add(checksum, nameCode);
        for (int index = 0; index < components.size(); index++) {
            Component component = components.get(index);
            if (!component.type.isPrimitive()) {
                sum = Codecs.add(sum, objectIn(record, component), component.codec);
            } else if (component.isFloating()) {
                sum = Checksum.add(sum, Double.longBitsToDouble(bitsIn(record, component)));
            } else {
                sum = Checksum.add(sum, bitsIn(record, component));
            }
        }
        return sum;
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

    /** Returns a whole number, or the bits of a double. */
    private static long bitsIn(Object record, Component component) {
        try {
            return component.isFloating()
                    ? Double.doubleToRawLongBits((double) component.reader.invokeExact(record))
                    : (long) component.reader.invokeExact(record);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    private static @Nullable Object objectIn(Object record, Component component) {
        try {
            return (Object) component.reader.invokeExact(record);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    private static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException unchecked
                ? unchecked
                : new IllegalStateException("an accessor threw what it may not declare", failure);
    }
}
