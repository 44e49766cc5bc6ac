package dev.coffer.save;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.Composite;
import dev.coffer.hash.LongPairIntMap;
import dev.coffer.hash.LongPairLongMap;
import dev.coffer.hash.LongPairObjectMap;
import dev.coffer.hash.LongPairSet;
import dev.coffer.internal.foreign.Form;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** The saved forms of the containers whose keys are two longs. */
class PairSavesTest {
    private static final Path FILE = Path.of("src/test/resources/saves/pairs-1.save");

    private static final class Pairs extends Composite<Pairs> {
        final LongPairSet set = part("set", new LongPairSet());
        final LongPairIntMap ints = part("ints", new LongPairIntMap());
        final LongPairLongMap longs = part("longs", new LongPairLongMap());
        final LongPairObjectMap<String> objects = part("objects", new LongPairObjectMap<>());

        Pairs filled() {
            for (int i = 0; i < 12; i++) {
                long high = (long) i << 60;
                set.add(high, -i);
                ints.put(high, -i, i);
                longs.put(high, -i, high + i);
                objects.put(high, -i, "value " + i);
            }
            set.remove(0, 0);
            return this;
        }

        String contents() {
            return set + " " + ints + " " + longs + " " + objects;
        }
    }

    @Test
    void theKeptFileLoadsInItsOrder() throws IOException {
        Pairs expected = new Pairs().filled();
        if (Boolean.getBoolean("saves.write") && !Files.exists(FILE)) {
            Saves.save(expected, FILE);
        }
        Pairs loaded = new Pairs();

        Saves.load(FILE, loaded);

        assertEquals(expected.contents(), loaded.contents());
        assertEquals(expected.checksum(), loaded.checksum());
    }

    @Test
    void jsonRefusesAKeyThatIsNoWholeUuid() {
        Form form = Objects.requireNonNull(Form.of(LongPairSet.class));
        for (String key : new String[] {"1-2-3-4-5", "123456789-0-0-0-0", "elf", null}) {
            assertThrows(
                    IllegalArgumentException.class, () -> form.containerOf(new String[] {key}));
        }
        LongPairSet set = new Pairs().filled().set;
        assertEquals(set.toString(), form.containerOf(form.contentsOf(set)).toString());
    }
}
