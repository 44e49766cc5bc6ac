package dev.coffer.benchmarks.eastl;

import dev.coffer.text.MutableText;
import dev.coffer.text.Text;
import dev.coffer.text.Utf8Text;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * {@link Text} and {@link Utf8Text}, which stand for EASTL's two widths, beside {@link
 * StringBuilder}. The text is ASCII, which the JDK keeps in one byte a char.
 */
public class StringBenchmark extends Family {
    private static final String FIRST_WORD = "opening!";
    private static final String LAST_WORD = "closing!";
    private static final String INSERTED = "inserted";

    @Param({"Coffer", "Coffer, UTF-8", "JDK"})
    public String library = "Coffer";

    private final char[] chars = letters().toCharArray();
    private boolean coffer;
    private MutableText<?> cofferText = new Text();
    private MutableText<?> cofferTwin = new Text();
    private final StringBuilder jdkText = new StringBuilder();
    private final StringBuilder jdkTwin = new StringBuilder();

    @Setup
    @Override
    public void prepare() {
        coffer = !library.equals("JDK");
        if (library.endsWith("UTF-8")) {
            cofferText = new Utf8Text();
            cofferTwin = new Utf8Text();
        }
        String text = new String(chars);
        String twin = text.substring(0, SIZE - 1) + '?';
        cofferText.append(text);
        cofferTwin.append(twin);
        jdkText.append(text);
        jdkTwin.append(twin);
    }

    @Benchmark
    public void pushBack() {
        if (coffer) {
            cofferText.clear();
            for (char letter : chars) {
                cofferText.append(letter);
            }
        } else {
            jdkText.setLength(0);
            for (char letter : chars) {
                jdkText.append(letter);
            }
        }
    }

    @Benchmark
    public int iteration() {
        int sum = 0;
        for (int index = 0; index < SIZE; index++) {
            sum += coffer ? cofferText.charAt(index) : jdkText.charAt(index);
        }
        return sum;
    }

    /** The two texts differ only in their last char. */
    @Benchmark
    public int compare() {
        return coffer ? cofferText.compareTo(cofferTwin) : jdkText.compareTo(jdkTwin);
    }

    @Benchmark
    public int find() {
        return coffer ? cofferText.indexOf(LAST_WORD) : jdkText.indexOf(LAST_WORD);
    }

    @Benchmark
    public int reverseFind() {
        return coffer ? cofferText.lastIndexOf(FIRST_WORD) : jdkText.lastIndexOf(FIRST_WORD);
    }

    @Benchmark
    @OperationsPerInvocation(EDITS)
    public void insertAndErase() {
        for (int edit = 0; edit < EDITS; edit++) {
            int from = indexes[EDITS + edit];
            if (coffer) {
                cofferText.insert(indexes[edit], INSERTED).delete(from, from + INSERTED.length());
            } else {
                jdkText.insert(indexes[edit], INSERTED).delete(from, from + INSERTED.length());
            }
        }
    }

    /** The replacements are in turn one char longer and one shorter than what they replace. */
    @Benchmark
    @OperationsPerInvocation(EDITS)
    public void replace() {
        for (int edit = 0; edit < EDITS; edit++) {
            int from = Math.min(indexes[edit], SIZE - INSERTED.length());
            int to = from + INSERTED.length() + (edit % 2 == 0 ? -1 : 1);
            if (coffer) {
                cofferText.replace(from, to, INSERTED);
            } else {
                jdkText.replace(from, to, INSERTED);
            }
        }
    }

    @Override
    List<?> contents() {
        return List.of(coffer ? cofferText.toString() : jdkText.toString());
    }

    private static String letters() {
        StringBuilder text = new StringBuilder(FIRST_WORD);
        new SplittableRandom(5)
                .ints(SIZE - FIRST_WORD.length() - LAST_WORD.length(), 'a', 'z' + 1)
                .forEach(text::appendCodePoint);
        return text.append(LAST_WORD).toString();
    }
}
