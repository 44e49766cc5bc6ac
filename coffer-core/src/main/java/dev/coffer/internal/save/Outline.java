package dev.coffer.internal.save;

import dev.coffer.Stateful;
import dev.coffer.save.Codec;
import dev.coffer.save.LoadOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The saved form of one level of a state, in memory. Each object and part in it is replaced by a
 * stand-in, and so needs no codec.
 */
public final class Outline implements Stateful {
    private static final LoadOptions NO_LIMIT = LoadOptions.STRICT.limit(Long.MAX_VALUE);

    private final Consumer<Encoder> writer;
    private final List<Object> objects = new ArrayList<>();
    private final List<Codec<?>> codecs = new ArrayList<>();

    private Outline(Consumer<Encoder> writer) {
        this.writer = writer;
    }

    /**
     * Returns the node that a writer writes.
     *
     * @param standIn takes an object and the codec that it was written with
     */
    public static SavedNode of(
            Consumer<Encoder> writer, BiFunction<Object, Codec<?>, Object> standIn) {
        Outline outline = new Outline(writer);
        SavedNode node = outline.writeAndParse();
        for (int index = 0; index < outline.objects.size(); index++) {
            outline.objects.set(
                    index, standIn.apply(outline.objects.get(index), outline.codecs.get(index)));
        }
        return outline.withStandIns(node);
    }

    /** Returns whether a codec writes an object as a node of its fields or elements. */
    public static boolean opens(Codec<?> codec, Object value) {
        return codec instanceof DirectCodec<?> direct
                ? direct.isPlainValue()
                        && !(codec instanceof Codecs.BuiltIn)
                        && !(value instanceof Enum)
                : codec.type().isInstance(value);
    }

    /** Writes an object that its codec {@link #opens}. */
    @SuppressWarnings("unchecked") // The codec's own type says so.
    public static void open(Codec<?> codec, Object value, Encoder out) {
        Codec<Object> fitting = (Codec<Object>) codec;
        if (fitting instanceof DirectCodec<Object> direct) {
            direct.encode(value, out);
        } else {
            fitting.write(value, out.begin(Codecs.OBJECT_KIND));
            out.end();
        }
    }

    private SavedNode writeAndParse() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Encoder.write(this, bytes, OneLevel.ONLY, objects);
        Loading load = new Loading(NO_LIMIT, OneLevel.ONLY);
        try {
            return Parser.parse(
                    Blocks.read(ByteBuffer.wrap(bytes.toByteArray()), true, load), load);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private SavedNode withStandIns(SavedNode node) {
        SavedNode filled = node.emptyOne(node.kind);
        for (int field = 0; field < node.names().size(); field++) {
            filled.add(node.names().get(field), standInFor(node.valueAt(field)));
        }
        return filled;
    }

    /** Whole numbers in fields are written as longs, so an int is always an object's index. */
    private @Nullable Object standInFor(@Nullable Object value) {
        if (value instanceof SavedRows rows) {
            for (int cell = 0; cell < rows.objects.length; cell++) {
                rows.objects[cell] = standInFor(rows.objects[cell]);
            }
        }
        if (value instanceof SavedNode node) {
            return withStandIns(node);
        }
        return value instanceof Integer index ? objects.get(index) : value;
    }

    /** It has no state, since a thread's spare encoder goes on referring to it. */
    private enum OneLevel implements States {
        ONLY;

        @Override
        public void save(Stateful state, Encoder out) {
            if (state instanceof Outline outline) {
                out.outsideCodecs = outline.codecs;
                outline.writer.accept(out);
            } else {
                out.cell(state, Codecs.NO_CODEC);
            }
        }

        @Override
        public void load(SavedNode node, Stateful target) {
            throw new AssertionError("an outline is only looked at");
        }
    }
}
