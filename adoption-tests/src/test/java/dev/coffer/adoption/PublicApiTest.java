package dev.coffer.adoption;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.Cursors;
import dev.coffer.memory.Container;
import dev.coffer.memory.MemorySource;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Pins the shape of the public API: what is public, and what things are called. */
class PublicApiTest {
    private static final Pattern COFFER_TYPE = Pattern.compile("dev\\.coffer(\\.[\\w$]+)++(?!\\()");
    private static final Set<String> VISIBLE =
            Api.TYPES.stream().map(Class::getName).collect(Collectors.toSet());

    /** Names that other libraries use, and Coffer's own for the same idea. */
    private static final Map<String, String> SYNONYMS =
            Map.of(
                    "bytesInUse", "usedBytes",
                    "dispose", "release",
                    "getAllocator", "allocator",
                    "getCapacity", "capacity",
                    "getName", "name",
                    "getSize", "size",
                    "insert", "add",
                    "reserve", "ensureCapacity",
                    "shrinkToFit", "setCapacity",
                    "trimToSize", "setCapacity");

    /** Breaks the rules, to show that their checks can fail. */
    public static final class Leaky extends Hidden {
        public List<Cursors> internals() {
            return List.of();
        }
    }

    static class Hidden {
        public final int unreachable() {
            return 1;
        }
    }

    @Test
    void thePublicTypesAreTheListedOnes() throws IOException {
        var list = Page.ROOT.resolve("adoption-tests/src/test/resources/public-types.txt");
        Set<String> listed = new TreeSet<>(Files.readAllLines(list));
        Set<String> actual =
                Api.TYPES.stream().map(PublicApiTest::family).collect(Collectors.toSet());
        assertEquals(
                List.of(),
                actual.stream().filter(name -> !listed.contains(name)).sorted().toList(),
                "hide these, or if users need them, add them to " + list);
        listed.removeAll(actual);
        assertEquals(Set.of(), listed, "these are gone, but still in " + list);
    }

    @Test
    void signaturesNameOnlyPublicTypes() {
        assertEquals(List.of(), Api.TYPES.stream().flatMap(PublicApiTest::leaks).toList());
        assertTrue(leaks(Leaky.class).anyMatch(leak -> leak.contains("internal.Cursors")));
    }

    /** Reflection, and so scripting languages, cannot call a method of a hidden class. */
    @Test
    void publicMethodsAreDeclaredByPublicTypes() {
        assertEquals(
                List.of(),
                Api.TYPES.stream().flatMap(PublicApiTest::unreachable).distinct().toList());
        assertEquals(1, unreachable(Leaky.class).count());
    }

    @Test
    void publicFieldsAreConstants() {
        int constant = Modifier.STATIC | Modifier.FINAL;
        assertEquals(
                List.of(),
                Api.TYPES.stream()
                        .flatMap(type -> Arrays.stream(type.getFields()))
                        .filter(field -> (field.getModifiers() & constant) != constant)
                        .toList());
    }

    @Test
    void everyContainerHasTheCommonNamesAndNoSynonym() throws NoSuchMethodException {
        for (Class<?> type : Api.TYPES) {
            if (Container.class.isAssignableFrom(type) && Modifier.isFinal(type.getModifiers())) {
                Set<String> names =
                        Arrays.stream(type.getMethods())
                                .map(Method::getName)
                                .collect(Collectors.toSet());
                assertTrue(
                        names.containsAll(List.of("fixed", "withCapacity", "bytesFor")),
                        type.getName());
                assertNotEquals(
                        MemorySource.class,
                        type.getMethod("allocator").getReturnType(),
                        type.getName() + " should narrow allocator()");
                if (CharSequence.class.isAssignableFrom(type)) {
                    names.remove("insert"); // As in StringBuilder.
                }
                SYNONYMS.forEach(
                        (synonym, name) ->
                                assertTrue(
                                        !names.contains(synonym),
                                        type.getName() + "." + synonym + " should be " + name));
            }
        }
    }

    /** Gives the specialisations of a template one name, as in {@code hash.**Map}. */
    private static String family(Class<?> type) {
        return type.getName()
                .replace("dev.coffer.", "")
                .replaceAll("(Byte|Short|Char|Int|Long|Float|Double|Object)(?=[A-Z])", "*");
    }

    private static Stream<String> leaks(Class<?> type) {
        Stream<Member> inherited =
                Stream.of(type.getMethods(), type.getFields()).flatMap(Arrays::stream);
        Stream<Member> declared =
                Stream.of(
                                type.getDeclaredMethods(),
                                type.getDeclaredFields(),
                                type.getDeclaredConstructors())
                        .flatMap(Arrays::stream);
        return Stream.concat(inherited, declared)
                .filter(
                        member ->
                                Modifier.isPublic(member.getModifiers())
                                        || (Modifier.isProtected(member.getModifiers())
                                                && isExtensible(type)))
                .filter(member -> !member.isSynthetic())
                .map(PublicApiTest::signature)
                .filter(
                        signature ->
                                COFFER_TYPE
                                        .matcher(signature)
                                        .results()
                                        .map(MatchResult::group)
                                        .anyMatch(name -> !VISIBLE.contains(name)));
    }

    /** Only a class that users can extend shows them its protected members. */
    private static boolean isExtensible(Class<?> type) {
        return !Modifier.isFinal(type.getModifiers())
                && Arrays.stream(type.getDeclaredConstructors())
                        .anyMatch(
                                made ->
                                        (made.getModifiers()
                                                        & (Modifier.PUBLIC | Modifier.PROTECTED))
                                                != 0);
    }

    private static String signature(Member member) {
        return member instanceof Field field
                ? field.getGenericType().getTypeName() + " " + field.getName()
                : ((Executable) member).toGenericString();
    }

    private static Stream<String> unreachable(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> !method.isSynthetic())
                .filter(method -> !Modifier.isPublic(method.getDeclaringClass().getModifiers()))
                .map(Method::toString);
    }
}
