package dev.coffer.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.testing.Fields;
import java.nio.CharBuffer;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Texts that are long enough to need marks: edits keep those right, and reads leave them alone. */
class Utf8IndexingTest {
    private static final List<String> CHARACTERS = List.of("a", "é", "€", "😀");

    private final Random random = new Random(14);

    @Test
    void everyCharIsFoundAfterAnyEdit() {
        ArrayPool allocator = new ArrayPool(Budget.root("texts"));
        Utf8Text text = new Utf8Text(allocator);
        Utf8Text other = new Utf8Text(allocator);
        StringBuilder model = new StringBuilder();
        for (int round = 0; round < 4000; round++) {
            edit(text, model);
            if (round % 7 == 0) {
                other.copyFrom(text);
                text.set(piece()).swap(other);
                other.validate();
                text.setCapacity(text.size());
            }
            text.validate();
            assertEquals(0, CharSequence.compare(model, text), "round " + round);
            int from = random.nextInt(model.length() + 1);
            assertEquals(model.substring(from), text.subSequence(from, text.length()));
        }
    }

    @ParameterizedTest
    @EnumSource
    void noReadChangesAnyField(Encoding encoding) {
        String half = "aé€😀,".repeat(200);
        MutableText<?> text = encoding.of(half + half);
        TextSlice slice = new TextSlice(text, half.length(), text.length());
        List<String> before = Fields.of(slice);
        for (ReadableText reader : List.of(text, slice)) {
            String expected = reader.toString();
            assertEquals(expected.charAt(500), reader.charAt(500));
            assertEquals(expected.hashCode(), reader.hashCode());
            assertEquals(expected.lastIndexOf("€😀", 700), reader.lastIndexOf("€😀", 700));
            assertEquals(
                    half.substring(6, 600), Utf8Text.of(new TextSlice(reader, 6, 600)).toString());
            assertEquals(before, Fields.of(slice));
        }
    }

    @Test
    void aSliceIsVoidOnceItsTextHasAnotherUserOrAnotherPast() {
        List<Consumer<Utf8Text>> reuses =
                List.of(
                        Utf8Text::release,
                        Utf8Text::clear,
                        text -> text.copyFrom(Utf8Text.of("èlf")),
                        text -> text.swap(Utf8Text.of("èlf")),
                        text -> text.replace(0, 1, "è"),
                        text -> text.replace(0, 1, CharBuffer.wrap("è")));
        for (Consumer<Utf8Text> reuse : reuses) {
            Utf8Text text = Utf8Text.of("élf");
            TextSlice slice = new TextSlice(text, 0, 0);
            reuse.accept(text);
            assertThrows(ConcurrentModificationException.class, slice::toString);
            assertThrows(ConcurrentModificationException.class, () -> slice.aim(slice, 0, 0));
        }
    }

    private void edit(Utf8Text text, StringBuilder model) {
        int from = boundary(model, random.nextInt(model.length() + 1));
        int to = boundary(model, Math.min(from + random.nextInt(300), model.length()));
        String piece = piece();
        switch (model.length() > 1500 ? 0 : random.nextInt(8)) {
            case 0 -> {
                text.truncate(from);
                model.setLength(from);
            }
            case 1 -> {
                text.append(piece).append(from);
                model.append(piece).append(from);
            }
            case 2 -> {
                text.appendRepeated(0x1F600, from % 50).insert(from, 'é');
                model.append("😀".repeat(from % 50)).insert(from, 'é');
            }
            case 3 -> {
                String target = CHARACTERS.get(from % 4);
                String replacement = CHARACTERS.get(random.nextInt(4));
                text.replaceAll(target, replacement);
                model.replace(0, model.length(), model.toString().replace(target, replacement));
            }
            case 4 -> {
                text.insert(to, new TextSlice(text, from, to));
                model.insert(to, model.substring(from, to));
            }
            default -> {
                // A reversal has as many chars and bytes, but in other places.
                String reversed = new StringBuilder(model.substring(from, to)).reverse().toString();
                String source = random.nextBoolean() ? reversed : piece;
                text.replace(from, to, random.nextBoolean() ? source : CharBuffer.wrap(source));
                model.replace(from, to, source);
            }
        }
    }

    /** Runs of one character, most often ASCII, so that all widths fill whole strides. */
    private String piece() {
        StringBuilder piece = new StringBuilder();
        for (int runs = random.nextInt(5); runs > 0; runs--) {
            String character = CHARACTERS.get(random.nextBoolean() ? 0 : random.nextInt(4));
            piece.append(character.repeat(random.nextInt(random.nextBoolean() ? 4 : 200)));
        }
        return piece.toString();
    }

    private static int boundary(StringBuilder model, int index) {
        return index < model.length() && Character.isLowSurrogate(model.charAt(index))
                ? index + 1
                : index;
    }
}
