package dev.coffer.benchmarks.programs.words;

import com.carrotsearch.hppc.ObjectObjectHashMap;
import com.carrotsearch.hppc.cursors.ObjectCursor;
import dev.coffer.sequence.ObjectList;
import dev.coffer.text.StringPool;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;

/**
 * The terms of an index by their words, in one library's containers. None is told how many words
 * will come. A JVM sees only one implementation, so these calls inline.
 */
interface Lexicon {
    static Lexicon of(String library) {
        return switch (library) {
            case "Coffer" -> new OnCoffer();
            case "fastutil" ->
                    new OnMap(
                            new Object2ObjectOpenHashMap<>(16, Hash.FAST_LOAD_FACTOR),
                            Term.OnFastutil::new);
            case "HPPC" -> new OnHppc();
            case "Eclipse" -> new OnMap(new UnifiedMap<>(), Term.OnEclipse::new);
            case "JDK" -> new OnMap(new HashMap<>(), Term.OnJdk::new);
            default -> throw new IllegalArgumentException("no lexicon on " + library);
        };
    }

    Term findOrAdd(byte[] text, int from, int to);

    @Nullable Term find(byte[] text, int from, int to);

    void forEach(Consumer<Term> action);

    final class OnCoffer implements Lexicon {
        private final StringPool words = new StringPool();
        private final ObjectList<Term> terms = new ObjectList<>();

        @Override
        public Term findOrAdd(byte[] text, int from, int to) {
            int id = words.intern(text, from, to);
            if (id == terms.size()) {
                terms.add(new Term.OnCoffer());
            }
            return terms.get(id);
        }

        @Override
        public @Nullable Term find(byte[] text, int from, int to) {
            int id = words.idOf(text, from, to);
            return id == StringPool.ABSENT ? null : terms.get(id);
        }

        @Override
        public void forEach(Consumer<Term> action) {
            terms.forEach(action);
        }
    }

    final class OnMap implements Lexicon {
        private final Word word = new Word();
        private final Map<Word, Term> terms;
        private final Supplier<Term> newTerm;

        OnMap(Map<Word, Term> terms, Supplier<Term> newTerm) {
            this.terms = terms;
            this.newTerm = newTerm;
        }

        @Override
        public Term findOrAdd(byte[] text, int from, int to) {
            Term term = find(text, from, to);
            if (term == null) {
                term = newTerm.get();
                terms.put(word.copy(), term);
            }
            return term;
        }

        @Override
        public @Nullable Term find(byte[] text, int from, int to) {
            return terms.get(word.pointAt(text, from, to));
        }

        @Override
        public void forEach(Consumer<Term> action) {
            terms.values().forEach(action);
        }
    }

    final class OnHppc implements Lexicon {
        private final Word word = new Word();
        private final ObjectObjectHashMap<Word, Term> terms = new ObjectObjectHashMap<>(16, 0.5);

        @Override
        public Term findOrAdd(byte[] text, int from, int to) {
            int index = terms.indexOf(word.pointAt(text, from, to));
            if (terms.indexExists(index)) {
                return terms.indexGet(index);
            }
            Term term = new Term.OnHppc();
            terms.indexInsert(index, word.copy(), term);
            return term;
        }

        @Override
        public @Nullable Term find(byte[] text, int from, int to) {
            return terms.get(word.pointAt(text, from, to));
        }

        @Override
        public void forEach(Consumer<Term> action) {
            for (ObjectCursor<Term> term : terms.values()) {
                action.accept(term.value);
            }
        }
    }
}
