package dev.coffer.json;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonMerge;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.IntObjectMap;
import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectDeque;
import dev.coffer.text.Text;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JacksonSettingsTest {
    public static final class Declared {
        @JsonMerge public IntDeque ring = IntDeque.circular(2);
        @JsonMerge public IntIntMap gold = new IntIntMap();
        @JsonMerge public Text name = Text.of("old");
        public int health;
    }

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Sparse(IntList none, IntList some) {}

    public static final class Typed {
        public ObjectObjectMap<String, Object> map = new ObjectObjectMap<>();
        public ObjectDeque<String> deque = ObjectDeque.of("a");
        public Object any;
    }

    @ParameterizedTest
    @EnumSource(names = {"JACKSON_2", "JACKSON_3"})
    void aMergeFillsTheContainerThatIsThere(Library library) throws IOException {
        String json = "{\"ring\":[1,2,3],\"gold\":{\"4\":5},\"name\":\"new\",\"health\":6}";

        Declared read = (Declared) library.read(json, Declared.class);

        assertEquals(
                "[2, 3] {4=5} new 6",
                read.ring + " " + read.gold + " " + read.name + " " + read.health);
        assertThrows(
                Exception.class, () -> library.read("{\"gold\":{\"capacity\":9}}", Declared.class));
    }

    @ParameterizedTest
    @EnumSource(names = {"JACKSON_2", "JACKSON_3"})
    void anEmptyContainerCanBeLeftOut(Library library) throws IOException {
        assertEquals("{\"some\":[1]}", library.write(new Sparse(new IntList(), IntList.of(1))));
    }

    @Test
    void defaultTypingReadsWhatItWrote() throws IOException {
        ObjectMapper mapper =
                new ObjectMapper()
                        .activateDefaultTyping(
                                BasicPolymorphicTypeValidator.builder()
                                        .allowIfSubType("dev.coffer.")
                                        .build());
        IntObjectMap<Object> inner = new IntObjectMap<>();
        inner.put(1, IntList.of(2));
        Typed typed = new Typed();
        typed.map.put("text", Text.of("b"));
        typed.any = inner;

        Typed read = mapper.readValue(mapper.writeValueAsString(typed), Typed.class);

        assertEquals(Map.of("text", Text.of("b")), read.map);
        assertEquals(List.of("a"), List.copyOf(read.deque));
        assertEquals(inner, read.any);
    }
}
