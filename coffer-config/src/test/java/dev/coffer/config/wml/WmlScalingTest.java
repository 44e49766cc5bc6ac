package dev.coffer.config.wml;

import static dev.coffer.testing.Steps.assertLinear;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts the steps of preprocessing, parsing and writing. */
class WmlScalingTest {
    @TempDir Path folder;

    /** Between the bars is what repeats, with its number for each {@code @}. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "|[t@]\nk=@\n[/t@]\n|",
                "[a]\n|k@=1\n|[/a]\n",
                "|[+a]\nk@=1\n[b]\n[/b]\n[/a]\n[c]\n[/c]\n|",
                "k=|_\"part@\" + \"plain\" +\n|\"end\"\n",
                "|k@,|last=_\"one\"\n",
                "k=\"|a long line of text, number @\n|\"\n",
                "|#define M@ A\nk@={A}\n#enddef\n{M@ @}\n|",
                "#define M A\n{A}\n#enddef\n{M (|k@=1\n|)}\n",
                "|#ifdef A@\n[a]\n#else\nk=@\n#endif\n|",
                "|#ifver WESNOTH_VERSION > 1.@\nk=1\n#endif\n|",
                "|#ifhave absent@.cfg\nk=1\n#endif\n|",
                "|#textdomain d@\nk@=_\"text\"\n|",
                "|k@={CURRENT_FILE}\n|"
            })
    void textThatRepeats(String pattern) {
        String file = folder.resolve("top.cfg").toString();
        assertLinear(
                pattern,
                400,
                n -> {
                    List<String> parts = List.of(pattern.split("\\|", -1));
                    write(
                            Path.of(file),
                            IntStream.range(0, n)
                                    .mapToObj(at -> parts.get(1).replace("@", "" + (n - at)))
                                    .collect(Collectors.joining("", parts.get(0), parts.get(2))));
                    return () -> readAndWrite(Path.of(file), WmlOptions.defaults());
                });
    }

    @Test
    void manyFilesAndDefines() {
        String root = folder.toString();
        assertLinear(
                "a folder",
                50,
                n -> {
                    IntStream.range(0, n)
                            .forEach(at -> write(Path.of(root, at + ".cfg"), "k={D" + at + "}\n"));
                    List<String> defines =
                            IntStream.range(0, n).mapToObj(at -> "D" + at + "=1").toList();
                    return () ->
                            readAndWrite(Path.of(root), WmlOptions.defaults().withDefines(defines));
                });
    }

    private static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void readAndWrite(Path path, WmlOptions options) {
        try {
            Wml.write(Wml.read(path, options), OutputStream.nullOutputStream());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
