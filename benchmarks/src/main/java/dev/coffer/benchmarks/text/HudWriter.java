package dev.coffer.benchmarks.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coffer.text.FormatArguments;
import dev.coffer.text.MutableText;
import dev.coffer.text.Text;
import dev.coffer.text.TextFormat;
import dev.coffer.text.Utf8Text;
import java.util.Locale;

/** One way to write the HUD line. */
abstract class HudWriter {
    static final String PATTERN = "HP %d  ammo %d  score %d  pos %.2f, %.2f  fps %.2f";
    static final int LONGEST_LINE = 128;

    record Frame(int health, int ammo, int score, float x, float y, float fps) {}

    static HudWriter of(String library) {
        return switch (library) {
            case "Coffer" -> new Compiled();
            case "Coffer, chained" -> new Chained();
            case "String.format" -> new Formatted();
            case "StringBuilder" -> new ByHand();
            default -> throw new IllegalArgumentException(library);
        };
    }

    abstract CharSequence writeChars(Frame frame);

    /** Returns the number of bytes. The JDK's fastest encoder is that of {@code String}. */
    int writeBytes(Frame frame, byte[] target) {
        byte[] encoded = writeChars(frame).toString().getBytes(UTF_8);
        System.arraycopy(encoded, 0, target, 0, encoded.length);
        return encoded.length;
    }

    private abstract static class Coffer extends HudWriter {
        private final Text chars = Text.fixed(LONGEST_LINE);
        private final Utf8Text bytes = Utf8Text.fixed(LONGEST_LINE);

        abstract void append(MutableText<?> line, Frame frame);

        @Override
        CharSequence writeChars(Frame frame) {
            chars.clear();
            append(chars, frame);
            return chars;
        }

        @Override
        int writeBytes(Frame frame, byte[] target) {
            bytes.clear();
            append(bytes, frame);
            return bytes.copyTo(target, 0);
        }
    }

    private static final class Compiled extends Coffer {
        private static final TextFormat FORMAT = TextFormat.of(PATTERN);

        @Override
        void append(MutableText<?> line, Frame frame) {
            FormatArguments counts =
                    FORMAT.args().add(frame.health).add(frame.ammo).add(frame.score);
            line.append(counts.add(frame.x).add(frame.y).add(frame.fps));
        }
    }

    private static final class Chained extends Coffer {
        @Override
        void append(MutableText<?> line, Frame frame) {
            line.append("HP ").append(frame.health).append("  ammo ").append(frame.ammo);
            line.append("  score ").append(frame.score).append("  pos ").appendFixed(frame.x, 2);
            line.append(", ").appendFixed(frame.y, 2).append("  fps ").appendFixed(frame.fps, 2);
        }
    }

    private static final class Formatted extends HudWriter {
        @Override
        CharSequence writeChars(Frame frame) {
            return String.format(
                    Locale.ROOT,
                    PATTERN,
                    frame.health,
                    frame.ammo,
                    frame.score,
                    frame.x,
                    frame.y,
                    frame.fps);
        }
    }

    private static final class ByHand extends HudWriter {
        private final StringBuilder line = new StringBuilder(LONGEST_LINE);

        @Override
        CharSequence writeChars(Frame frame) {
            line.setLength(0);
            line.append("HP ").append(frame.health).append("  ammo ").append(frame.ammo);
            line.append("  score ").append(frame.score);
            appendAfter("  pos ", frame.x);
            appendAfter(", ", frame.y);
            appendAfter("  fps ", frame.fps);
            return line;
        }

        /**
         * Right for modest floats, whose hundredfold is exact. The double 1.005 would give 1.00.
         */
        private void appendAfter(String label, float value) {
            long hundredths = Math.round(Math.abs(value) * 100.0);
            int fraction = (int) (hundredths % 100);
            line.append(label);
            if (value < 0) {
                line.append('-');
            }
            line.append(hundredths / 100).append('.');
            line.append((char) ('0' + fraction / 10)).append((char) ('0' + fraction % 10));
        }
    }
}
