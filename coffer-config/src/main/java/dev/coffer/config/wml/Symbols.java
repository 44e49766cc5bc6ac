package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names of macros and parameters, found by their bytes. */
final class Symbols {
    private static final int RECENT_BITS = 12;

    /** The keys hold one byte in each character. */
    private final Map<String, Symbol> all = new HashMap<>();

    /** Spares nearly every call the making of a key. A collision only costs that. */
    private final @Nullable Symbol[] recent = new Symbol[1 << RECENT_BITS];

    @Nullable Symbol find(byte[] text, int from, int to) {
        int hash = 0;
        for (int at = from; at < to; at++) {
            hash = 31 * hash + text[at];
        }
        int slot = (hash * 0x9E3779B9) >>> (Integer.SIZE - RECENT_BITS);
        Symbol symbol = recent[slot];
        if (symbol == null || !Arrays.equals(symbol.name, 0, symbol.name.length, text, from, to)) {
            symbol = all.get(new String(text, from, to - from, ISO_8859_1));
            recent[slot] = symbol;
        }
        return symbol;
    }

    Symbol intern(byte[] name) {
        return all.computeIfAbsent(new String(name, ISO_8859_1), key -> new Symbol(name));
    }

    int size() {
        return all.size();
    }
}
