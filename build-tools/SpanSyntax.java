import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites Java that uses arrays of certain names to use off-heap spans, so that a template is
 * written once, in plain array syntax. Any use that is not listed here fails to compile.
 *
 * <pre>
 * int[] keys = ArrayType.INT.empty()   IntSpan keys = new IntSpan()
 * int[] keys                           IntSpan keys
 * keys = (int[]) array                 keys = (IntSpan) array
 * keys[i]                              keys.get(i)
 * keys[i] = x;   keys[i] += x;         keys.set(i, x);   keys.set(i, keys.get(i) + x);
 * Arrays.fill(keys, ...)               keys.fill(...), and so for any method of Arrays
 * System.arraycopy(...)                Span.copy(...)
 * </pre>
 *
 * <p>A template with several spans in one chunk gives an expression for that under {@code "chunk"}.
 * Accesses to its own arrays then pass it first, as in {@code keys.get(chunk(), i)}.
 */
final class SpanSyntax {
    static final String PACKAGE = "dev.coffer.offheap";

    private static final String PRIMITIVE = "(byte|short|char|int|long|float|double)";
    private static final Pattern ASSIGNMENT = Pattern.compile(" (\\+?)= ([^;]*);");

    private final String names;

    /** Matches a comment too, which is then passed over. */
    private final Pattern access;

    private final String chunkArgument;

    /** Takes the names of the arrays, with spaces between them, and a chunk that may be empty. */
    SpanSyntax(String arrays, String chunk) {
        this.chunkArgument = chunk.isEmpty() ? "" : chunk + ", ";
        this.names = "(" + arrays.replace(' ', '|') + ")";
        this.access = Pattern.compile("//[^\n]*|/\\*(?s:.*?)\\*/|\\b" + names + "\\[");
    }

    static String inOffHeapPackage(String source) {
        return source.replaceFirst("(?m)^package .*;", "package " + PACKAGE + ";");
    }

    String rewrite(String source) {
        String declared =
                Pattern.compile(
                                PRIMITIVE
                                        + "\\[\\] "
                                        + names
                                        + "\\b( = ArrayType\\.\\w+\\.empty\\(\\))?")
                        .matcher(source)
                        .replaceAll(
                                match -> {
                                    String span = spanOf(match.group(1));
                                    return span
                                            + " $2"
                                            + (match.group(3) == null
                                                    ? ""
                                                    : " = new " + span + "()");
                                });
        String cast =
                Pattern.compile("\\b" + names + " = \\(" + PRIMITIVE + "\\[\\]\\)")
                        .matcher(declared)
                        .replaceAll(match -> "$1 = (" + spanOf(match.group(2)) + ")");
        return rewriteAccesses(
                cast.replaceAll("Arrays\\.(\\w+)\\(" + names + ", ", "$2.$1(")
                        .replace("System.arraycopy(", "Span.copy("));
    }

    private String rewriteAccesses(String code) {
        StringBuilder result = new StringBuilder();
        Matcher found = access.matcher(code);
        int done = 0;
        while (found.find(done)) {
            String array = found.group(1);
            if (array == null) {
                result.append(code, done, found.end());
                done = found.end();
                continue;
            }
            result.append(code, done, found.start());
            int close = closingBracket(code, found.end());
            boolean own = !code.startsWith(".", found.start() - 1);
            String index =
                    (own ? chunkArgument : "")
                            + rewriteAccesses(code.substring(found.end(), close));
            String read = array + ".get(" + index + ")";
            Matcher assignment = ASSIGNMENT.matcher(code).region(close + 1, code.length());
            if (assignment.lookingAt()) {
                String value = rewriteAccesses(assignment.group(2));
                String stored = assignment.group(1).isEmpty() ? value : read + " + " + value;
                result.append(array + ".set(" + index + ", " + stored + ");");
                done = assignment.end();
            } else {
                result.append(read);
                done = close + 1;
            }
        }
        return result.append(code, done, code.length()).toString();
    }

    private static int closingBracket(String code, int from) {
        int at = from;
        for (int depth = 0; depth > 0 || code.charAt(at) != ']'; at++) {
            depth += code.charAt(at) == '[' ? 1 : code.charAt(at) == ']' ? -1 : 0;
        }
        return at;
    }

    private static String spanOf(String primitive) {
        return new ElementType(primitive, "E").name() + "Span";
    }
}
