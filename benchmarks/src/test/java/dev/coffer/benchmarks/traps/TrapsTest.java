package dev.coffer.benchmarks.traps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The manual flags exactly the calls that compile after a port, and then do something else. */
class TrapsTest {
    private static final Path PAGE = Path.of("../docs/names.md");
    private static final Pattern CODE = Pattern.compile("`([^`(]+)(?:\\(([^`]*)\\))?`");

    private final List<String> complaints = new ArrayList<>();
    private final Map<String, List<String>> everywhere = new TreeMap<>();

    @Test
    void everyCallThatDiffersIsFlaggedAndEveryFlaggedCallDiffers() throws IOException {
        check("Traps from java.util", Ports.ofJdk(), Staged.ofJdk());
        check("Traps from fastutil", Ports.ofFastutil(), Staged.ofFastutil());
        check("Traps from libGDX", Ports.ofGdx(), Staged.ofGdx());
        compare("Traps from any library", everywhere);
        assertEquals("", String.join("\n", complaints));
    }

    @Test
    void aClassDoesNotDifferFromItself() {
        Side list = new Side("java.util.ArrayList", "add", "removeLast");
        Survey survey =
                new Survey(
                        List.of(
                                new Port(
                                        "List",
                                        Port.Shape.SEQUENCE,
                                        List.of(Integer.class),
                                        list,
                                        list,
                                        Map.of())));
        assertEquals(Map.of(), survey.traps);
        assertTrue(survey.calls > 50);
    }

    private void check(String heading, List<Port> ports, List<Staged> scenes) throws IOException {
        Map<String, List<String>> own = new TreeMap<>();
        new Survey(ports)
                .traps.forEach(
                        (name, examples) ->
                                (name.contains(".") ? own : everywhere).put(name, examples));
        for (Staged scene : scenes) {
            assertNotEquals(scene.theirs(), scene.ours(), scene.name());
            own.put(scene.name(), List.of(scene.toString()));
        }
        compare(heading, own);
    }

    private void compare(String heading, Map<String, List<String>> found) throws IOException {
        Set<String> flagged = flaggedUnder(heading);
        found.forEach(
                (name, examples) -> {
                    if (!flagged.remove(name)) {
                        complaints.add(heading + " lacks " + name + ": " + examples.getFirst());
                    }
                });
        flagged.forEach(name -> complaints.add(heading + " flags " + name + ", which is alike"));
    }

    /** Returns the names of the calls in the first column of a section's table. */
    private static Set<String> flaggedUnder(String heading) throws IOException {
        Set<String> names = new TreeSet<>();
        Files.readAllLines(PAGE).stream()
                .dropWhile(line -> !line.endsWith("# " + heading))
                .skip(1)
                .takeWhile(line -> !line.startsWith("#"))
                .filter(line -> line.startsWith("|"))
                .flatMap(row -> CODE.matcher(row.substring(0, row.indexOf('|', 1))).results())
                .forEach(code -> names.add(code.group(1) + arityOf(code.group(2))));
        return names;
    }

    private static String arityOf(@Nullable String arguments) {
        if (arguments == null) {
            return "";
        }
        return "/"
                + (arguments.isEmpty()
                        ? 0
                        : 1 + arguments.chars().filter(unit -> unit == ',').count());
    }
}
