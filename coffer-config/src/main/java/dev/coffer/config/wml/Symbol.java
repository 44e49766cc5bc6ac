package dev.coffer.config.wml;

import org.jspecify.annotations.Nullable;

/** A name that is known to the preprocessor. There is one object for each, so identity compares. */
final class Symbol {
    final byte[] name;

    /** What the name is defined as now. */
    @Nullable Macro macro;

    /** Whether the preprocessor itself gives the name its text. */
    boolean builtIn;

    Symbol(byte[] name) {
        this.name = name;
    }

    @Override
    public String toString() {
        return Bytes.show(name, 0, name.length);
    }
}
