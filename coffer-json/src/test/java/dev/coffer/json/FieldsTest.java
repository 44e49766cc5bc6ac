package dev.coffer.json;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.coffer.ReadableIntIntMap;
import dev.coffer.ReadableIntSequence;
import dev.coffer.ReadableObjectSequence;
import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.IntObjectMap;
import dev.coffer.hash.LongLongMap;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.ordered.IntHeap;
import dev.coffer.sequence.Bits;
import dev.coffer.sequence.ByteList;
import dev.coffer.sequence.CharList;
import dev.coffer.sequence.DoubleList;
import dev.coffer.sequence.FloatList;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.LongList;
import dev.coffer.sequence.ObjectDeque;
import dev.coffer.sequence.ObjectList;
import dev.coffer.text.Text;
import dev.coffer.text.TextSlice;
import dev.coffer.text.Utf8Text;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Containers as programs hold them: in fields, full of their own objects, and with odd values. */
class FieldsTest {
    public enum Side {
        RED,
        BLUE
    }

    public static final class Unit {
        public String name;
        public IntList route = new IntList();

        @Override
        public boolean equals(Object other) {
            return other instanceof Unit that && name.equals(that.name) && route.equals(that.route);
        }

        @Override
        public int hashCode() {
            return Objects.hash(name, route);
        }
    }

    public static final class Game {
        public IntObjectMap<Unit> units = new IntObjectMap<>();
        public IntObjectMap<IntList> routes = new IntObjectMap<>();
        public ObjectList<Unit> fallen = new ObjectList<>();
        public ObjectDeque<Unit> waiting = new ObjectDeque<>();
        public ObjectIntMap<Side> gold = new ObjectIntMap<>();
        public ObjectObjectMap<Integer, Unit> leaders = new ObjectObjectMap<>();
        public ObjectIntMap<String> words = new ObjectIntMap<>();
        public LongLongMap absent;

        List<Object> fields() {
            return Arrays.asList(
                    units, routes, fallen, List.copyOf(waiting), gold, leaders, words, absent);
        }
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
    @JsonSubTypes(@JsonSubTypes.Type(Move.class))
    public interface Order {}

    public record Move(int steps) implements Order {}

    public record Orders(IntObjectMap<Order> byUnit, ObjectDeque<Order> queue) {}

    public record Shown(ReadableObjectSequence<String> names) {}

    public static final class Anything {
        public Object value;
    }

    @ParameterizedTest
    @EnumSource
    void elementsKeepTheirDeclaredTypes(Library library) throws IOException {
        Unit elf = new Unit();
        elf.name = "elf";
        elf.route.add(7);
        Game game = new Game();
        game.units.put(-1, elf);
        game.units.put(2, null);
        game.routes.put(3, IntList.of(4, 5));
        game.fallen.add(elf);
        game.fallen.add(null);
        game.waiting.add(elf);
        game.gold.put(Side.BLUE, 9);
        game.leaders.put(6, elf);
        game.words.put("class", 1);
        game.words.put("a: \"b\"", 2);

        assertEquals(game.fields(), library.roundTrip(game).fields());
    }

    @ParameterizedTest
    @EnumSource
    void extremeValuesAreExact(Library library) throws IOException {
        LongLongMap map = new LongLongMap();
        map.put(Long.MIN_VALUE, Long.MAX_VALUE - 1);
        Bits bits = new Bits();
        bits.set(1, 30);
        bits.resize(70);
        for (Object container :
                List.of(
                        map,
                        bits,
                        LongList.of(Long.MIN_VALUE + 1, Long.MAX_VALUE - 1),
                        DoubleList.of(-0.0, Double.MIN_VALUE, Double.MAX_VALUE, 0.1),
                        FloatList.of(-0.0f, Float.MIN_VALUE, 0.1f),
                        ByteList.of(Byte.MIN_VALUE, Byte.MAX_VALUE),
                        CharList.of('1', ' ', '"', '\n', '\u00e9'),
                        Text.of("null"),
                        Text.of("1.50"),
                        Utf8Text.of(" \"\u00e9\ud83d\ude00\n"))) {
            assertEquals(container, library.roundTrip(container), library.write(container));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aHeapKeepsItsArrangement(Library library) throws IOException {
        IntHeap heap = new IntHeap();
        heap.addAll(new int[] {9, 4, 7, 1, 8, 2, 6, 3, 5, 1, 0});
        assertEquals(heap.checksum(), library.roundTrip(heap).checksum());
    }

    @ParameterizedTest
    @EnumSource
    void nonsenseIsRefused(Library library) {
        assertThrows(Exception.class, () -> library.read("{\"1\":null}", IntIntMap.class));
        assertThrows(Exception.class, () -> library.read("{\"one\":1}", IntIntMap.class));
        RulesTest.assertRefused("0s and 1s", () -> library.read("\"012\"", Bits.class));
    }

    @ParameterizedTest
    @EnumSource(names = {"JACKSON_2", "JACKSON_3", "GSON"})
    void viewsAreWrittenAsTheirContents(Library library) throws IOException {
        assertEquals("[1,2]", library.write(IntList.of(1, 2).readOnly()));
        assertEquals(
                "{\"names\":[\"a\"]}", library.write(new Shown(ObjectList.of("a").readOnly())));
        assertEquals("[]", library.write(ReadableIntSequence.empty()));
        assertEquals("{}", library.write(ReadableIntIntMap.empty()));
        assertEquals("\"bc\"", library.write(new TextSlice("abcd", 1, 3)));
    }

    @ParameterizedTest
    @EnumSource(names = {"JACKSON_2", "JACKSON_3"})
    void jacksonStillNamesTheElementsSubtypes(Library library) throws IOException {
        Orders orders = new Orders(new IntObjectMap<>(), ObjectDeque.of(new Move(1)));
        orders.byUnit.put(5, new Move(2));

        Orders copy = library.roundTrip(orders);

        assertEquals(new Move(1), copy.queue.getFirst());
        assertEquals(new Move(2), copy.byUnit.get(5));
    }

    @Test
    void libGdxNamesAContainerWhoseTypeIsNotDeclared() throws IOException {
        Anything holder = new Anything();
        holder.value =
                ObjectList.of(
                        IntList.of(1).readOnly(), Text.of("ab"), new TextSlice("abc", 0, 1), 3L);

        ObjectList<?> copy =
                assertInstanceOf(ObjectList.class, Library.LIBGDX_MINIMAL.roundTrip(holder).value);

        assertEquals(List.of(IntList.of(1), Text.of("ab"), "a", 3L), copy);
    }
}
