package dev.coffer.adoption;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The generator runs from its source and belongs to no module, so this test compiles it. */
class SpanSyntaxTest {
    @TempDir static Path classes;

    @BeforeAll
    static void compile() {
        Path tools = Path.of(System.getProperty("root.dir"), "build-tools");
        String[] arguments = {
            "-proc:none",
            "-d",
            classes.toString(),
            tools.resolve("SpanSyntax.java").toString(),
            tools.resolve("ElementType.java").toString()
        };
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "i++",
                "--i",
                "i = j",
                "i += 2",
                "i <<= 1",
                "i >>>= 1",
                "next()",
                "1 + it.next(i)",
                "keys[i++]"
            })
    void anIndexThatWouldHaveItsSideEffectTwiceIsRefused(String index) {
        String message = refusalOf("keys[" + index + "] += 1;");
        assertTrue(message.startsWith("keys[" + index + "] +="), message);
        assertTrue(message.endsWith("put the index in a local variable first"), message);
    }

    @Test
    void addingToAnotherObjectsArrayIsRefused() {
        String message = refusalOf("other.keys[i] += 1;");
        assertTrue(message.endsWith("owner.keys[i] = owner.keys[i] + value"), message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    x = keys[i++];             | x = keys.get(i++);
                    keys[next()] = x;          | keys.set(next(), x);
                    keys[i + 1] += keys[i++];  | keys.set(i + 1, keys.get(i + 1) + keys.get(i++));
                    keys[keys[i]] += 1;        | keys.set(keys.get(i), keys.get(keys.get(i)) + 1);
                    keys[(int) i] += 1;        | keys.set((int) i, keys.get((int) i) + 1);
                    keys[i <= j ? 0 : 1] += 1; | keys.set(i <= j ? 0 : 1, keys.get(i <= j ? 0 : 1) + 1);
                    keys[i == j ? 0 : 1] += 1; | keys.set(i == j ? 0 : 1, keys.get(i == j ? 0 : 1) + 1);
                    keys[i] += x << 2;         | keys.set(i, keys.get(i) + (x << 2));
                    keys[i] += f(x) & g(x);    | keys.set(i, keys.get(i) + (f(x) & g(x)));
                    """)
    void everyOtherAccessKeepsItsMeaning(String source, String expected) throws Exception {
        assertEquals(expected, rewrite(source));
    }

    private static String refusalOf(String source) {
        Throwable refusal = assertThrows(InvocationTargetException.class, () -> rewrite(source));
        return assertInstanceOf(IllegalArgumentException.class, refusal.getCause()).getMessage();
    }

    private static Object rewrite(String source) throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
            Class<?> type = loader.loadClass("SpanSyntax");
            Constructor<?> constructor = type.getDeclaredConstructor(String.class, String.class);
            Method rewrite = type.getDeclaredMethod("rewrite", String.class);
            constructor.setAccessible(true);
            rewrite.setAccessible(true);
            return rewrite.invoke(constructor.newInstance("keys", ""), source);
        }
    }
}
