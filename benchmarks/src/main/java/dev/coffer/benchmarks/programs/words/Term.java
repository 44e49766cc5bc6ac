package dev.coffer.benchmarks.programs.words;

import dev.coffer.sequence.IntList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.eclipse.collections.api.list.primitive.MutableIntList;
import org.eclipse.collections.impl.factory.primitive.IntLists;

/**
 * What the index knows of a word: its count, and the documents that have it, in one library's list.
 */
abstract class Term {
    int count;

    private int lastDocument = -1;

    /** Documents arrive in ascending order. */
    final void occurIn(int document) {
        count++;
        if (document != lastDocument) {
            lastDocument = document;
            addDocument(document);
        }
    }

    final int documentsSharedWith(Term other) {
        int shared = 0;
        int mine = 0;
        int theirs = 0;
        while (mine < documentCount() && theirs < other.documentCount()) {
            int order = document(mine) - other.document(theirs);
            shared += order == 0 ? 1 : 0;
            mine += order <= 0 ? 1 : 0;
            theirs += order >= 0 ? 1 : 0;
        }
        return shared;
    }

    abstract void addDocument(int document);

    abstract int documentCount();

    abstract int document(int index);

    static final class OnCoffer extends Term {
        private final IntList documents = new IntList();

        @Override
        void addDocument(int document) {
            documents.add(document);
        }

        @Override
        int documentCount() {
            return documents.size();
        }

        @Override
        int document(int index) {
            return documents.get(index);
        }
    }

    static final class OnFastutil extends Term {
        private final IntArrayList documents = new IntArrayList();

        @Override
        void addDocument(int document) {
            documents.add(document);
        }

        @Override
        int documentCount() {
            return documents.size();
        }

        @Override
        int document(int index) {
            return documents.getInt(index);
        }
    }

    static final class OnHppc extends Term {
        private final com.carrotsearch.hppc.IntArrayList documents =
                new com.carrotsearch.hppc.IntArrayList();

        @Override
        void addDocument(int document) {
            documents.add(document);
        }

        @Override
        int documentCount() {
            return documents.size();
        }

        @Override
        int document(int index) {
            return documents.get(index);
        }
    }

    static final class OnEclipse extends Term {
        private final MutableIntList documents = IntLists.mutable.empty();

        @Override
        void addDocument(int document) {
            documents.add(document);
        }

        @Override
        int documentCount() {
            return documents.size();
        }

        @Override
        int document(int index) {
            return documents.get(index);
        }
    }

    /** A bare array, because a list would box each document. */
    static final class OnJdk extends Term {
        private int[] documents = new int[4];
        private int size;

        @Override
        void addDocument(int document) {
            if (size == documents.length) {
                documents = Arrays.copyOf(documents, 2 * size);
            }
            documents[size++] = document;
        }

        @Override
        int documentCount() {
            return size;
        }

        @Override
        int document(int index) {
            return documents[index];
        }
    }
}
