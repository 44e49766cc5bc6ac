package dev.coffer.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.soak.Soak;
import java.nio.CharBuffer;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plays seeded edits and reads on a text and on a {@code StringBuilder}. */
class TextModelTest {
    private static final String[] CHARACTERS = {
        "a", "a", "A", "b", " ", "\t", "é", "É", "€", "𐐀", "𐐨"
    };
    private static final int ASCII_CHARACTERS = 6;
    private static final int FIXED_CAPACITY = 24;
    private static final TextFormat FORMAT = TextFormat.of("%s<%2d%3s");

    private final Random random = new Random(Soak.seed(4));
    private Encoding encoding;
    private MutableText<?> text;
    private String model;
    private int alphabet;

    @ParameterizedTest
    @EnumSource
    @Tag(Soak.MODEL)
    void aGrowableTextBehavesLikeTheModel(Encoding chosen) {
        ArrayPool pool = new ArrayPool(Budget.root("test"));
        for (int history = 0; history < 200; history++) {
            play(chosen, chosen.growable(pool));
            text.release();
        }
    }

    @ParameterizedTest
    @EnumSource
    @Tag(Soak.MODEL)
    void aFixedTextRefusesExactlyWhatDoesNotFit(Encoding chosen) {
        for (int history = 0; history < 100; history++) {
            play(chosen, chosen.fixed(FIXED_CAPACITY));
        }
    }

    private void play(Encoding chosen, MutableText<?> empty) {
        encoding = chosen;
        text = empty;
        model = "";
        alphabet = random.nextInt(4) == 0 ? ASCII_CHARACTERS : CHARACTERS.length;
        for (int step = 0; step < 60; step++) {
            Soak.countOperation();
            if (random.nextBoolean() && model.length() < 200) {
                editWithText();
            } else {
                editOtherwise();
            }
            text.validate();
            assertEquals(model, text.toString());
            assertEquals(encoding.sizeOf(model), text.size());
            read(text, model);
            int from = boundaryFrom(0);
            int to = boundaryFrom(from);
            read(new TextSlice(text, from, to), model.substring(from, to));
        }
    }

    private void editWithText() {
        CharSequence source = source();
        CharSequence other = source();
        String added = source.toString();
        int from = boundaryFrom(0);
        int to = boundaryFrom(from);
        StringBuilder builder = new StringBuilder(model);
        switch (random.nextInt(8)) {
            case 0 -> expect(builder.append(added), () -> text.append(source));
            case 1 -> expect(builder.insert(from, added), () -> text.insert(from, source));
            case 2, 3 ->
                    expect(builder.replace(from, to, added), () -> text.replace(from, to, source));
            case 4 -> expect(added, () -> text.set(source));
            case 5 ->
                    expect(
                            model + String.format("%s< 7%3s", added, other),
                            () -> text.append(FORMAT.args().add(source).add(7).add(other)));
            default -> replaceAll(other, source);
        }
    }

    private void replaceAll(CharSequence target, CharSequence replacement) {
        if (target.length() == 0) {
            assertThrows(
                    IllegalArgumentException.class, () -> text.replaceAll(target, replacement));
            return;
        }
        int matches = (model.length() - model.replace(target, "").length()) / target.length();
        expect(
                model.replace(target, replacement),
                () -> assertEquals(matches, text.replaceAll(target, replacement)));
    }

    private void editOtherwise() {
        int from = boundaryFrom(0);
        int to = boundaryFrom(from);
        int width = random.nextInt(6);
        String character = word(1);
        char fill = alphabet == ASCII_CHARACTERS ? '.' : '·';
        String padding = String.valueOf(fill).repeat(Math.max(width - (model.length() - from), 0));
        byte[] bytes = word(3).getBytes(UTF_8);
        StringBuilder builder = new StringBuilder(model);
        switch (random.nextInt(12)) {
            case 0 -> expect(builder.delete(from, to), () -> text.delete(from, to));
            case 1 -> expect(model.substring(0, to), () -> text.truncate(to));
            case 2 -> expect(builder.insert(from, fill), () -> text.insert(from, fill));
            case 3 -> expect(builder.insert(from, padding), () -> text.padLeft(from, width, fill));
            case 4 -> expect(model + padding, () -> text.padRight(from, width, fill));
            case 5 -> expect(model.trim(), text::trim);
            case 6 -> expect(mapped(c -> c >= 'a' && c <= 'z' ? c - 32 : c), text::toUpperAscii);
            case 7 -> expect(mapped(c -> c >= 'A' && c <= 'Z' ? c + 32 : c), text::toLowerAscii);
            case 8 -> expect(builder.append(model, from, to), () -> text.append(text, from, to));
            case 9 -> expect(builder.append(-from), () -> text.append(-from));
            case 10 ->
                    expect(
                            model + new String(bytes, UTF_8),
                            () -> text.appendUtf8(bytes, 0, bytes.length));
            default ->
                    expect(
                            model + character.repeat(width),
                            () -> text.appendRepeated(character.codePointAt(0), width));
        }
    }

    private void expect(CharSequence result, Runnable edit) {
        if (text.isFixed() && encoding.sizeOf(result.toString()) > FIXED_CAPACITY) {
            assertThrows(ContainerFullException.class, edit::run);
        } else {
            edit.run();
            model = result.toString();
        }
    }

    private void read(ReadableText actual, String expected) {
        CharSequence probe = random.nextInt(8) == 0 ? swapCases(expected) : source();
        String word = probe.toString();
        char unit = word.isEmpty() ? 'z' : word.charAt(word.length() - 1);
        int from = random.nextInt(expected.length() + 5) - 2;
        assertEquals(expected, actual.toString());
        assertEquals(expected.hashCode(), actual.hashCode());
        if (from >= 0 && from < expected.length()) {
            assertEquals(expected.charAt(from), actual.charAt(from));
        } else {
            assertThrows(IndexOutOfBoundsException.class, () -> actual.charAt(from));
        }
        assertEquals(expected.indexOf(unit, from), actual.indexOf(unit, from));
        assertEquals(expected.lastIndexOf(unit), actual.lastIndexOf(unit));
        assertEquals(expected.indexOf(word, from), actual.indexOf(probe, from));
        assertEquals(expected.lastIndexOf(word, from), actual.lastIndexOf(probe, from));
        assertEquals(expected.lastIndexOf(word), actual.lastIndexOf(probe));
        assertEquals(expected.contains(word), actual.contains(probe));
        assertEquals(expected.startsWith(word), actual.startsWith(probe));
        assertEquals(expected.endsWith(word), actual.endsWith(probe));
        assertEquals(expected.equals(word), actual.contentEquals(probe));
        assertEquals(expected.equalsIgnoreCase(word), actual.equalsIgnoreCase(probe));
        assertEquals(expected.compareTo(word), actual.compareTo(probe));
        assertEquals(
                Integer.signum(expected.compareToIgnoreCase(word)),
                Integer.signum(actual.compareToIgnoreCase(probe)));
    }

    /** Returns text of any class, which is often part of the text that is being edited. */
    private CharSequence source() {
        String word = word(random.nextInt(4));
        int from = boundaryFrom(0);
        int to = Math.min(boundaryFrom(from), boundaryAt(from + 1 + random.nextInt(8)));
        return switch (random.nextInt(10)) {
            case 0 -> new StringBuilder(word);
            case 1 -> Text.of(word);
            case 2 -> Utf8Text.of(word);
            case 3 -> new TextSlice(Utf8Text.of("€" + word + "€"), 1, 1 + word.length());
            case 4 -> model.length() < 30 ? text : word;
            case 5, 6 -> new TextSlice(text, from, to);
            case 7 -> text.isFixed() ? word : CharBuffer.wrap(text, from, to);
            default -> word;
        };
    }

    private String word(int characters) {
        StringBuilder word = new StringBuilder();
        random.ints(characters, 0, alphabet).forEach(pick -> word.append(CHARACTERS[pick]));
        return word.toString();
    }

    private int boundaryFrom(int least) {
        return boundaryAt(least + random.nextInt(model.length() - least + 1));
    }

    private int boundaryAt(int index) {
        if (index >= model.length()) {
            return model.length();
        }
        return Character.isLowSurrogate(model.charAt(index)) ? index + 1 : index;
    }

    private String mapped(IntUnaryOperator change) {
        return mapped(model, change);
    }

    private static String mapped(String original, IntUnaryOperator change) {
        int[] codePoints = original.codePoints().map(change).toArray();
        return new String(codePoints, 0, codePoints.length);
    }

    private static String swapCases(String original) {
        return mapped(
                original,
                c ->
                        Character.isUpperCase(c)
                                ? Character.toLowerCase(c)
                                : Character.toUpperCase(c));
    }
}
