package dev.coffer.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.testing.Garbage;
import java.util.ConcurrentModificationException;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFormatTest {
    private static final List<Object> INTEGERS =
            List.of(0, -1, 999, -1000, Integer.MIN_VALUE, 1234567L, Long.MIN_VALUE);
    private static final List<Object> FLOATS =
            List.of(
                    0.0,
                    -0.0,
                    1.005,
                    -99999.95,
                    0.00009999,
                    2.5f,
                    -Double.MAX_VALUE,
                    Double.NaN,
                    Double.POSITIVE_INFINITY,
                    Double.NEGATIVE_INFINITY);
    private static final List<Object> ANYTHING =
            List.of("", "élan vital", 'x', true, -12, 7L, 0.1f, 1e-5);

    private final TextFormat pair = TextFormat.of("%d and %s");
    private final Text text = Text.of("before");

    @Test
    void everyMixOfFlagsIsWrittenOrRefusedAsInTheJdk() {
        for (char conversion : "dxXofeEgGscb".toCharArray()) {
            for (String flags : "|-|+| |0|,|#|-+|+0| 0|0,|+,|-,|#0|-#|-0|+ |++".split("\\|")) {
                for (String size : List.of("", "1", "14", ".0", "12.3")) {
                    // The alternate form of a float is valid in the JDK, and not supported.
                    if (!flags.contains("#") || "feE".indexOf(conversion) < 0) {
                        String specifier = "%" + flags + size + conversion;
                        compare(specifier, valuesFor(conversion));
                        compare("€" + specifier + "%% is a long literal", valuesFor(conversion));
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%",
                "%q",
                "%.f",
                "%1$d",
                "%(d",
                "%#f",
                "%S",
                "%5%",
                "%10001d",
                "%.99999999999f"
            })
    void anUnsupportedPatternIsRefusedByName(String pattern) {
        assertRefused("\"a " + pattern + "\"", () -> TextFormat.of("a " + pattern));
    }

    @Test
    void aWrongTypeOrCountIsLoudAndWritesNothing() {
        assertRefused(
                "%d, argument 1 of \"%d and %s\", cannot take a double",
                () -> pair.args().add(1.0));
        assertRefused("a float", () -> pair.args().add(1f));
        assertRefused("a char", () -> pair.args().add('1'));
        assertRefused("a boolean", () -> pair.args().add(true));
        assertRefused("text", () -> pair.args().add("1"));
        assertRefused("an int", () -> TextFormat.of("%f").args().add(1));
        assertRefused("a long", () -> TextFormat.of("%c").args().add(65L));
        assertRefused("not a code point", () -> TextFormat.of("%c").args().add(-1));
        assertRefused("takes 2 arguments, not 1", () -> text.append(pair.args().add(1)));
        assertRefused("takes 2 arguments, not 3", () -> pair.args().add(1).add("").add(3));
        assertEquals("before1 and 2", text.append(pair.args().add(1).add(2)).toString());
    }

    @Test
    void argumentsServeOnce() {
        FormatArguments arguments = pair.args().add(1).add("x");
        text.append(arguments);
        assertThrows(IllegalStateException.class, () -> text.append(arguments));
        FormatArguments next = pair.args();
        assertThrows(IllegalStateException.class, () -> arguments.add(2));
        assertEquals("before1 and x3 and 4", text.append(next.add(3).add(4)).toString());
    }

    @Test
    void usesOfOneFormatMayNestAndOverlap() {
        text.append(pair.args().add(1).add(new Text().append(pair.args().add(2).add(3))));
        assertEquals("before1 and 2 and 3", text.toString());
        List<FormatArguments> uses =
                IntStream.range(0, 5).mapToObj(n -> pair.args().add(n)).toList();
        for (int n = 0; n < uses.size(); n++) {
            assertEquals(n + " and x", new Text().append(uses.get(n).add("x")).toString());
        }
    }

    @Test
    void oneAbandonedUseCausesNoGarbage() {
        Garbage.assertNone(
                () -> {
                    TextFormat fresh = TextFormat.of("%d");
                    fresh.args();
                    Text out = Text.fixed(50);
                    return () -> out.append(fresh.args().add(1)).append(fresh.args().add(2));
                });
    }

    @Test
    void otherFormatsAndThreadsDoNotDisturbAUse() {
        FormatArguments started = pair.args().add(1);
        Text inner =
                CompletableFuture.supplyAsync(() -> new Text().append(pair.args().add(2).add(3)))
                        .join();
        inner.append(TextFormat.of("%n").args());
        assertEquals("before1 and 2 and 3\n", text.append(started.add(inner)).toString());
    }

    @ParameterizedTest
    @EnumSource
    void aFormatThatDoesNotFitWritesNothing(Encoding encoding) {
        TextFormat format = TextFormat.of("%d é %5s %.2f %s!");
        String whole = ">12 é   €😀 0.50 >!";
        for (int capacity = 1; capacity <= encoding.sizeOf(whole); capacity++) {
            MutableText<?> out = encoding.fixed(capacity).append('>');
            FormatArguments arguments = format.args().add(12).add("€😀").add(0.5).add(out);
            if (capacity < encoding.sizeOf(whole)) {
                assertThrows(ContainerFullException.class, () -> out.append(arguments));
                assertEquals(">", out.toString());
                assertEquals(1, out.highWaterMark());
            } else {
                assertEquals(whole, out.append(arguments).toString());
            }
        }
    }

    @Test
    void oneSliceCanBeAimedForEachArgumentButItsSourceMustNotChange() {
        TextFormat two = TextFormat.of("%s/%s");
        TextSlice slice = new TextSlice();
        Text source = Text.of("abcd");
        text.append(two.args().add(slice.aim(source, 2, 4)).add(slice.aim(source, 0, 2)));
        assertThrows(
                ConcurrentModificationException.class,
                () -> text.append(two.args().add(source).add(source.toUpperAscii())));
        assertEquals("beforecd/ab", text.toString());
    }

    @Test
    void aBudgetsHandlerMayUseTheSameFormat() {
        Budget budget = Budget.root("test", 0);
        budget.onExhausted(
                (exhausted, missing) -> {
                    text.append(pair.args().add(3).add(4));
                    exhausted.setLimit(1_000);
                });
        Text out = new Text(budget);
        assertEquals("1 and 2", out.append(pair.args().add(1).add(2)).toString());
        assertEquals("before3 and 4", text.toString());
    }

    @ParameterizedTest
    @EnumSource
    void aPrecisionNeverSplitsAPair(Encoding encoding) {
        TextFormat format = TextFormat.of("%3.2s|%.3s|%.1s|");
        MutableText<?> name = encoding.of("a😀b");
        assertEquals(
                "  a|a😀|a|",
                encoding.of("").append(format.args().add(name).add(name).add(name)).toString());
    }

    @Test
    void onlyTextArgumentsMayHoldLoneSurrogates() {
        TextFormat format = TextFormat.of("\uD83D%s");
        assertEquals("before\uFFFD\uD83D", text.append(format.args().add("\uD83D")).toString());
        assertRefused("half of a surrogate pair", () -> format.args().add('\uD83D'));
    }

    @ParameterizedTest
    @EnumSource
    void aLongTextArgumentMakesNoGarbage(Encoding encoding) {
        String lengthy = "é".repeat(20_000);
        Garbage.assertNone(
                () -> {
                    TextFormat fresh = TextFormat.of("%s%10000d");
                    MutableText<?> out = encoding.fixed(50_000);
                    return () -> out.append(fresh.args().add(lengthy).add(1));
                });
    }

    private static List<Object> valuesFor(char conversion) {
        return switch (conversion) {
            case 'd', 'x', 'X', 'o' -> INTEGERS;
            case 's' -> ANYTHING;
            case 'c' -> List.of('é', 0x1F600);
            case 'b' -> List.of(true, false);
            default -> FLOATS;
        };
    }

    private static void compare(String pattern, List<Object> values) {
        List<String> expected;
        try {
            expected =
                    values.stream()
                            .map(value -> String.format(Locale.ROOT, pattern, value))
                            .toList();
        } catch (IllegalFormatException refused) {
            assertRefused(pattern, () -> TextFormat.of(pattern));
            return;
        }
        TextFormat format = TextFormat.of(pattern);
        for (Encoding encoding : Encoding.values()) {
            List<String> written =
                    values.stream()
                            .map(
                                    value ->
                                            encoding.of("")
                                                    .append(add(format.args(), value))
                                                    .toString())
                            .toList();
            assertEquals(expected, written, pattern);
        }
    }

    private static FormatArguments add(FormatArguments arguments, Object value) {
        return switch (value.getClass().getSimpleName()) {
            case "Integer" -> arguments.add((int) value);
            case "Long" -> arguments.add((long) value);
            case "Float" -> arguments.add((float) value);
            case "Double" -> arguments.add((double) value);
            case "Character" -> arguments.add((char) value);
            case "Boolean" -> arguments.add((boolean) value);
            default -> arguments.add((String) value);
        };
    }

    private static void assertRefused(String cause, Executable call) {
        String message = assertThrows(IllegalArgumentException.class, call, cause).getMessage();
        assertTrue(message.contains(cause), message);
    }
}
