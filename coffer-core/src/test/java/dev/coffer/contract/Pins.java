package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Container;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * Orders, handles and checksums that must be the same on every JVM and in every release. Changing
 * one breaks users' replays. {@code -Dpins.rewrite=true} writes what is found instead of checking.
 */
public final class Pins {
    public static final boolean REWRITE = Boolean.getBoolean("pins.rewrite");

    /** Tests run in their module's folder, and both modules share the file. */
    private static final Path FILE = Path.of("../coffer-core/src/test/resources/pins.txt");

    private static final String HEADER =
            "# Container = a digest of its walks, and one of its checksums. See docs/testing.md.\n";

    private final CRC32 order = new CRC32();
    private final CRC32 checksums = new CRC32();

    /**
     * Plays the script for a subject: growths, removals, a shrink, a new seed, a copy and a clear.
     *
     * @param crowding makes a hashed container pick a seed of its own
     */
    public static <C extends Container<C>> String of(Subject<C> subject, Consumer<C> crowding) {
        Pins pins = new Pins();
        Consumer<C> note =
                state -> pins.noteOrder(subject.contents(state)).noteChecksum(state.checksum());
        Churn churn = new Churn(20, 0, 400, 2400);
        C container = subject.growable(subject.plain());
        note.accept(churn.play(subject, container, 0, 30));
        note.accept(churn.play(subject, container, 30, 1200));
        container.setCapacity(container.leastCapacity());
        note.accept(churn.play(subject, container, 1200, 1600));
        setSeedIfAny(container);
        note.accept(churn.play(subject, container, 1600, 2000));
        C copy = subject.filled(subject.plain(), 5);
        copy.copyFrom(container);
        note.accept(churn.play(subject, copy, 2000, 2400));
        subject.clear(copy);
        note.accept(churn.play(subject, copy, 0, 200));
        crowding.accept(copy);
        note.accept(copy);
        return pins.toString();
    }

    public static Map<String, String> read() throws IOException {
        Map<String, String> pins = new TreeMap<>();
        for (String line : Files.readAllLines(FILE)) {
            if (!line.startsWith("#")) {
                String[] sides = line.split(" = ", 2);
                pins.put(sides[0], sides[1]);
            }
        }
        return pins;
    }

    /**
     * Demands that exactly these are pinned, of those in the file whose names match a pattern.
     * Under the switch, it replaces them.
     */
    public static void check(String ownNames, Map<String, String> found) throws IOException {
        assertTrue(found.keySet().stream().allMatch(name -> name.matches(ownNames)));
        Map<String, String> pinned = read();
        if (REWRITE) {
            pinned.keySet().removeIf(name -> name.matches(ownNames));
            pinned.putAll(found);
            Files.writeString(
                    FILE,
                    pinned.entrySet().stream()
                            .map(pin -> pin.getKey() + " = " + pin.getValue() + "\n")
                            .collect(Collectors.joining("", HEADER, "")));
        } else {
            pinned.keySet().removeIf(name -> !name.matches(ownNames));
            assertEquals(
                    List.of(),
                    differences(pinned, found),
                    "if this is meant, run the test again with -Dpins.rewrite=true");
        }
    }

    /** Lists the names that are not pinned, are pinned otherwise, or are no more. */
    public static List<String> differences(Map<String, String> pinned, Map<String, String> found) {
        Map<String, String> both = new TreeMap<>(pinned);
        both.putAll(found);
        return both.keySet().stream()
                .filter(
                        name ->
                                !both.get(name).equals(pinned.get(name))
                                        || !found.containsKey(name))
                .map(name -> name + ": pinned " + pinned.get(name) + ", found " + found.get(name))
                .toList();
    }

    public Pins noteOrder(List<?> elements) {
        order.update(text(elements).getBytes(StandardCharsets.UTF_8));
        return this;
    }

    public Pins noteChecksum(long checksum) {
        checksums.update(Long.toString(checksum).getBytes(StandardCharsets.UTF_8));
        return this;
    }

    @Override
    public String toString() {
        return String.format("%08x %08x", order.getValue(), checksums.getValue());
    }

    /** Floats go by their bits, since Java 17 and 25 print some of them differently. */
    private static String text(Object element) {
        if (element instanceof List<?> list) {
            return list.stream().map(Pins::text).collect(Collectors.joining(",", "[", "]"));
        }
        if (element instanceof Map.Entry<?, ?> entry) {
            return text(entry.getKey()) + "=" + text(entry.getValue());
        }
        if (element instanceof Float || element instanceof Double) {
            return Long.toString(Double.doubleToLongBits(((Number) element).doubleValue()));
        }
        return element instanceof Character unit ? Integer.toString(unit) : element.toString();
    }

    /** By name, since the classes that take a seed have no type in common. */
    private static void setSeedIfAny(Container<?> container) {
        try {
            for (Method method :
                    Arrays.stream(container.getClass().getMethods())
                            .filter(any -> any.getName().equals("setSeed"))
                            .toList()) {
                method.invoke(container, 20L);
            }
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError("setSeed failed", failure);
        }
    }
}
