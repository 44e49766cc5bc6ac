package dev.coffer.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.testing.Garbage;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class NumbersTest {
    private static final BigDecimal HALF = new BigDecimal("0.5");

    private final Random random = new Random(4);

    @Test
    void integersParseAsInTheJdk() {
        List<String> numbers =
                new ArrayList<>(
                        List.of(
                                "",
                                "-",
                                "+",
                                "+7",
                                "-0",
                                "--1",
                                " 1",
                                "1.0",
                                "٤٢",
                                "0".repeat(40) + 1));
        for (long limit :
                new long[] {Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE}) {
            for (int past = -1; past <= 1; past++) {
                numbers.add(BigInteger.valueOf(limit).add(BigInteger.valueOf(past)).toString());
            }
        }
        for (String number : numbers) {
            for (Encoding encoding : Encoding.values()) {
                TextSlice slice =
                        new TextSlice(encoding.of("é9" + number + "9"), 2, 2 + number.length());
                assertEquals(outcome(() -> Integer.parseInt(number)), outcome(slice::parseInt));
                assertEquals(outcome(() -> Long.parseLong(number)), outcome(slice::parseLong));
            }
        }
        assertEquals(0xFF80, Numbers.parseInt("#ff8000", 1, 5, 16));
        assertEquals(-5, Numbers.parseLong("-101", 0, 4, 2));
    }

    @Test
    void floatsHaveTheJdksGrammar() {
        String[] pieces = "0 1 95 . . e E - + 0x 0X p P f d F a NaN Infinity \t ٤ 310".split(" ");
        for (int count = 0; count < 12_000; count++) {
            StringBuilder number = new StringBuilder();
            for (int piece = random.nextInt(6); piece > 0; piece--) {
                number.append(pieces[random.nextInt(pieces.length)]);
            }
            checkFloats(number.toString());
        }
    }

    @Test
    void theEndsOfTheRangeParseAsInTheJdk() {
        String numbers =
                """
                -0 0e999999999999999999999 1e99999999999999999999 -1e-99999999999999999999 1e2147483648
                1.7976931348623157e308 1.7976931348623158e308 1.7976931348623159e308 1e309 1e325 1e326
                4.9e-324 2.4703282292062327e-324 2.4703282292062328e-324 999999999999999999e-342
                2.2250738585072011e-308 2.2250738585072012e-308 9007199254740993 1e23 8.41e21
                3.4028235e38 3.4028236e38 1.4e-45 7e-46 7.1e-46 1.00000017881393421514957253748434595763683319091796875001
                0x1p-1075 0x1.00000000000000000001p-1075 0x1.fffffffffffff8p1023 0x1.fffffffffffff7ffffp1023
                0x1.000001p0 0x1.0000010000000000000001p0 0x.8P+1f 0x1p99999999999 0x1p-99999999999 0x0p5 0x1f
                """;
        numbers.lines()
                .flatMap(line -> List.of(line.split(" ")).stream())
                .forEach(this::checkFloats);
        checkFloats("0." + "0".repeat(5_000) + "1e5001");
        checkFloats("1" + "0".repeat(5_000) + "e-5000");
    }

    @Test
    void seededFloatsParseAsInTheJdk() {
        for (int count = 0; count < 10_000; count++) {
            double value = Double.longBitsToDouble(random.nextLong());
            checkFloats(Double.toString(value));
            checkFloats(Double.toString(SeededDoubles.next(random)));
            checkFloats(
                    random.nextLong()
                            + "."
                            + random.nextInt(1 << 30)
                            + "e"
                            + (random.nextInt(700) - 370));
            checkFloats(
                    "0x"
                            + Long.toHexString(random.nextLong())
                            + ".8p"
                            + (random.nextInt(2_300) - 1_200));
        }
    }

    @Test
    void midpointsAndTheirNeighboursRoundCorrectly() {
        for (int exponent = -1074; exponent < 1024; exponent++) {
            double wide =
                    Math.scalb(
                            exponent % 5 == 0 ? Math.nextDown(2.0) : 1 + random.nextDouble(),
                            exponent);
            nearMidpoint(wide, Math.ulp(wide)).forEach(this::checkFloats);
            float narrow = (float) wide;
            if (exponent > -152 && Float.isFinite(narrow)) {
                nearMidpoint(narrow, Math.ulp(narrow)).forEach(this::checkFloats);
            }
        }
        nearMidpoint(0, Double.MIN_VALUE).forEach(this::checkFloats);
        nearMidpoint(Double.MAX_VALUE, Math.ulp(Double.MAX_VALUE)).forEach(this::checkFloats);
    }

    @Test
    void aDigitFarPastATieDecidesIt() {
        String tie = "9007199254740993." + "0".repeat(100_000);
        assertEquals(0x1p53, Text.of(tie).parseDouble());
        assertEquals(0x1p53 + 2, Text.of(tie + 1).parseDouble());
    }

    @Test
    void theSlowPathsMakeNoGarbage() {
        List<String> numbers = new ArrayList<>(List.of("NaN", "0x1.8p-1070", "7".repeat(3_000)));
        for (double value : new double[] {0, 1e-310, 1e-40, 0.1, 1e300, Double.MAX_VALUE}) {
            numbers.addAll(nearMidpoint(value, Math.ulp(value)));
        }
        numbers.addAll(nearMidpoint(0.1f, Math.ulp(0.1f)));
        Utf8Text[] texts = numbers.stream().map(n -> Utf8Text.of("é" + n)).toArray(Utf8Text[]::new);
        Garbage.assertNone(
                () ->
                        () -> {
                            for (Utf8Text text : texts) {
                                Numbers.parseDouble(text, 1, text.length());
                                Numbers.parseFloat(text, 1, text.length());
                            }
                        });
    }

    @Test
    void errorsNameTheCause() {
        assertEquals(
                "\"1.2.3\" is not a number",
                assertThrows(NumberFormatException.class, Text.of("1.2.3")::parseFloat)
                        .getMessage());
        String lengthy =
                assertThrows(NumberFormatException.class, Text.of("x".repeat(999))::parseDouble)
                        .getMessage();
        assertTrue(lengthy.length() < 130, lengthy);
        assertThrows(IndexOutOfBoundsException.class, () -> Numbers.parseDouble("12", 1, 3));
        assertThrows(IndexOutOfBoundsException.class, () -> Numbers.parseInt("12", 2, 1));
    }

    /** The digits on both sides catch a parser that strays out of its range. */
    private void checkFloats(String number) {
        String framed = "1" + number + "1";
        int to = framed.length() - 1;
        assertEquals(
                outcome(() -> Double.parseDouble(number)),
                outcome(() -> Numbers.parseDouble(framed, 1, to)),
                number);
        assertEquals(
                outcome(() -> Float.parseFloat(number)),
                outcome(() -> Numbers.parseFloat(framed, 1, to)),
                number);
    }

    private static List<String> nearMidpoint(double value, double gap) {
        BigDecimal midpoint = new BigDecimal(gap).multiply(HALF).add(new BigDecimal(value));
        BigDecimal nudge = midpoint.ulp().movePointLeft(3);
        return List.of(
                midpoint.toPlainString(),
                midpoint.add(nudge).toString(),
                midpoint.subtract(nudge).toString(),
                midpoint.round(new MathContext(18)).toString(),
                midpoint.round(new MathContext(25)).toString());
    }

    private static Object outcome(Supplier<Object> parse) {
        try {
            return parse.get();
        } catch (NumberFormatException refused) {
            return "refused";
        }
    }
}
