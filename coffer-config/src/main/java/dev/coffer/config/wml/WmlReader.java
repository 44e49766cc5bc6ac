package dev.coffer.config.wml;

import dev.coffer.config.ConfigSink;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Reads WML into a sink. The sink is written as the text is read, so after an error it holds part
 * of a tree.
 */
public final class WmlReader {
    private static final int CHUNK = 64 * 1024;

    private WmlReader() {}

    /**
     * Reads a file or a folder. It is preprocessed, unless the options say raw or its content is
     * gzip or bzip2.
     *
     * @throws WmlException if the text is no valid WML, or passes a limit
     * @throws IOException if a file or a root cannot be read
     */
    public static void read(Path fileOrFolder, WmlOptions options, ConfigSink sink)
            throws IOException {
        Warnings warnings = new Warnings(options.warnings);
        try {
            readPath(fileOrFolder, options, sink, warnings);
        } finally {
            warnings.report();
        }
    }

    /**
     * Parses text with no preprocessing. The name stands for the file in errors.
     *
     * @throws WmlException if the text is no valid WML, or passes a limit
     */
    public static void parse(byte[] text, String name, ConfigSink sink) {
        Encoding.check(text, name);
        Parser parser = Parser.direct(name, false, sink, new Warnings(warning -> {}));
        try {
            parser.feed(text, 0, text.length);
            parser.finish();
        } catch (WmlException e) {
            throw Encoding.explain(e, text);
        }
    }

    private static void readPath(
            Path fileOrFolder, WmlOptions options, ConfigSink sink, Warnings warnings)
            throws IOException {
        if (options.raw) {
            warnOfIdleDefines(fileOrFolder, options, warnings);
        }
        if (!Files.isDirectory(fileOrFolder)) {
            readFile(fileOrFolder, options, sink, warnings);
            return;
        }
        Sources sources = new Sources(fileOrFolder, options);
        Sources.Entry folder = new Sources.Entry(fileOrFolder, fileOrFolder.toRealPath(), true);
        try {
            List<Sources.Entry> files = sources.list(folder);
            if (files.isEmpty()) {
                throw new Sources.Refusal(
                        "the folder has no .cfg file, and no subfolder with a _main.cfg");
            }
            if (options.raw) {
                for (Sources.Entry file : files) {
                    readFile(file.path(), options, sink, warnings);
                }
            } else {
                new Pipeline(sources, options, folder).run(sink, warnings);
            }
        } catch (Sources.Refusal e) {
            throw new WmlException(Place.of(fileOrFolder.toString()), e.reason());
        }
    }

    private static void readFile(Path file, WmlOptions options, ConfigSink sink, Warnings warnings)
            throws IOException {
        // The file is opened once and never rewound, so that it may be a pipe.
        try (InputStream rest = Files.newInputStream(file)) {
            byte[] head = rest.readNBytes(Encoding.HEAD);
            InputStream whole =
                    new SequenceInputStream(new ByteArrayInputStream(head), rest) {
                        @Override
                        public int available() {
                            // A channel's stream answers by seeking, which fails on a pipe.
                            return 0;
                        }
                    };
            Compression compression = Compression.of(head);
            if (compression != Compression.NONE) {
                if (!options.raw) {
                    warnOfIdleDefines(file, options, warnings);
                }
                decompress(whole, compression, file.toString(), sink, warnings);
            } else if (options.raw) {
                parseStream(whole, file.toString(), false, sink, warnings);
            } else {
                Encoding.check(head, file.toString());
                try {
                    preprocess(file, whole, options, sink, warnings);
                } catch (WmlException e) {
                    throw Encoding.explain(e, head);
                }
            }
        }
    }

    private static void warnOfIdleDefines(Path path, WmlOptions options, Warnings warnings) {
        if (!options.defines.isEmpty()) {
            warnings.add(
                    Place.of(path.toString()),
                    "defines have no effect, since raw and compressed text skips the preprocessor");
        }
    }

    private static void decompress(
            InputStream stored,
            Compression compression,
            String name,
            ConfigSink sink,
            Warnings warnings) {
        try (InputStream text = compression.open(stored)) {
            parseStream(text, name, true, sink, warnings);
        } catch (IOException e) {
            String detail = e.getMessage() == null ? "" : " (" + e.getMessage() + ")";
            WmlException error =
                    new WmlException(
                            Place.of(name),
                            "the "
                                    + compression.name().toLowerCase(Locale.ROOT)
                                    + " data is truncated or damaged"
                                    + detail);
            error.initCause(e);
            throw error;
        }
    }

    private static void parseStream(
            InputStream text, String name, boolean compressed, ConfigSink sink, Warnings warnings)
            throws IOException {
        byte[] head = text.readNBytes(Encoding.HEAD);
        Encoding.check(head, name);
        Parser parser = Parser.direct(name, compressed, sink, warnings);
        try {
            parser.feed(head, 0, head.length);
            byte[] chunk = new byte[CHUNK];
            for (int count = text.read(chunk); count >= 0; count = text.read(chunk)) {
                parser.feed(chunk, 0, count);
            }
            parser.finish();
        } catch (WmlException e) {
            throw Encoding.explain(e, head);
        }
    }

    private static void preprocess(
            Path file, InputStream text, WmlOptions options, ConfigSink sink, Warnings warnings)
            throws IOException {
        Sources sources = new Sources(Sources.folderOf(file), options);
        boolean regular = Files.isRegularFile(file);
        Sources.Entry top = new Sources.Entry(file, regular ? file.toRealPath() : file, false);
        try {
            if (!regular) {
                sources.preload(top, text);
            }
            new Pipeline(sources, options, top).run(sink, warnings);
        } catch (Sources.Refusal e) {
            throw new WmlException(Place.of(file.toString()), e.reason());
        } catch (WmlException e) {
            throw parsesRaw(top, regular, sources)
                    ? e.withNote(
                            "The file reads without the preprocessor. If it is a saved game, or has"
                                    + " no macros, use --raw (WmlOptions.withRaw).")
                    : e;
        }
    }

    private static boolean parsesRaw(Sources.Entry file, boolean regular, Sources sources)
            throws IOException {
        try (InputStream text =
                regular ? Files.newInputStream(file.path()) : sources.load(file).stream()) {
            parseStream(text, "", false, new DiscardingSink(), new Warnings(warning -> {}));
            return true;
        } catch (WmlException | Sources.Refusal e) {
            return false;
        }
    }
}
