package dev.coffer.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.testing.Garbage;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Older runtimes do not always print the shortest digits. So on JDK 25 each text is compared with
 * the JDK's, and on every runtime all of them together with a checksum of what JDK 25 gave.
 */
class NumberWritingTest {
    private static final boolean JDK_IS_ORACLE = Runtime.version().feature() >= 25;

    private final Random random = new Random(4);
    private final Text text = new Text();
    private final CRC32 checksum = new CRC32();

    @Test
    @Tag("slow")
    void twoDecimalsEqualTheJdksOnAMillionDoubles() {
        TextFormat format = TextFormat.of("%.2f");
        for (int count = 0; count < 1_000_000; count++) {
            double value = SeededDoubles.next(random);
            text.append(format.args().add(value));
            check(() -> String.format(Locale.ROOT, "%.2f", value));
        }
        assertEquals(578_007_580L, checksum.getValue());
    }

    @Test
    void everyNotationEqualsTheJdksAtEveryPrecision() {
        for (int precision = 0; precision <= 24; precision++) {
            String pattern = "%.#f %.#e %.#g".replace("#", Integer.toString(precision));
            TextFormat format = TextFormat.of(pattern);
            for (int count = 0; count < 2_000; count++) {
                double value = SeededDoubles.next(random);
                text.append(format.args().add(value).add(value).add(value));
                check(() -> String.format(Locale.ROOT, pattern, value, value, value));
            }
        }
        assertEquals(1_789_438_660L, checksum.getValue());
    }

    @Test
    void shortestDigitsEqualTheJdks() {
        for (double value : edges()) {
            text.append(value).append(' ').append((float) value).append(' ');
            text.appendScientific(value, 17);
            check(() -> String.format(Locale.ROOT, "%s %s %.17e", value, (float) value, value));
        }
        for (int count = 0; count < 100_000; count++) {
            double wide =
                    count % 2 == 0
                            ? SeededDoubles.next(random)
                            : Double.longBitsToDouble(random.nextLong());
            float narrow = Float.intBitsToFloat(count < 1_000 ? count : random.nextInt());
            text.append(wide).append(' ').append(narrow);
            check(() -> wide + " " + narrow);
        }
        assertEquals(957_903_318L, checksum.getValue());
    }

    @ParameterizedTest
    @EnumSource
    void roundsTheShortestDecimalHalfUp(Encoding encoding) {
        assertEquals("1.01", encoding.of("").appendFixed(1.005, 2).toString());
        assertEquals("1.00", encoding.of("").appendFixed(1.005f, 2).toString());
        assertEquals("3", encoding.of("").appendFixed(2.5, 0).toString());
        assertEquals("-0.00", encoding.of("").appendFixed(-0.001, 2).toString());
        assertEquals("1.0e+01", encoding.of("").appendScientific(9.95, 1).toString());
        assertEquals("2.0E23", encoding.of("").append(2e23).toString());
        assertEquals(
                "0." + "0".repeat(323) + "49" + "0".repeat(9_675),
                encoding.of("").appendFixed(Double.MIN_VALUE, 10_000).toString());
        for (int decimals : new int[] {-1, 10_001}) {
            assertThrows(
                    IllegalArgumentException.class, () -> encoding.of("").appendFixed(1, decimals));
        }
    }

    @ParameterizedTest
    @EnumSource
    void integersEqualTheJdksAcrossAGrowth(Encoding encoding) {
        long power = 1;
        for (int step = 0; step < 64; step++, power *= 10) {
            for (long centre : new long[] {power, -power, 1L << step, -1L << step}) {
                for (long value : new long[] {centre - 1, centre, centre + 1}) {
                    MutableText<?> out = encoding.growable(ArrayAllocator.plain()).append("é");
                    out.append(value).append((int) value).appendZeroPadded(value, 7);
                    out.appendHex(value, 0).appendHex((int) value, 6);
                    assertEquals(
                            String.format(
                                    Locale.ROOT, "é%1$d%2$d%1$07d%1$x%2$06x", value, (int) value),
                            out.toString());
                }
            }
        }
    }

    /** Small numbers take a path of their own when there is room to spare. */
    @ParameterizedTest
    @EnumSource
    void smallNumbersAreTheSameWithAnyRoomToSpare(Encoding encoding) {
        for (int lane = 0; lane <= 10_000; lane++) {
            for (int digits : new int[] {lane, lane * -10_001}) {
                int decimals = random.nextInt(10);
                BigDecimal value = BigDecimal.valueOf(digits, decimals);
                String expected = value.toPlainString();
                int room = expected.length() + random.nextInt(SmallNumbers.ROOM + 1);
                assertEquals(
                        expected,
                        encoding.fixed(room).appendFixed(value.doubleValue(), decimals).toString());
                assertEquals(
                        Integer.toString(digits), encoding.fixed(room).append(digits).toString());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void noDoubleMakesGarbage(Encoding encoding) {
        double[] values = edges();
        TextFormat format = TextFormat.of("%,.3f %20.20E %g %s");
        MutableText<?> out = encoding.fixed(2_000);
        Garbage.assertNone(
                () ->
                        () -> {
                            for (double value : values) {
                                out.clear();
                                out.append(value).append((float) value).appendFixed(value, 30);
                                out.append(
                                        format.args().add(value).add(value).add(value).add(value));
                            }
                        });
    }

    private void check(Supplier<String> jdk) {
        String written = text.toString();
        text.clear();
        if (JDK_IS_ORACLE) {
            assertEquals(jdk.get(), written);
        }
        checksum.update(written.getBytes(US_ASCII));
        checksum.update('\n');
    }

    /** Each power of two and of ten with its neighbours, the least subnormals, and the words. */
    private static double[] edges() {
        DoubleStream twos = IntStream.rangeClosed(-1074, 1024).mapToDouble(n -> Math.scalb(1.0, n));
        DoubleStream tens =
                IntStream.rangeClosed(-323, 308).mapToDouble(n -> Double.parseDouble("1e" + n));
        return DoubleStream.concat(
                        DoubleStream.concat(twos, tens)
                                .flatMap(
                                        x -> DoubleStream.of(Math.nextDown(x), x, -Math.nextUp(x))),
                        DoubleStream.concat(
                                IntStream.range(0, 300).mapToDouble(n -> n * -Double.MIN_VALUE),
                                DoubleStream.of(Double.NaN)))
                .toArray();
    }
}
