package dev.coffer.benchmarks.programs.words;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Made-up text, as the bytes of a file: a space follows each word. Words follow Zipf's law, and the
 * common ones are short, as in English.
 */
final class Corpus {
    /**
     * About that of English text of this length. With twice as many words the rivals' tables would
     * be humongous objects in the benchmarks' small heap, and dead indexes would slow the
     * collector.
     */
    private static final int VOCABULARY = 25_000;

    /** Each letter appears about as often as it does in English. */
    private static final String LETTERS =
            "eeeeeeeeeeeetttttttttaaaaaaaaoooooooiiiiiiinnnnnnnsssssshhhhhhrrrrrrddddllllcccuuummwwffggyyppbvkjxqz";

    final byte[][] documents;

    /** Each query is two words, both of which a document must have. */
    final byte[][] queries;

    private final SplittableRandom random = new SplittableRandom(4);
    private final byte[][] wordsByRank = new byte[VOCABULARY][];

    Corpus(int documentCount, int queryCount) {
        Set<String> known = new HashSet<>();
        while (known.size() < VOCABULARY) {
            String word = newWord(known.size());
            if (known.add(word)) {
                wordsByRank[known.size() - 1] = word.getBytes(StandardCharsets.UTF_8);
            }
        }
        documents = new byte[documentCount][];
        Arrays.setAll(documents, _ -> newText(random.nextInt(50, 250), 1));
        queries = new byte[queryCount][];
        // Nobody searches for the hundred commonest words.
        Arrays.setAll(queries, _ -> newText(2, 100));
    }

    private String newWord(int rank) {
        int length = 2 + (int) Math.log10(rank + 1) + random.nextInt(rank < 100 ? 2 : 6);
        StringBuilder word = new StringBuilder();
        while (word.length() < length) {
            word.append(LETTERS.charAt(random.nextInt(LETTERS.length())));
        }
        return word.toString();
    }

    private byte[] newText(int words, int firstRank) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (int word = 0; word < words; word++) {
            // A rank whose logarithm is uniform has a chance of about 1 / rank.
            double rank = Math.exp(random.nextDouble(Math.log(firstRank), Math.log(VOCABULARY)));
            text.writeBytes(wordsByRank[(int) rank - 1]);
            text.write(' ');
        }
        return text.toByteArray();
    }
}
