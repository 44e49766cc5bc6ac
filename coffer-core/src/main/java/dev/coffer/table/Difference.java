package dev.coffer.table;

import dev.coffer.internal.difference.Finding;
import java.io.Serializable;
import java.util.List;

/**
 * Where a state first differs from a frame, as {@link History#describeDifference} reports it. The
 * words are for people, and may change between versions.
 */
public final class Difference implements Serializable {
    private static final long serialVersionUID = 1;

    private final int part;
    private final String[] path;
    private final String sentence;

    Difference(int part, Finding finding) {
        this.part = part;
        this.path = finding.path().toArray(new String[0]);
        this.sentence = finding.sentence();
    }

    /** Returns the number of the history's part that differs. */
    public int part() {
        return part;
    }

    /**
     * Returns the steps from that part down, such as {@code [part 0 (World), part gold, key 7]}.
     */
    public List<String> path() {
        return List.of(path);
    }

    /** Returns one line with the path and both values. */
    @Override
    public String toString() {
        return sentence;
    }
}
