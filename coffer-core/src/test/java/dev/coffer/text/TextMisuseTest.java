package dev.coffer.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.testing.RefusingAllocator;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Refusals, stale slices, bad arguments, and foreign code that runs in the middle of an edit. */
class TextMisuseTest {
    private static final String CONTENTS = "né né";
    private static final TextFormat FORMAT = TextFormat.of("%d%s");

    private static final List<BiConsumer<MutableText<?>, CharSequence>> COPIES =
            List.of(
                    MutableText::append,
                    MutableText::set,
                    (text, source) -> text.insert(1, source),
                    (text, source) -> text.replaceAll("n", source),
                    (text, source) -> text.append(FORMAT.args().add(1).add(source)));

    @ParameterizedTest
    @EnumSource
    void aRefusedGrowthChangesNothing(Encoding encoding) {
        for (Consumer<MutableText<?>> edit : growingEdits()) {
            RefusingAllocator allocator = new RefusingAllocator();
            MutableText<?> text = brimful(encoding.growable(allocator));
            TextSlice slice = new TextSlice().aim(text);
            allocator.refuse(1);
            assertThrows(RefusingAllocator.Refusal.class, () -> edit.accept(text));
            assertEquals(CONTENTS, slice.toString());
            assertEquals(text.storageBytes(), allocator.budget().bytes());

            allocator.refuse(2);
            edit.accept(text);
            text.validate();
            assertTrue(text.length() > CONTENTS.length());
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyEditVoidsSlices(Encoding encoding) {
        for (Consumer<MutableText<?>> edit : allEdits()) {
            MutableText<?> text = encoding.fixed(99).append(CONTENTS);
            text.setName("chat");
            TextSlice slice = new TextSlice(new TextSlice().aim(text), 0, 1);
            edit.accept(text);
            assertFalse(slice.isValid());
            List<Executable> reads =
                    List.of(
                            slice::length,
                            () -> slice.charAt(0),
                            slice::trim,
                            () -> text.append(slice));
            for (Executable read : reads) {
                String message =
                        assertThrows(ConcurrentModificationException.class, read).getMessage();
                assertTrue(message.startsWith("chat has changed"), message);
            }
            assertTrue(slice.aim(text).contentEquals(text));
        }
    }

    @Test
    void aSliceOfABuilderNoticesANewLength() {
        StringBuilder builder = new StringBuilder(" ab ");
        TextSlice slice = new TextSlice().aim(builder).trim();
        assertEquals(List.of(1, 3), List.of(slice.start(), slice.end()));
        builder.append('c');
        assertThrows(ConcurrentModificationException.class, slice::toString);
        slice.clear();
        assertEquals("", slice.toString());
    }

    @ParameterizedTest
    @EnumSource
    void noEditRunsFromTheBudgetsHandler(Encoding encoding) {
        for (Consumer<MutableText<?>> edit : allEdits()) {
            MutableText<?> text = withHandler(encoding, edit);
            assertThrows(ConcurrentModificationException.class, () -> text.append('x'));
            assertEquals(CONTENTS, text.toString());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aHandlerThatChangesTheSourceIsCaught(Encoding encoding) {
        for (BiConsumer<MutableText<?>, CharSequence> copy : COPIES) {
            Text source = Text.of("a long source");
            MutableText<?> text = withHandler(encoding, grower -> source.toUpperAscii());
            assertThrows(ConcurrentModificationException.class, () -> copy.accept(text, source));
            assertEquals(CONTENTS, text.toString());
        }
    }

    @Test
    void aHandlerThatWidensABuilderIsCaught() {
        for (BiConsumer<MutableText<?>, CharSequence> copy : COPIES) {
            StringBuilder source = new StringBuilder("a long source");
            MutableText<?> text = withHandler(Encoding.UTF8, grower -> source.setCharAt(0, '€'));
            assertThrows(ConcurrentModificationException.class, () -> copy.accept(text, source));
            assertEquals(CONTENTS, text.toString());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSourceThatThrowsOrEditsLeavesTheTextWhole(Encoding encoding) {
        for (BiConsumer<MutableText<?>, CharSequence> copy : COPIES) {
            MutableText<?> text = encoding.fixed(99).append(CONTENTS);
            assertThrows(
                    ConcurrentModificationException.class,
                    () -> copy.accept(text, new Meddler(text::clear)));
            assertThrows(
                    NumberFormatException.class,
                    () -> copy.accept(text, new Meddler(text::parseInt)));
            text.validate();
            assertEquals(CONTENTS + "!", text.append('!').toString());
        }
    }

    @ParameterizedTest
    @EnumSource
    void badArgumentsAreRefused(Encoding encoding) {
        MutableText<?> text = encoding.fixed(99).append(CONTENTS);
        List<Executable> outOfRange =
                List.of(
                        () -> text.insert(6, "x"),
                        () -> text.insert(-1, 'x'),
                        () -> text.delete(3, 2),
                        () -> text.truncate(6),
                        () -> text.append("ab", 1, 3),
                        () -> text.padLeft(6, 9, ' '),
                        () -> text.appendUtf8(new byte[2], 1, 3),
                        () -> text.getChars(0, 6, new char[9], 0),
                        () -> new TextSlice(text, 0, 6));
        outOfRange.forEach(call -> assertThrows(IndexOutOfBoundsException.class, call));
        List<Executable> illegal =
                List.of(
                        () -> text.appendRepeated('x', -1),
                        () -> text.appendCodePoint(0x110000),
                        () -> text.appendHex(1, -1),
                        () -> text.padRight(0, -1, ' '));
        illegal.forEach(call -> assertThrows(IllegalArgumentException.class, call));
        assertThrows(NullPointerException.class, () -> text.append((String) null));
        assertEquals(CONTENTS, text.toString());
    }

    @ParameterizedTest
    @EnumSource
    void aLengthPastTheLimitIsAClearError(Encoding encoding) {
        String many = "a".repeat(1 << 16);
        MutableText<?> text = encoding.of(many);
        assertThrows(ContainerFullException.class, () -> text.replaceAll("a", text));
        assertThrows(ContainerFullException.class, () -> text.appendRepeated(0x1F600, 1 << 30));
        assertThrows(
                ContainerFullException.class, () -> text.appendZeroPadded(1, Integer.MAX_VALUE));
        assertEquals(many, text.toString());
    }

    @Test
    void onlyTextsOfOneClassAreEqual() {
        TextSlice slice = new TextSlice(" é", 1, 2);
        assertEquals(Utf8Text.of("é"), Utf8Text.of(slice));
        assertEquals(new TextSlice().aim(Text.of("é")), slice);
        assertNotEquals(Text.of("é"), Text.of("e"));
        assertNotEquals(Text.of("é"), Utf8Text.of("é"));
        assertNotEquals(slice, Text.of("é"));
    }

    private static List<Consumer<MutableText<?>>> growingEdits() {
        List<Consumer<MutableText<?>>> edits =
                new ArrayList<>(
                        List.of(
                                text -> text.append('x'),
                                text -> text.append('€'),
                                text -> text.append(TextFormat.of("%d %f").args().add(1).add(2.0)),
                                text -> text.append(Long.MIN_VALUE),
                                text -> text.append(1e-300),
                                text -> text.append(Double.NaN),
                                text -> text.appendFixed(1e30, 2),
                                text -> text.appendScientific(1, 2),
                                text -> text.appendHex(-1L, 0),
                                text -> text.appendUtf8(new byte[20], 0, 20),
                                text -> text.insert(0, 'x'),
                                text -> text.padLeft(0, 30, ' '),
                                text -> text.replaceAll("n", text)));
        COPIES.forEach(copy -> edits.add(text -> copy.accept(text, "a long source")));
        return edits;
    }

    private static List<Consumer<MutableText<?>>> allEdits() {
        List<Consumer<MutableText<?>>> edits = growingEdits();
        edits.add(MutableText::toUpperAscii);
        edits.add(MutableText::trim);
        edits.add(text -> text.append(7));
        edits.add(text -> text.replace(0, 1, "m"));
        edits.add(text -> text.truncate(2));
        return edits;
    }

    private static MutableText<?> brimful(MutableText<?> empty) {
        empty.setCapacity(empty.append(CONTENTS).size());
        return empty;
    }

    /** Returns a text whose next growth first runs an action, and is then allowed. */
    private static MutableText<?> withHandler(Encoding encoding, Consumer<MutableText<?>> action) {
        Budget budget = Budget.root("test");
        MutableText<?> text = brimful(encoding.growable(budget));
        budget.setLimit(budget.bytes());
        budget.onExhausted(
                (exhausted, missing) -> {
                    action.accept(text);
                    exhausted.setLimit(10_000);
                });
        return text;
    }

    /** Runs an action when its last char is read. */
    private record Meddler(Runnable action) implements CharSequence {
        @Override
        public int length() {
            return 3;
        }

        @Override
        public char charAt(int index) {
            if (index == 2) {
                action.run();
            }
            return 'x';
        }

        @Override
        public CharSequence subSequence(int from, int to) {
            return "xxx".substring(from, to);
        }
    }
}
