package dev.coffer.save;

import dev.coffer.contract.Crafting;
import dev.coffer.contract.Saved;
import dev.coffer.contract.Subject;
import dev.coffer.contract.Subjects;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * The target that {@code build-tools/fuzz.sh} gives Jazzer. An input's first byte picks a
 * container, and the rest is the body of a save, which gets the right checksums.
 */
public final class SaveFuzzer {
    private static final List<Subject<?>> SUBJECTS =
            Subjects.chosen().stream().<Subject<?>>map(Subject::withEqualElements).toList();

    private SaveFuzzer() {}

    /** Writes a sound input for each container into a folder. */
    public static void main(String[] arguments) throws IOException {
        for (int number = 0; number < SUBJECTS.size(); number++) {
            byte[] body = Crafting.bodyOf(Saved.sample(SUBJECTS.get(number)));
            Files.write(
                    Path.of(arguments[0], "seed-" + number),
                    ByteBuffer.allocate(1 + body.length).put((byte) number).put(body).array());
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length > 1) {
            Saved.isRefused(
                    SUBJECTS.get(Byte.toUnsignedInt(input[0]) % SUBJECTS.size()),
                    Crafting.withBody(Arrays.copyOfRange(input, 1, input.length)));
        }
    }
}
