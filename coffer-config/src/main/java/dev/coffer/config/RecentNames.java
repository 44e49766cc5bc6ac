package dev.coffer.config;

import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The ids of names that callers gave lately. A literal comes back as the same object, so finding it
 * here reads none of its text.
 *
 * <p>A slot holds a guess at an id, which counts only if the spelling that is kept for that id
 * confirms it. So readers may race here. Spellings lie in pages that are made when first needed,
 * since a store may have thousands of names of which a program knows a few. All that may be made
 * are charged beforehand, since a read must not change what the store takes.
 */
final class RecentNames {
    static final int ABSENT = -1;

    private static final int FEWEST_SLOTS = 32;
    private static final int MOST_SLOTS = 2048;
    private static final int LONGEST = 64;
    private static final int PAGE_BITS = 4;
    private static final int MOST_PAGES = 128;
    private static final int PAGE_LENGTH = 1 << PAGE_BITS;
    private static final @Nullable String[] NO_SPELLINGS = new String[PAGE_LENGTH];

    private final int[] guesses;
    private final @Nullable String[][] pages;
    private int pagesMade;
    private int evictions;

    /** Makes a table for ids below a bound. */
    RecentNames(int bound) {
        guesses =
                new int
                        [Math.min(
                                Math.max(4 * Integer.highestOneBit(bound), FEWEST_SLOTS),
                                MOST_SLOTS)];
        pages = new String[(bound >> PAGE_BITS) + 1][];
        Arrays.fill(pages, NO_SPELLINGS);
    }

    long bytes() {
        return ArrayType.INT.bytesFor(guesses.length)
                + ArrayType.OBJECT.bytesFor(pages.length)
                + Math.min(pages.length, MOST_PAGES) * ArrayType.OBJECT.bytesFor(PAGE_LENGTH);
    }

    @SuppressWarnings("ReferenceEquality")
    int idOf(String name) {
        int slot = slotFor(name);
        int first = guesses[slot];
        if (spellingOf(first) == name) {
            return first;
        }
        int second = guesses[slot ^ 1];
        return spellingOf(second) == name ? second : idByText(name, first, second);
    }

    /** The string takes the place of an equal one, since it is the likelier to come again. */
    private int idByText(String name, int first, int second) {
        int id = name.equals(spellingOf(first)) ? first : second;
        @Nullable String[] page = pages[id >> PAGE_BITS];
        if (!name.equals(page[id & (PAGE_LENGTH - 1)])) {
            return ABSENT;
        }
        page[id & (PAGE_LENGTH - 1)] = name;
        return id;
    }

    void add(String name, int id) {
        if (name.length() > LONGEST || !makePageFor(id)) {
            return;
        }
        // A name that is used often tends to come early, so the first slot is taken away last.
        int slot = slotFor(name);
        if (guesses[slot] != 0 && (guesses[slot ^ 1] == 0 || (++evictions & 3) != 0)) {
            slot ^= 1;
        }
        // Only the spellings that a slot leads to are kept, so that few of the callers' are.
        int dropped = guesses[slot];
        pages[dropped >> PAGE_BITS][dropped & (PAGE_LENGTH - 1)] = null;
        pages[id >> PAGE_BITS][id & (PAGE_LENGTH - 1)] = name;
        guesses[slot] = id;
    }

    private @Nullable String spellingOf(int id) {
        return pages[id >> PAGE_BITS][id & (PAGE_LENGTH - 1)];
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean makePageFor(int id) {
        if (pages[id >> PAGE_BITS] != NO_SPELLINGS) {
            return true;
        }
        if (pagesMade >= MOST_PAGES) {
            return false;
        }
        pagesMade++;
        pages[id >> PAGE_BITS] = new String[PAGE_LENGTH];
        return true;
    }

    private int slotFor(String name) {
        return (name.hashCode() * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(guesses.length - 1);
    }
}
