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
import java.util.Objects;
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
 *
 * <p>The pairs after {@code --twins} give off-heap twins instead, for primitive types only and with
 * {@code offHeap} set. A template that has one names it, with any subpackage, under {@code "twin"},
 * and under {@code "spans"} the arrays that {@link SpanSyntax} moves off the heap. Macros that a
 * folder lacks come from the first folder after the flag, or with no flag the first of all.
 */
public final class Specialise {
    private static final String TWINS_FLAG = "--twins";
    private static final String TWINS_FOLDER = "dev/coffer/offheap/";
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
    private final boolean offHeap;

    /** All files of this run, since several template folders may share an output folder. */
    private final Set<Path> written;

    private Specialise(
            Path templates, Path sharedMacros, Path output, boolean offHeap, Set<Path> written)
            throws IOException {
        this.templates = templates;
        this.output = output;
        this.offHeap = offHeap;
        this.written = written;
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
        List<String> folders = Stream.of(args).filter(arg -> !arg.equals(TWINS_FLAG)).toList();
        int flag = List.of(args).indexOf(TWINS_FLAG);
        Set<Path> written = new HashSet<>();
        Path sharedMacros = Path.of(folders.get(Math.max(flag, 0)));
        for (int i = 0; i < folders.size(); i += 2) {
            boolean offHeap = flag >= 0 && i >= flag;
            new Specialise(
                            Path.of(folders.get(i)),
                            sharedMacros,
                            Path.of(folders.get(i + 1)),
                            offHeap,
                            written)
                    .run();
        }
        for (int i = 1; i < folders.size(); i += 2) {
            for (Path file : filesUnder(Path.of(folders.get(i)), ".java")) {
                if (!written.contains(file)) {
                    Files.delete(file);
                }
            }
        }
    }

    private void run() throws IOException, TemplateException {
        Files.createDirectories(output);
        for (Path file : filesUnder(templates, ".java.ftl")) {
            String name = templates.relativize(file).toString().replace('\\', '/');
            Template template = freemarker.getTemplate(name);
            for (Map<String, ElementType> types : combinations(template)) {
                if (!offHeap || hasTwin(template, types)) {
                    expand(template, types);
                }
            }
        }
    }

    private static boolean hasTwin(Template template, Map<String, ElementType> types) {
        return template.getCustomAttribute("twin") != null
                && types.values().stream().noneMatch(ElementType::isObject);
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
        String path =
                offHeap
                        ? TWINS_FOLDER + template.getCustomAttribute("twin") + ".java"
                        : template.getName().replace(".ftl", "");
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
        if (offHeap) {
            model.put("offHeap", true);
            model.put(
                    "elementTypes",
                    ELEMENT_TYPES.stream().filter(type -> !type.isObject()).toList());
        }
        StringWriter text = new StringWriter();
        template.process(model, text);
        String source = text.toString();
        if (offHeap) {
            String twinPackage = path.substring(0, path.lastIndexOf('/')).replace('/', '.');
            source = source.replaceFirst("(?m)^package .*;", "package " + twinPackage + ";");
            if (template.getCustomAttribute("spans") instanceof String names) {
                String chunk = Objects.toString(template.getCustomAttribute("chunk"), "");
                source = new SpanSyntax(names, chunk).rewrite(source);
            }
        }
        writeIfChanged(file, template.getName(), source);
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
