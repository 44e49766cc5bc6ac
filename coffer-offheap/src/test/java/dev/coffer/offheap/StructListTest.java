package dev.coffer.offheap;

import static dev.coffer.testing.Refusals.assertRefused;
import static java.lang.foreign.MemoryLayout.PathElement.groupElement;
import static java.lang.foreign.MemoryLayout.PathElement.sequenceElement;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.soak.Soak;
import dev.coffer.testing.Damage;
import dev.coffer.testing.Garbage;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class StructListTest {
    private static final StructLayout ALL =
            MemoryLayout.structLayout(
                            ValueLayout.JAVA_LONG.withName("l"),
                            ValueLayout.JAVA_DOUBLE.withName("d"),
                            MemoryLayout.sequenceLayout(2, ValueLayout.JAVA_FLOAT).withName("uv"),
                            ValueLayout.JAVA_INT.withName("i"),
                            ValueLayout.JAVA_SHORT.withName("s"),
                            ValueLayout.JAVA_CHAR.withName("c"),
                            ValueLayout.JAVA_BYTE.withName("b"))
                    .withByteAlignment(64);
    private static final LongField L = LongField.of(ALL, "l");
    private static final DoubleField D = DoubleField.of(ALL, "d");
    private static final FloatField V = FloatField.of(ALL, groupElement("uv"), sequenceElement(1));
    private static final IntField I = IntField.of(ALL, "i");
    private static final ShortField S = ShortField.of(ALL, "s");
    private static final CharField C = CharField.of(ALL, "c");
    private static final ByteField B = ByteField.of(ALL, "b");

    private final LinearAllocator frame =
            new LinearAllocator(Budget.root("test"), 1 << 16, Overflow.SPILL);
    private final StructList list = new StructList(ALL, frame);

    @AfterEach
    void close() {
        frame.close();
    }

    @Test
    void everyAccessAfterAResetNamesIt() {
        list.append();
        frame.reset();
        List<Executable> accesses =
                List.of(
                        () -> list.get(0, B),
                        () -> list.set(0, B, (byte) 1),
                        () -> list.get(0, S),
                        () -> list.set(0, S, (short) 1),
                        () -> list.get(0, C),
                        () -> list.set(0, C, 'c'),
                        () -> list.get(0, L),
                        () -> list.set(0, L, 1L),
                        () -> list.get(0, V),
                        () -> list.set(0, V, 1f),
                        () -> list.get(0, D),
                        () -> list.set(0, D, 1d),
                        list::removeLast,
                        () -> list.removeAtUnordered(0));
        accesses.forEach(access -> assertRefused(IllegalStateException.class, "was reset", access));
    }

    @Test
    void listsThatDifferInSizeOrInOneFieldAreUnequal() {
        StructList other = new StructList(ALL, frame);
        list.append();
        assertNotEquals(list, other);
        other.set(other.append(), B, (byte) 1);
        assertNotEquals(list, other);
        assertNotEquals(list.hashCode(), other.hashCode());
    }

    @Test
    void validateFindsStructsThatAreNotAligned() {
        list.append();
        list.validate();
        Damage.set(list, "structs.start", Damage.<Long>get(list, "structs.start") + 8);
        Damage.assertReported("not aligned", list::validate);
    }

    @Test
    void everyFieldLandsWhereTheLayoutSays() {
        frame.allocateBlock(1);
        list.append();
        fill(list, list.append(), 7);
        assertEquals(
                List.of(64, 128L, 0L),
                List.of(list.stride(), list.byteSize(), list.address() % 64));
        ByteBuffer upload = list.buffer();
        assertTrue(
                upload.isDirect()
                        && upload.remaining() == 128
                        && list.segment().address() == list.address());
        assertEquals(
                List.of(7L, 7.0, 7f, 7, (short) 7, (char) 7, (byte) 7),
                List.of(
                        upload.getLong(64),
                        upload.getDouble(72),
                        upload.getFloat(84),
                        upload.getInt(88),
                        upload.getShort(92),
                        upload.getChar(94),
                        upload.get(96)));
        list.removeAtUnordered(0);
        assertEquals("[{l=7, d=7.0, uv[0]=0.0, uv[1]=7.0, i=7, s=7, c=7, b=7}]", list.toString());
    }

    @Test
    @Tag(Soak.MODEL)
    void behavesLikeAListOfNumbersOnDirtyMemory() {
        Random random = new Random(Soak.seed(1));
        List<Integer> model = new ArrayList<>();
        frame.segment(frame.allocateBlock(1 << 16)).fill((byte) -1);
        frame.reset();
        for (int step = 0; step < 3000; step++) {
            Soak.countOperation();
            int index = random.nextInt(model.size() + 1);
            int count = random.nextInt(Math.min(4, model.size() - index + 1));
            switch (index == model.size() ? 0 : random.nextInt(7)) {
                case 0, 1 -> {
                    assertEquals(model.size(), list.append(2));
                    model.addAll(List.of(0, 0));
                }
                case 2 -> {
                    list.removeRange(index, index + count);
                    model.subList(index, index + count).clear();
                }
                case 3 -> {
                    list.removeAtUnordered(index);
                    model.set(index, model.getLast());
                    model.removeLast();
                }
                case 4 -> list.setCapacity(list.size() + count);
                default -> {
                    fill(list, index, step % 100);
                    model.set(index, step % 100);
                }
            }
            list.validate();
            assertEquals(model, IntStream.range(0, list.size()).mapToObj(this::numberAt).toList());
        }
    }

    @Test
    void paddingAndNanPayloadsAreNoPartOfTheContents() {
        StructList other = new StructList(ALL, frame);
        list.set(list.append(), V, Float.NaN);
        other.set(other.append(), V, Float.intBitsToFloat(0xffc00123));
        other.segment().set(ValueLayout.JAVA_BYTE, 63, (byte) 1);
        assertEquals(list, other);
        assertEquals(list.checksum(), other.checksum());
        other.set(0, B, (byte) 1);
        assertNotEquals(list, other);
        assertNotEquals(list.checksum(), other.checksum());
    }

    @Test
    void misuseIsRefused() {
        Class<IllegalArgumentException> bad = IllegalArgumentException.class;
        StructLayout point = MemoryLayout.structLayout(ValueLayout.JAVA_INT.withName("i"));
        list.append();
        assertRefused(bad, "not of the very one", () -> list.get(0, IntField.of(point, "i")));
        assertRefused(bad, "is no float", () -> FloatField.of(ALL, "i"));
        assertRefused(bad, "nothing", () -> FloatField.of(ALL, "nothing"));
        assertRefused(bad, "stride", () -> new IntField(ALL, I.offset(), 1 << 20));
        assertRefused(bad, "different layouts", () -> list.copyFrom(new StructList(point, frame)));
        assertRefused(bad, "different layouts", () -> list.swap(new StructList(point, frame)));
        assertRefused(bad, "from 1 to", () -> new StructList(MemoryLayout.structLayout(), frame));
        ByteOrder foreign =
                ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN
                        ? ByteOrder.LITTLE_ENDIAN
                        : ByteOrder.BIG_ENDIAN;
        assertRefused(
                bad,
                "byte order",
                () ->
                        new StructList(
                                MemoryLayout.structLayout(ValueLayout.JAVA_INT.withOrder(foreign)),
                                frame));
        assertRefused(bad, "-1", () -> list.append(-1));
        assertThrows(ContainerFullException.class, () -> list.append(Integer.MAX_VALUE));
        assertThrows(IndexOutOfBoundsException.class, () -> list.set(1, I, 0));
        assertThrows(IndexOutOfBoundsException.class, () -> list.get(-1, I));
        assertEquals(1, list.size());
    }

    @Test
    void aFrameLoopReusesOneListWithNoGarbage() {
        Garbage.assertNone(
                () ->
                        () -> {
                            for (int vertex = 0; vertex < 100; vertex++) {
                                fill(list, list.append(), vertex);
                            }
                            assertTrue(list.address() != 0 && list.checksum() != 0);
                            frame.reset();
                            list.release();
                        });
        list.append();
        frame.reset();
        List<Executable> uses =
                List.of(
                        list::append,
                        () -> list.append(0),
                        () -> list.get(0, I),
                        () -> list.set(0, I, 1),
                        list::buffer,
                        list::address,
                        list::byteSize,
                        list::removeLast,
                        list::toString,
                        () -> list.removeRange(0, 0));
        uses.forEach(
                use ->
                        assertRefused(
                                IllegalStateException.class, "LinearAllocator was reset", use));
    }

    @Test
    @Tag("slow")
    void aListPastTwoGibibytesWorks() {
        try (PageAllocator pages = new PageAllocator(Budget.root("large"))) {
            int count = (1 << 25) + 1;
            StructList large = StructList.fixed(ALL, count, pages);
            large.appendUnfilled(count);
            large.set(count - 1, I, 42);
            assertEquals(42, large.segment().get(ValueLayout.JAVA_INT, (2L << 30) + I.offset()));
            assertEquals(StructList.bytesFor(ALL, count), large.storageBytes());
            large.release();
        }
    }

    private int numberAt(int index) {
        int number = list.get(index, I);
        assertTrue(
                list.get(index, L) == number
                        && list.get(index, D) == number
                        && list.get(index, V) == number);
        assertTrue(
                list.get(index, S) == number
                        && list.get(index, C) == number
                        && list.get(index, B) == number);
        return number;
    }

    @Test
    void aListWithNoStorageHasAWritableViewOfNothing() {
        list.segment().fill((byte) 1);
        assertEquals(
                List.of(0L, 0, false),
                List.of(list.address(), list.buffer().capacity(), list.buffer().isReadOnly()));
    }

    @Test
    void aFixedListFitsACellOfItsOwnSize() {
        StructLayout point =
                MemoryLayout.structLayout(MemoryLayout.sequenceLayout(3, ValueLayout.JAVA_FLOAT));
        try (PoolAllocator pool = new PoolAllocator(frame, StructList.bytesFor(point, 3), 1)) {
            StructList triangle = StructList.fixed(point, 3, pool);
            assertEquals(36, triangle.storageBytes());
            triangle.release();
        }
    }

    @Test
    void aFieldMustNameAValueOfItsOwnType() {
        StructLayout tagged =
                MemoryLayout.structLayout(
                        MemoryLayout.unionLayout(
                                        ValueLayout.JAVA_INT.withName("i"),
                                        ValueLayout.JAVA_FLOAT.withName("f"))
                                .withName("u"));
        assertRefused(IllegalArgumentException.class, "no float", () -> FloatField.of(ALL, "uv"));
        assertRefused(
                IllegalArgumentException.class,
                "no int",
                () -> IntField.of(tagged, groupElement("u"), groupElement("f")));
        assertEquals(0, FloatField.of(tagged, groupElement("u"), groupElement("f")).offset());
    }

    private static void fill(StructList list, int index, int number) {
        list.set(index, L, number);
        list.set(index, D, number);
        list.set(index, V, number);
        list.set(index, I, number);
        list.set(index, S, (short) number);
        list.set(index, C, (char) number);
        list.set(index, B, (byte) number);
    }
}
