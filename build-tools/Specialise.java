import com.google.googlejavaformat.java.Formatter;
import com.google.googlejavaformat.java.FormatterException;
import com.google.googlejavaformat.java.ImportOrderer;
import com.google.googlejavaformat.java.JavaFormatterOptions;
import com.google.googlejavaformat.java.JavaFormatterOptions.Style;
import com.google.googlejavaformat.java.RemoveUnusedImports;
import freemarker.cache.FileTemplateLoader;
import freemarker.cache.MultiTemplateLoader;
import freemarker.cache.TemplateLoader;
import freemarker.template.Configuration;
import freemarker.template.Template;
import freemarker.template.TemplateException;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Expands every {@code *.java.ftl} template into formatted Java, once per combination of types.
 *
 * <p>The arguments are pairs of a template folder and an output folder. A template lists its types
 * in its header, as in {@code <#ftl attributes={"K": "int long", "V": "int Object"}>}, and may name
 * classes to leave out under {@code "except"}. In its file name, {@code _K_} stands for the name of
 * type {@code K}. Unused imports are dropped, so a template imports all that any form needs. A
 * class with overloads for several types lists none, and picks them from {@code elementTypes}.
 */
public final class Specialise {
    private static final List<String> ROLES = List.of("K", "V", "E");
    private static final List<ElementType> ELEMENT_TYPES =
            Stream.of("byte", "short", "char", "int", "long", "float", "double", "Object")
                    .map(kind -> new ElementType(kind, "E"))
                    .toList();
    private static final Formatter FORMATTER =
            new Formatter(JavaFormatterOptions.builder().style(Style.AOSP).build());

    private final Configuration freemarker = new Configuration(Configuration.VERSION_2_3_34);
    private final Path templates;
    private final Path output;
    private final Set<Path> written = new HashSet<>();

    private Specialise(Path templates, Path sharedMacros, Path output) throws IOException {
        this.templates = templates;
        this.output = output;
        freemarker.setTemplateLoader(
                new MultiTemplateLoader(
                        new TemplateLoader[] {
                            new FileTemplateLoader(templates.toFile()),
                            new FileTemplateLoader(sharedMacros.toFile())
                        }));
        freemarker.setDefaultEncoding("UTF-8");
        freemarker.setNumberFormat("computer");
        freemarker.setLogTemplateExceptions(false);
    }

    public static void main(String[] args) throws IOException, TemplateException {
        for (int i = 0; i < args.length; i += 2) {
            new Specialise(Path.of(args[i]), Path.of(args[0]), Path.of(args[i + 1])).run();
        }
    }

    private void run() throws IOException, TemplateException {
        Files.createDirectories(output);
        for (Path file : filesUnder(templates, ".java.ftl")) {
            String name = templates.relativize(file).toString().replace('\\', '/');
            Template template = freemarker.getTemplate(name);
            for (Map<String, ElementType> types : combinations(template)) {
                expand(template, types);
            }
        }
        for (Path file : filesUnder(output, ".java")) {
            if (!written.contains(file)) {
                Files.delete(file);
            }
        }
    }

    private static List<Map<String, ElementType>> combinations(Template template) {
        List<Map<String, ElementType>> combinations = List.of(Map.of());
        for (String role : ROLES) {
            if (template.getCustomAttribute(role) instanceof String kinds) {
                List<Map<String, ElementType>> wider = new ArrayList<>();
                for (Map<String, ElementType> narrower : combinations) {
                    for (String kind : kinds.split(" ")) {
                        Map<String, ElementType> types = new HashMap<>(narrower);
                        types.put(role, new ElementType(kind, role));
                        wider.add(types);
                    }
                }
                combinations = wider;
            }
        }
        return combinations;
    }

    private void expand(Template template, Map<String, ElementType> types)
            throws IOException, TemplateException {
        String path = template.getName().replace(".ftl", "");
        for (ElementType type : types.values()) {
            path = path.replace("_" + type.variable() + "_", type.name());
        }
        Path file = output.resolve(path);
        String className = file.getFileName().toString().replace(".java", "");
        if (template.getCustomAttribute("except") instanceof String except
                && List.of(except.split(" ")).contains(className)) {
            return;
        }
        Map<String, Object> model = new HashMap<>(types);
        model.put("className", className);
        model.put("elementTypes", ELEMENT_TYPES);
        StringWriter source = new StringWriter();
        template.process(model, source);
        writeIfChanged(file, template.getName(), source.toString());
    }

    /** Formatting is the slow step, so the first line records what was formatted. */
    private void writeIfChanged(Path file, String template, String source) throws IOException {
        written.add(file);
        String header =
                "// Generated from %s (%08x). Do not edit.\n"
                        .formatted(template, source.hashCode());
        if (Files.exists(file) && Files.readString(file).startsWith(header)) {
            return;
        }
        Files.createDirectories(file.getParent());
        try {
            String used = RemoveUnusedImports.removeUnusedImports(source);
            String ordered = ImportOrderer.reorderImports(used, Style.AOSP);
            Files.writeString(file, header + FORMATTER.formatSource(ordered));
        } catch (FormatterException e) {
            Files.writeString(file, source);
            throw new IllegalStateException(template + " gave broken Java: see " + file, e);
        }
    }

    private static List<Path> filesUnder(Path folder, String suffix) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
        }
    }
}
