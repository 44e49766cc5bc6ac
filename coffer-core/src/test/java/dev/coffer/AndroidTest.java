package dev.coffer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.IntObjectMap;
import dev.coffer.internal.platform.Platform;
import dev.coffer.memory.Budget;
import dev.coffer.save.Saves;
import dev.coffer.sequence.Bits;
import dev.coffer.sequence.DoubleList;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.table.History;
import dev.coffer.text.Numbers;
import dev.coffer.text.StringPool;
import dev.coffer.text.Text;
import dev.coffer.text.Utf8Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs a second copy of core that takes itself to be on Android, and compares the answers. */
class AndroidTest {
    private static final String VM_NAME = "java.vm.name";

    @Test
    @SuppressWarnings("unchecked") // It is the same class, from another loader.
    void whatStandsInForNewerJavaGivesTheSameAnswers(@TempDir Path folder) throws Exception {
        URL[] classPath = {homeOf(Cursor.class), homeOf(Tour.class)};
        try (var loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
            assertTrue(startsOnAndroid(loader));
            var onAndroid =
                    (Function<Path, List<Object>>)
                            loader.loadClass(Tour.class.getName()).getConstructor().newInstance();
            assertEquals(new Tour().apply(folder), onAndroid.apply(folder));
        }
    }

    private static boolean startsOnAndroid(ClassLoader loader) throws ReflectiveOperationException {
        assertEquals(false, Platform.IS_ANDROID);
        String name = System.setProperty(VM_NAME, "Dalvik");
        try {
            return loader.loadClass(Platform.class.getName())
                    .getField("IS_ANDROID")
                    .getBoolean(null);
        } finally {
            System.setProperty(VM_NAME, name);
        }
    }

    private static URL homeOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }

    /** Goes through each place where Android takes another way. */
    public static final class Tour implements Function<Path, List<Object>> {
        private final List<Object> answers = new ArrayList<>();
        private final SplittableRandom random = new SplittableRandom(19);

        @Override
        public List<Object> apply(Path folder) {
            compareRanges();
            parseNumbers();
            StringPool pool = new StringPool();
            for (int turn = 0; turn < 500; turn++) {
                answers.add(pool.intern(word(40)));
                answers.add(Integer.signum(pool.compare(0, pool.size() - 1)));
            }
            saveAndRollBack(pool, folder.resolve("pool"));
            return answers;
        }

        private void compareRanges() {
            for (int turn = 0; turn < 300; turn++) {
                String one = word(4);
                String other = word(4);
                answers.add(new Text().append(one).compareTo(new Text().append(other)));
                answers.add(
                        new Utf8Text()
                                .append("a".repeat(one.length()))
                                .compareTo(new Utf8Text().append("ab")));
                answers.add(
                        IntList.of(one.chars().toArray())
                                .equals(IntList.of(other.chars().toArray())));
                answers.add(ObjectList.of(one, null).equals(ObjectList.of(other, null)));
                Bits[] rows = {new Bits(), new Bits()};
                rows[0].set(one.length() * 40);
                rows[1].set(other.length() * 40);
                answers.add(rows[0].equals(rows[1]));
            }
            answers.add(DoubleList.of(Double.NaN).equals(DoubleList.of(Double.NaN)));
            answers.add(DoubleList.of(0.0).equals(DoubleList.of(-0.0)));
        }

        private void parseNumbers() {
            String texts =
                    ",+,-,0,-0,+7,7-,z, 1,2147483647,2147483648,-2147483648,-2147483649,"
                            + "9223372036854775807,9223372036854775808,-9223372036854775808";
            for (String text : texts.split(",")) {
                for (int radix : new int[] {0, 1, 2, 10, 36, 37}) {
                    note(() -> Numbers.parseInt(text, 0, text.length(), radix));
                    note(() -> Numbers.parseLong(text, 0, text.length(), radix));
                }
            }
        }

        private void saveAndRollBack(StringPool pool, Path file) {
            Budget budget = Budget.root("game");
            History history = new History(2, budget);
            IntObjectMap<IntList> routes = history.track(new IntObjectMap<IntList>(budget));
            routes.put(1, IntList.of(2));
            history.save(0);
            routes.get(1).add(3);
            history.restore(0);
            budget.reclaimDropped();
            answers.addAll(List.of(routes.toString(), history.checksum(), budget.bytes()));
            StringPool loaded = new StringPool();
            try {
                Saves.save(pool, file);
                Saves.load(file, loaded);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            answers.add(loaded.checksum());
        }

        private void note(LongSupplier parse) {
            try {
                answers.add(parse.getAsLong());
            } catch (NumberFormatException refused) {
                answers.add("refused");
            }
        }

        private String word(int longest) {
            StringBuilder word = new StringBuilder();
            for (int left = random.nextInt(longest); left > 0; left--) {
                word.append(random.nextInt(4) == 0 ? '\u00e9' : 'a');
            }
            return word.toString();
        }
    }
}
