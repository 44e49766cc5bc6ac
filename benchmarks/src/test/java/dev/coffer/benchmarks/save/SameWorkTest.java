package dev.coffer.benchmarks.save;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Coffer",
                "fastutil with Java",
                "fastutil with Kryo",
                "fastutil with Kryo by hand"
            })
    void eachLoadsWhatItSaved(String library) throws Exception {
        Saver saver = Saver.of(library, new SplittableRandom(1).longs(10_000).toArray());
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        saver.save(out);

        assertEquals(saver.map(), saver.load(out.toByteArray()));
    }
}
