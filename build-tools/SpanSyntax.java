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
 * Arrays.fill(keys, ...)               keys.fill(...), and so for any of Arrays or ArrayRanges
 * System.arraycopy(...)                Span.copy(...)
 * </pre>
 *
 * <p>Only {@code +=} repeats what the template wrote once: the array, its chunk and the index. So
 * it is refused with an index that could have a side effect, which includes any call, and on
 * another object's array.
 *
 * <p>A template with several spans in one chunk gives an expression for that under {@code "chunk"}.
 * Accesses to its own arrays then pass it first, as in {@code keys.get(chunk(), i)}. That
 * expression is evaluated for every access, so it must only read.
 */
final class SpanSyntax {
    private static final String PRIMITIVE = "(byte|short|char|int|long|float|double)";
    private static final Pattern ASSIGNMENT = Pattern.compile(" (\\+?)= ([^;]*);");

    /** An increment, a decrement, a call, or an assignment as opposed to a comparison. */
    private static final Pattern SIDE_EFFECT =
            Pattern.compile("\\+\\+|--|\\w\\s*\\(|\\bnew\\b|(<<|>>|(?<![=!<>]))=(?!=)");

    /** A name, a number or one call, which needs no parentheses beside an operator. */
    private static final Pattern OPERAND = Pattern.compile("[\\w.]+(\\(([^()]|\\(\\))*\\))?");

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
                cast.replaceAll("(?:Arrays|ArrayRanges)\\.(\\w+)\\(" + names + ", ", "$2.$1(")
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
            String written = code.substring(found.end(), close);
            String index = (own ? chunkArgument : "") + rewriteAccesses(written);
            String read = array + ".get(" + index + ")";
            Matcher assignment = ASSIGNMENT.matcher(code).region(close + 1, code.length());
            if (assignment.lookingAt()) {
                String value = rewriteAccesses(assignment.group(2));
                if (!assignment.group(1).isEmpty()) {
                    checkRepeatable(array, written, own);
                    value =
                            read
                                    + " + "
                                    + (OPERAND.matcher(value).matches()
                                            ? value
                                            : "(" + value + ")");
                }
                result.append(array + ".set(" + index + ", " + value + ");");
                done = assignment.end();
            } else {
                result.append(read);
                done = close + 1;
            }
        }
        return result.append(code, done, code.length()).toString();
    }

    private static void checkRepeatable(String array, String index, boolean own) {
        String target = array + "[" + index + "]";
        if (SIDE_EFFECT.matcher(index).find()) {
            throw new IllegalArgumentException(
                    target
                            + " += would evaluate its index twice off the heap, and "
                            + index
                            + " may have a side effect: put the index in a local variable first");
        }
        if (!own) {
            throw new IllegalArgumentException(
                    "."
                            + target
                            + " += would need its owner twice off the heap: write it as owner."
                            + target
                            + " = owner."
                            + target
                            + " + value");
        }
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
