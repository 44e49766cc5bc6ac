package dev.coffer.internal.difference;

import dev.coffer.Checksum;
import dev.coffer.Composite;
import dev.coffer.Restorable;
import dev.coffer.internal.composite.Parts;
import dev.coffer.internal.composite.Viewpoint;
import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.platform.Records;
import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Codecs;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Outline;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Saving;
import dev.coffer.internal.storage.Tracking;
import dev.coffer.internal.strings.Pools;
import dev.coffer.memory.Container;
import dev.coffer.save.Codec;
import dev.coffer.save.Savable;
import dev.coffer.text.StringPool;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An object at a moment. Its checksum decides whether it differs from another, so it is opened only
 * to learn where, and one level at a time.
 */
public final class Specimen {
    final long checksum;
    final Object object;

    /** The live counterpart, if the object is a part of a composite's snapshot; else the object. */
    private final Object original;

    private final Codec<?> codec;
    private final Moment moment;

    private Specimen(Object object, Object original, Codec<?> codec, Moment moment, long checksum) {
        this.object = object;
        this.original = original;
        this.codec = codec;
        this.moment = moment;
        this.checksum = checksum;
    }

    /** Takes a part of a history, with its checksum at that moment. */
    public static Specimen ofPart(Object part, Moment moment, long checksum) {
        return new Specimen(part, part, Codecs.NO_CODEC, moment, checksum);
    }

    /** Returns the step of a path for a part that was declared with no name. */
    public static String stepTo(int number, Object part) {
        String name = Wording.nameOf(part.getClass());
        if (part instanceof Container<?> container) {
            name = container.name();
        } else if (part instanceof StringPool pool) {
            name = pool.name();
        }
        return "part " + number + " (" + Wording.name(name) + ")";
    }

    /** Adds the checksums of this and of the parts within it, innermost first, by their paths. */
    public void addChecksums(List<String> path, Map<List<String>, Long> sums) {
        List<Specimen> parts = parts();
        for (int part = 0; part < parts.size(); part++) {
            List<String> longer = new ArrayList<>(path);
            longer.add(stepTo(part));
            parts.get(part).addChecksums(longer, sums);
        }
        sums.put(path, checksum);
    }

    /** Returns the step to one of this composite's parts. */
    String stepTo(int part) {
        Composite<?> composite = (Composite<?>) original;
        String name = Parts.nameIn(composite, part);
        return name == null
                ? stepTo(part, Parts.of(composite).get(part))
                : "part " + Wording.name(name);
    }

    /** Returns a composite's parts, and none for any other object. */
    List<Specimen> parts() {
        return original instanceof Composite<?> live
                ? moment.read(object, state -> partsOf((Composite<?>) state, live))
                : List.of();
    }

    /** Returns the contents, apart from a composite's parts, or null if they have no names. */
    @Nullable SavedNode outline() {
        return moment.<@Nullable SavedNode>read(
                object,
                state -> {
                    Consumer<Encoder> writer = writerOf(state);
                    return writer == null ? null : Outline.of(writer, this::element);
                });
    }

    /** Returns the chars of an object that is text. */
    String text() {
        return moment.read(object, state -> ((CharSequence) state).toString());
    }

    private Specimen element(Object element, Codec<?> itsCodec) {
        return new Specimen(
                element, element, itsCodec, moment, Codecs.add(Checksum.START, element, itsCodec));
    }

    private List<Specimen> partsOf(Composite<?> state, Composite<?> live) {
        List<Specimen> parts = new ArrayList<>();
        Viewpoint view = Viewpoint.current();
        for (Restorable<?> own : Parts.of(state)) {
            Restorable<?> livePart = Parts.of(live).get(parts.size());
            // The past of a hollow container is kept with the live one.
            Restorable<?> part = isHollow(own) ? livePart : own;
            long sum = view == null ? part.checksum() : view.checksumOf(part);
            parts.add(new Specimen(part, livePart, Codecs.NO_CODEC, moment, sum));
        }
        return parts;
    }

    private static boolean isHollow(Object part) {
        Object core = part instanceof StringPool pool ? Pools.tableOf(pool) : part;
        return core instanceof AbstractContainer<?> container && Tracking.isWithdrawn(container);
    }

    private @Nullable Consumer<Encoder> writerOf(Object state) {
        if (Outline.opens(codec, state)) {
            return out -> Outline.open(codec, state, out);
        }
        if (state instanceof AbstractContainer<?> container) {
            return out -> Saving.outline(container, out);
        }
        Consumer<Encoder> unended = unendedWriterOf(state);
        return unended == null ? null : unended.andThen(Encoder::end);
    }

    private static @Nullable Consumer<Encoder> unendedWriterOf(Object state) {
        if (state instanceof StringPool pool) {
            return out -> writeStrings(pool, out);
        }
        if (state instanceof Savable<?> own) {
            return out -> own.save(out.begin("state"));
        }
        if (Records.isRecord(state.getClass())) {
            return out -> writeComponents(state, out);
        }
        if (state.getClass().isArray()) {
            return out -> writeArray(state, out.begin("list"), "elements", "value");
        }
        if (state instanceof Map<?, ?> map) {
            return out -> writeEntries(map, out);
        }
        if (state instanceof Set<?> set) {
            return out -> writeArray(set.toArray(), out.begin("hash set"), "entries", "key");
        }
        return state instanceof Collection<?> some
                ? out -> writeArray(some.toArray(), out.begin("list"), "elements", "value")
                : null;
    }

    private static void writeStrings(StringPool pool, Encoder out) {
        out.begin("string pool").rows("strings", pool.size(), 1).column("text", CellType.OBJECT);
        for (int id = 0; id < pool.size(); id++) {
            pool.appendTo(id, out.textCell(pool.charLength(id)));
        }
    }

    private static void writeComponents(Object record, Encoder out) {
        out.begin("record");
        for (Records.Component component : Records.componentsOf(record.getClass())) {
            Method accessor = component.accessor();
            Backports.tryToOpen(accessor);
            try {
                out.field(component.name()).cell(accessor.invoke(record), Codecs.NO_CODEC);
            } catch (ReflectiveOperationException failure) {
                throw new IllegalStateException(accessor + " cannot be read", failure);
            }
        }
    }

    private static void writeArray(Object array, Encoder out, String rows, String column) {
        int length = Array.getLength(array);
        out.rows(rows, length, 1).column(column, CellType.ofArray(array));
        for (int index = 0; index < length; index++) {
            out.cellOf(array, index, Codecs.NO_CODEC);
        }
    }

    private static void writeEntries(Map<?, ?> map, Encoder out) {
        out.begin("hash map").rows("entries", map.size(), 2);
        out.column("key", CellType.OBJECT).column("value", CellType.OBJECT);
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            out.cell(entry.getKey(), Codecs.NO_CODEC);
            out.cell(entry.getValue(), Codecs.NO_CODEC);
        }
    }
}
