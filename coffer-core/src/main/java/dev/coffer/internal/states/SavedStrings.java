package dev.coffer.internal.states;

import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.save.Codec;
import dev.coffer.text.StringPool;

/** A saved {@link StringPool}: its strings by id. Its seed shows in no result, and is left out. */
final class SavedStrings {
    private static final String KIND = "string pool";
    private static final Codec<String> STRINGS = Codec.of(String.class);

    /** A char has up to three bytes of UTF-8, and a string needs some for the index. */
    private static final int BYTES_PER_CHAR = 3;

    private static final int BYTES_PER_STRING = 24;

    private SavedStrings() {}

    static void save(StringPool pool, Encoder out) {
        out.begin(KIND).rows("strings", pool.size(), 1).column("text", CellType.OBJECT);
        for (int id = 0; id < pool.size(); id++) {
            pool.appendTo(id, out.textCell(pool.charLength(id)));
        }
        out.end();
    }

    static StringPool loadCopy(SavedNode in, StringPool target) {
        SavedColumn texts = in.expect(KIND).rows("strings").column("text", CellType.OBJECT);
        StringPool copy = target.emptyCopy(ArrayAllocator.plain());
        // Only a copy carries the target's seed, which may be a secret that it must not lose.
        copy.copyFrom(target);
        copy.release();
        for (int id = 0; id < texts.count; id++) {
            String text = texts.keyAt(id, STRINGS);
            in.load.claim(BYTES_PER_STRING + (long) BYTES_PER_CHAR * text.length());
            Refusal.unless(copy.intern(text) == id, "a string comes twice");
        }
        copy.validate();
        return copy;
    }
}
