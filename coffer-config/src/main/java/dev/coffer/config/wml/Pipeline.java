package dev.coffer.config.wml;

import dev.coffer.config.ConfigSink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Runs the preprocessor into the parser, and traces the parser's errors back to the sources. */
final class Pipeline {
    private final Sources sources;
    private final WmlOptions options;
    private final Sources.Entry top;

    Pipeline(Sources sources, WmlOptions options, Sources.Entry top) {
        this.sources = sources;
        this.options = options;
        this.top = top;
    }

    void run(ConfigSink sink, Warnings warnings) throws IOException {
        Expansion output = new Expansion(warnings);
        Origins origins =
                new Origins() {
                    @Override
                    public @Nullable String domain(int number) {
                        return output.domainName(number);
                    }

                    @Override
                    public Place place(int serial, int linesAfter) {
                        return trace(serial, linesAfter);
                    }
                };
        Parser parser = Parser.preprocessed(top.path().toString(), origins, sink, warnings);
        Preprocessor preprocessor = prepare(output, warnings);
        output.sendTo(parser);
        preprocessor.read(top);
        output.flush();
        parser.finish();
    }

    private Preprocessor prepare(Expansion output, Warnings warnings) throws IOException {
        Preprocessor preprocessor = new Preprocessor(sources, options.defines, output);
        if (options.coreMacros) {
            CoreMacros.define(preprocessor, sources, top, warnings);
            output.flush();
        }
        return preprocessor;
    }

    /** The sources keep all that they have read, so a second run makes the very same markers. */
    private Place trace(int serial, int linesAfter) {
        Warnings dropped = new Warnings(warning -> {});
        Expansion output = new Expansion(dropped);
        output.stopAt(serial);
        Place unknown = Place.of(top.path().toString());
        try {
            prepare(output, dropped).read(top);
            return unknown;
        } catch (Expansion.Reached reached) {
            return reached.frame.placeAfter(linesAfter);
        } catch (IOException | WmlException e) {
            // Only bytes that imitate a marker lead past the end of the first run.
            return unknown;
        }
    }
}
