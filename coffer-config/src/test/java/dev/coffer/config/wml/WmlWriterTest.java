package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.config.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WmlWriterTest {
    private static final byte[] KEY = {'k'};

    @ParameterizedTest
    @CsvSource({
        "1.79769e+308,true",
        "1.7977e+308,false",
        "1e-999,false",
        "0.0,false",
        "-0.5,true",
        "1e+05,false",
        "1.5e-07,true",
        "123456.5,false",
        "0e+00,false",
        "-,false"
    })
    void leavesBareWhatPrintsBack(String text, boolean bare) {
        assertEquals(bare, BareValues.isBare(text.getBytes(UTF_8), 0, text.length()));
    }

    @Test
    void warnsOnceOfValuesThatWillNotReadBack() throws IOException {
        List<String> warnings = new ArrayList<>();
        WmlWriter writer = new WmlWriter(new ByteArrayOutputStream(), warnings::add);
        writer.attribute(KEY, 0, 1, Value.of("a\rb"));
        writer.attribute(KEY, 0, 1, Value.of("c\rd"));
        writer.flush();
        writer.flush();
        assertEquals(
                List.of(
                        "the value of 'k' holds a CR or byte 0xFE, and will not read back (2"
                                + " times)"),
                warnings);
    }

    @Test
    void refusesADomainThatWouldBreakItsLine() {
        WmlWriter writer = new WmlWriter(new ByteArrayOutputStream());
        assertThrows(
                WmlException.class,
                () -> writer.attribute(KEY, 0, 1, Value.translatable("a\nb=1", "x")));
    }

    @Test
    void refusesToNestDeeperThanTheGame() {
        WmlWriter writer = new WmlWriter(OutputStream.nullOutputStream());
        for (int depth = 0; depth < 1000; depth++) {
            writer.openChild(KEY, 0, 1);
        }
        assertThrows(WmlException.class, () -> writer.openChild(KEY, 0, 1));
    }

    @Test
    void passesOnAFailureOfTheStream() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        WmlWriter writer = new WmlWriter(closed);
        assertThrows(
                UncheckedIOException.class,
                () -> writer.attribute(KEY, 0, 1, Value.of("x".repeat(100_000))));
        assertThrows(IOException.class, writer::flush);
    }
}
