package dev.coffer.adoption;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.adoption.Sample.Line;
import dev.coffer.adoption.Sample.Output;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Compiles and runs a page's samples. A failure names the line of the page. */
final class SampleRunner {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final String FILE_NAME = Program.CLASS_NAME + ".java";

    private final Program program;
    private final List<Line> source;
    private final Path folder;

    private SampleRunner(Program program, Path folder) {
        this.program = program;
        this.source = program.source();
        this.folder = folder;
    }

    static void check(Page page, Path scratch) throws IOException, ReflectiveOperationException {
        for (Program program : Program.on(page)) {
            SampleRunner runner = new SampleRunner(program, Files.createTempDirectory(scratch, ""));
            runner.compile();
            runner.compare(runner.run());
        }
    }

    private void compile() throws IOException {
        Path file =
                Files.write(folder.resolve(FILE_NAME), source.stream().map(Line::code).toList());
        List<String> options =
                List.of("--release", "" + program.release(), "-proc:none", "-encoding", "UTF-8");
        var problems = new DiagnosticCollector<JavaFileObject>();
        try (var files = JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            var units = files.getJavaFileObjects(file);
            if (!JAVAC.getTask(null, files, problems, options, null, units).call()) {
                throw new AssertionError(
                        problems.getDiagnostics().stream()
                                .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
                                .map(
                                        problem ->
                                                placeOf(problem.getLineNumber())
                                                        + problem.getMessage(Locale.ROOT))
                                .collect(Collectors.joining("\n")));
            }
        }
    }

    /** Returns what each sample printed. */
    private List<ByteArrayOutputStream> run() throws IOException, ReflectiveOperationException {
        List<ByteArrayOutputStream> printed = new ArrayList<>();
        IntConsumer starting =
                index -> {
                    printed.add(new ByteArrayOutputStream());
                    System.setOut(new PrintStream(printed.get(index), true, UTF_8));
                };
        PrintStream console = System.out;
        URL[] classes = {folder.toUri().toURL()};
        try (var loader = new URLClassLoader(classes, getClass().getClassLoader())) {
            Class<?> type = loader.loadClass(Program.CLASS_NAME);
            type.getMethod("run", IntConsumer.class)
                    .invoke(type.getConstructor().newInstance(), starting);
        } catch (InvocationTargetException wrapper) {
            Throwable failure = wrapper.getCause();
            int line =
                    Arrays.stream(failure.getStackTrace())
                            .filter(frame -> FILE_NAME.equals(frame.getFileName()))
                            .mapToInt(StackTraceElement::getLineNumber)
                            .findFirst()
                            .orElse(1);
            throw new AssertionError(placeOf(line) + failure, failure);
        } finally {
            System.setOut(console);
        }
        return printed;
    }

    private void compare(List<ByteArrayOutputStream> printed) {
        assertEquals(program.samples().size(), printed.size(), placeOf(1) + "one returned early");
        for (int index = 0; index < printed.size(); index++) {
            String actual = printed.get(index).toString(UTF_8).replace("\r\n", "\n");
            for (Output shown : program.samples().get(index).outputs()) {
                assertTrue(
                        shown.whole()
                                ? actual.stripTrailing().equals(shown.text().stripTrailing())
                                : actual.contains(shown.text()),
                        shown.place() + ": the sample printed\n" + actual);
            }
        }
    }

    private String placeOf(long sourceLine) {
        return source.get(Math.clamp(sourceLine - 1, 0, source.size() - 1)).place() + ": ";
    }
}
