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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Every later version must read the kept file, which another JVM wrote. It has every kind of
 * container. {@code -Dsaves.write=true} writes it if it is missing, as for a new version.
 */
class FormatVersionTest {
    private static final int SAVED_STEPS = 70;

    /** Those with pairs, an insertion order or listeners have kept files in tests of their own. */
    private static final String ELSEWHERE = "LongPair.*|.*Linked(Set|Map)|ListenerList";

    private static final String NARROW = "(Byte|Short)Deque";

    /** A kept file is never written again, so a new kind of container needs a new one. */
    enum Kept {
        MOST("version-1", "(?!(" + ELSEWHERE + "|" + NARROW + ")$).*"),
        NARROW_DEQUES("narrow-deques-1", NARROW);

        final String name;
        final String titles;

        Kept(String name, String titles) {
            this.name = name;
            this.titles = titles;
        }
    }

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

        final Kept kept;

        Everything(Kept kept) {
            this.kept = kept;
            Subjects.all().stream()
                    .filter(subject -> subject.title().matches(kept.titles))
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
            Everything copy = new Everything(kept);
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

    @ParameterizedTest
    @EnumSource
    void theKeptFileLoadsAndGoesOnAsItsContainersWould(Kept kept) throws IOException {
        Path file = Path.of("src/test/resources/saves", kept.name + ".save");
        Everything expected = new Everything(kept).filled();
        if (Boolean.getBoolean("saves.write") && !Files.exists(file)) {
            Saves.save(expected, file);
        }
        Everything loaded = new Everything(kept);

        Saves.load(file, loaded);

        assertEquals(
                List.of(expected.turn, expected.strings, expected.values, expected.orders),
                List.of(loaded.turn, loaded.strings, loaded.values, loaded.orders));
        assertFalse(loaded.pairs.isEmpty());
        loaded.pairs.forEach(pair -> pair.checkPresentAndFuture(pair.container.name()));
    }
}
