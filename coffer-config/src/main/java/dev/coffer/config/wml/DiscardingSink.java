package dev.coffer.config.wml;

import dev.coffer.config.ConfigSink;
import dev.coffer.config.Value;

/** Takes a tree and keeps nothing, for finding out whether text parses. */
final class DiscardingSink implements ConfigSink {
    @Override
    public void openChild(byte[] tag, int from, int to) {}

    @Override
    public void reopenChild(byte[] tag, int from, int to) {}

    @Override
    public void closeChild() {}

    @Override
    public void attribute(
            byte[] key, int keyFrom, int keyTo, byte[] text, int textFrom, int textTo) {}

    @Override
    public void attribute(byte[] key, int keyFrom, int keyTo, Value value) {}
}
