package dev.coffer.save;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.coffer.Composite;
import dev.coffer.contract.Saved;
import dev.coffer.contract.Subject;
import dev.coffer.contract.Subjects;
import dev.coffer.memory.Container;
import dev.coffer.sequence.ObjectList;
import dev.coffer.text.StringPool;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * Every later version must read the kept file, which another JVM wrote. It has every kind of
 * container. {@code -Dsaves.write=true} writes it if it is missing, as for a new version.
 */
class FormatVersionTest {
    private static final Path FILE = Path.of("src/test/resources/saves/version-1.save");
    private static final int SAVED_STEPS = 70;

    private enum Mood {
        CALM,
        WILD
    }

    private sealed interface Order permits Halt, March {}

    private record Halt() implements Order {}

    private record March(Mood mood, float pace, boolean quiet, List<String> via) implements Order {}

    /** A container, and a twin that is never loaded. */
    private record Pair<C extends Container<C>>(Subject<C> subject, C container, C twin) {
        static <C extends Container<C>> Pair<C> of(Subject<C> original) {
            Subject<C> subject = original.withEqualElements();
            return new Pair<>(
                    subject,
                    Saved.withCodecs(subject.peer(subject.plain())),
                    Saved.played(subject, subject.peer(subject.plain()), 0, SAVED_STEPS));
        }

        void fill() {
            container.copyFrom(twin);
        }

        void checkPresentAndFuture(String name) {
            assertEquals(twin.checksum(), container.checksum(), name);
            assertEquals(
                    subject.contents(Saved.played(subject, twin, SAVED_STEPS, 400)),
                    subject.contents(Saved.played(subject, container, SAVED_STEPS, 400)),
                    name);
        }
    }

    private static final class Everything extends Composite<Everything>
            implements Savable<Everything> {
        final StringPool strings = part("strings", new StringPool());
        final ObjectList<@Nullable Object> values = part("values", new ObjectList<>());
        final ObjectList<Order> orders =
                part("orders", new ObjectList<Order>().setCodec(Codec.of(Order.class)));
        final List<Pair<?>> pairs = new ArrayList<>();
        long turn;

        Everything() {
            Subjects.all().stream()
                    .filter(subject -> !subject.title().equals("ListenerList"))
                    .forEach(subject -> add(subject.title(), Pair.of(subject)));
        }

        @Override
        public void copyFrom(Everything source) {
            super.copyFrom(source);
            turn = source.turn;
        }

        @Override
        public void save(SaveWriter out) {
            out.putLong("turn", turn);
        }

        @Override
        public Everything loadCopy(SaveReader in) {
            Everything copy = new Everything();
            copy.turn = in.getLong("turn");
            return copy;
        }

        Everything filled() {
            turn = -5;
            List.of("elf", "", "dr\u00e4ke \ud83d\udc09").forEach(strings::intern);
            values.addAll(
                    new Object[] {
                        null,
                        true,
                        false,
                        (byte) -1,
                        (short) 300,
                        'c',
                        -7,
                        Long.MIN_VALUE,
                        0.5f,
                        Double.NaN,
                        "\ud800",
                        new UUID(1, -2),
                        BigInteger.TEN.pow(30),
                        new BigDecimal("-1.50")
                    });
            orders.addAll(
                    new Order[] {new Halt(), new March(Mood.WILD, 1.5f, true, List.of("ford"))});
            pairs.forEach(Pair::fill);
            return this;
        }

        private <C extends Container<C>> void add(String name, Pair<C> pair) {
            pairs.add(pair);
            part(name, pair.container);
        }
    }

    @Test
    void theKeptFileLoadsAndGoesOnAsItsContainersWould() throws IOException {
        Everything expected = new Everything().filled();
        if (Boolean.getBoolean("saves.write") && !Files.exists(FILE)) {
            Saves.save(expected, FILE);
        }
        Everything loaded = new Everything();

        Saves.load(FILE, loaded);

        assertEquals(
                List.of(expected.turn, expected.strings, expected.values, expected.orders),
                List.of(loaded.turn, loaded.strings, loaded.values, loaded.orders));
        assertFalse(loaded.pairs.isEmpty());
        loaded.pairs.forEach(pair -> pair.checkPresentAndFuture(pair.container.name()));
    }
}
