package dev.coffer.config.wml;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.coffer.config.PlainTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;

/** A normal build replays the kept inputs. With {@code JAZZER_FUZZ=1}, a method is fuzzed. */
class WmlFuzzTest {
    /** A bare number with a + in its exponent is the one thing that the game cannot read back. */
    private static final Pattern LOSSY = Pattern.compile("=-?[\\d.]+e\\+");

    @TempDir static Path folder;

    @FuzzTest(maxDuration = "40s")
    void parser(byte[] text) throws IOException {
        PlainTree tree = new PlainTree();
        try {
            WmlReader.parse(text, "text", tree);
        } catch (WmlException e) {
            assertFalse(e.reason().isEmpty());
            return;
        }
        assertReadsBack(tree);
    }

    @FuzzTest(maxDuration = "40s")
    void preprocessor(byte[] text) throws IOException {
        Path file = Files.write(folder.resolve("top.cfg"), text);
        PlainTree tree = new PlainTree();
        try {
            WmlReader.read(file, WmlOptions.defaults(), tree);
        } catch (WmlException e) {
            assertTrue(e.getMessage().startsWith(e.file()));
            return;
        }
        assertReadsBack(tree);
    }

    private static void assertReadsBack(PlainTree tree) throws IOException {
        List<String> warnings = new ArrayList<>();
        String written = Trips.write(tree, warnings::add);
        if (warnings.isEmpty() && !LOSSY.matcher(written).find()) {
            assertEquals(written, Trips.parse(written));
        }
    }
}
