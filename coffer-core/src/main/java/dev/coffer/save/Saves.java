package dev.coffer.save;

import dev.coffer.Stateful;
import dev.coffer.internal.files.Replacement;
import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.save.Blocks;
import dev.coffer.internal.save.Body;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Loading;
import dev.coffer.internal.save.Parser;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.states.Kinds;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Saves state and loads it back exactly: with its order, its handles and what it will do next, on
 * any JVM. The state is a container, a {@code StringPool}, a {@code Composite}, a {@link Savable}
 * or a {@code History}. Objects in it may need a {@link Codec}.
 *
 * <p>A load goes into state that is declared alike, and acts as {@code copyFrom} from the saved
 * state. The target keeps its own allocators, names and codecs. A {@code History} loads its live
 * parts, and drops its frames.
 *
 * <p>A load trusts no byte. It builds and validates a copy first, so whatever it throws, the
 * target's contents are as they were. It throws {@link SaveException} for bytes that are of no use,
 * and what {@code copyFrom} would if a budget or a fixed capacity refuses.
 *
 * <p>Saving costs a walk. Once a thread has saved, writing to a stream or a buffer makes no
 * garbage, except for big numbers and for lists without random access. A save may have up to 2 GB.
 */
public final class Saves {
    private Saves() {}

    /**
     * Writes a file, all or nothing: if this throws or the process dies, any old file is whole.
     *
     * @throws IllegalArgumentException if something in the state cannot be saved. The message says
     *     what to add.
     */
    public static void save(Stateful state, Path file) throws IOException {
        try (Replacement replacement = Replacement.of(file)) {
            try (OutputStream out = Files.newOutputStream(replacement.draft())) {
                write(state, out);
            }
            replacement.commit();
        }
    }

    /** Loads a file into state that is declared exactly alike. */
    public static void load(Path file, Stateful target) throws IOException {
        load(file, target, LoadOptions.STRICT);
    }

    /** Loads a file into state that may differ as the options say. */
    public static void load(Path file, Stateful target, LoadOptions options) throws IOException {
        if (Files.isDirectory(file)) {
            throw new SaveException("cannot load " + file + ": it is a folder", null);
        }
        try (InputStream in = Files.newInputStream(file)) {
            load(load -> Blocks.read(in, true, load), file.toString(), target, options);
        }
    }

    /** Writes the bytes of {@link #save} to a stream, flushes that, and leaves it open. */
    public static void write(Stateful state, OutputStream out) throws IOException {
        try {
            Encoder.write(state, Objects.requireNonNull(out, "out"), Kinds.ALL);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        out.flush();
    }

    /**
     * Writes the bytes of {@link #save} at a buffer's position, and moves that on.
     *
     * @throws BufferOverflowException if they do not fit. The position then stays.
     */
    public static void write(Stateful state, ByteBuffer buffer) {
        int position = buffer.position();
        try {
            Encoder.write(state, buffer, Kinds.ALL);
            position = buffer.position();
        } finally {
            Backports.at(buffer, position);
        }
    }

    /** Returns the bytes of {@link #save} in a new array. */
    public static byte[] toBytes(Stateful state) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Encoder.write(state, bytes, Kinds.ALL);
        return bytes.toByteArray();
    }

    /** Loads one save from a stream. It reads no byte past that, and leaves the stream open. */
    public static void read(InputStream in, Stateful target) throws IOException {
        read(in, target, LoadOptions.STRICT);
    }

    /** Does {@link #read(InputStream, Stateful)} under some options. */
    public static void read(InputStream in, Stateful target, LoadOptions options)
            throws IOException {
        load(load -> Blocks.read(in, false, load), "the stream", target, options);
    }

    /** Loads an array that holds exactly one save. It must not change meanwhile. */
    public static void read(byte[] bytes, Stateful target) throws IOException {
        read(bytes, target, LoadOptions.STRICT);
    }

    /** Does {@link #read(byte[], Stateful)} under some options. */
    public static void read(byte[] bytes, Stateful target, LoadOptions options) throws IOException {
        load(load -> Blocks.read(ByteBuffer.wrap(bytes), true, load), "the bytes", target, options);
    }

    /**
     * Loads the save at a buffer's position, and moves that past it. If this throws, the position
     * stays. The bytes must not change meanwhile.
     */
    public static void read(ByteBuffer buffer, Stateful target) throws IOException {
        read(buffer, target, LoadOptions.STRICT);
    }

    /** Does {@link #read(ByteBuffer, Stateful)} under some options. */
    public static void read(ByteBuffer buffer, Stateful target, LoadOptions options)
            throws IOException {
        ByteBuffer in = buffer.duplicate();
        load(load -> Blocks.read(in, false, load), "the buffer", target, options);
        Backports.at(buffer, in.position());
    }

    private static void load(Input input, String source, Stateful target, LoadOptions options)
            throws IOException {
        Objects.requireNonNull(target, "target");
        try (Loading load = new Loading(options, Kinds.ALL)) {
            try {
                Kinds.ALL.load(Parser.parse(input.read(load), load), target);
            } catch (Refusal refusal) {
                throw new SaveException(
                        "cannot load " + source + ": " + load.where() + refusal.getMessage(),
                        refusal.getCause());
            }
            load.keep();
        }
    }

    private interface Input {
        Body read(Loading load) throws IOException;
    }
}
