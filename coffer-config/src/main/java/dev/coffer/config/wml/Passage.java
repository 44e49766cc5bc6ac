package dev.coffer.config.wml;

import java.util.List;

/** Text to preprocess: a file, a macro's body or a parameter's default. */
final class Passage {
    final SourceFile file;
    final byte[] bytes;
    final int from;
    final int to;

    /** Pairs of an index in the bytes and its index in the file, one after each cut, in order. */
    private final int[] joins;

    /** Takes a range of a file as it is. */
    Passage(SourceFile file, int from, int to) {
        this(file, file.bytes, from, to, new int[] {from, from});
    }

    private Passage(SourceFile file, byte[] bytes, int from, int to, int[] joins) {
        this.file = file;
        this.bytes = bytes;
        this.from = from;
        this.to = to;
        this.joins = joins;
    }

    /** Joins one or more ranges of the same file. */
    static Passage join(List<Passage> pieces) {
        if (pieces.size() == 1) {
            return pieces.get(0);
        }
        Buffer text = new Buffer();
        int[] joins = new int[2 * pieces.size()];
        int next = 0;
        for (Passage piece : pieces) {
            joins[next++] = text.size;
            joins[next++] = piece.from;
            text.add(piece.bytes, piece.from, piece.to);
        }
        return new Passage(pieces.get(0).file, text.bytes, 0, text.size, joins);
    }

    Place place(int index, List<String> chain) {
        int join = joins.length - 2;
        while (joins[join] > index) {
            join -= 2;
        }
        return new Place(
                file.path.toString(), file.line(joins[join + 1] + index - joins[join]), chain);
    }

    String fileAndLine(int index) {
        return place(index, List.of()).fileAndLine();
    }
}
