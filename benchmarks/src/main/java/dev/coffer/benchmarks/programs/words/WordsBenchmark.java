package dev.coffer.benchmarks.programs.words;

import dev.coffer.benchmarks.Settings;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A call counts the 300,000 words of 2,000 documents into a new inverted index, sums up the counts,
 * and answers 2,000 queries of two words.
 */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class WordsBenchmark extends Settings {
    @Param({"Coffer", "fastutil", "HPPC", "Eclipse", "JDK"})
    public String library = "Coffer";

    final Corpus corpus = new Corpus(2_000, 2_000);

    /**
     * The counts of distinct words, of the commonest word, of the index's entries and of the
     * answers.
     */
    public record Summary(int words, int topCount, int postings, int matches) {}

    @Benchmark
    public Summary wordIndex() {
        Lexicon lexicon = Lexicon.of(library);
        for (int document = 0; document < corpus.documents.length; document++) {
            index(lexicon, corpus.documents[document], document);
        }
        Tally tally = new Tally();
        lexicon.forEach(tally);
        int matches = 0;
        for (byte[] query : corpus.queries) {
            matches += matches(lexicon, query);
        }
        return new Summary(tally.words, tally.topCount, tally.postings, matches);
    }

    private static void index(Lexicon lexicon, byte[] text, int document) {
        int from = 0;
        while (from < text.length) {
            int to = endOfWord(text, from);
            lexicon.findOrAdd(text, from, to).occurIn(document);
            from = to + 1;
        }
    }

    private static int matches(Lexicon lexicon, byte[] query) {
        int space = endOfWord(query, 0);
        Term first = lexicon.find(query, 0, space);
        Term second = lexicon.find(query, space + 1, query.length - 1);
        return first == null || second == null ? 0 : first.documentsSharedWith(second);
    }

    private static int endOfWord(byte[] text, int from) {
        int to = from;
        while (text[to] != ' ') {
            to++;
        }
        return to;
    }

    private static final class Tally implements Consumer<Term> {
        int words;
        int topCount;
        int postings;

        @Override
        public void accept(Term term) {
            words++;
            topCount = Math.max(topCount, term.count);
            postings += term.documentCount();
        }
    }
}
