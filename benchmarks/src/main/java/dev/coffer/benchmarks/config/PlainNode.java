package dev.coffer.benchmarks.config;

import dev.coffer.config.ConfigSink;
import dev.coffer.config.Value;
import dev.coffer.config.wml.WmlReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tree that one would write by hand, with shared strings. It keeps no translation domains. */
record PlainNode(String tag, TreeMap<String, String> attributes, List<PlainNode> children) {
    PlainNode(String tag) {
        this(tag, new TreeMap<>(), new ArrayList<>());
    }

    static PlainNode parse(byte[] text) {
        Builder builder = new Builder();
        WmlReader.parse(text, "text", builder);
        return builder.open.getFirst();
    }

    private static final class Builder implements ConfigSink {
        final List<PlainNode> open = new ArrayList<>(List.of(new PlainNode("")));
        private final Map<String, String> strings = new HashMap<>();

        @Override
        public void openChild(byte[] tag, int from, int to) {
            PlainNode child = new PlainNode(shared(tag, from, to));
            open.getLast().children.add(child);
            open.add(child);
        }

        @Override
        public void reopenChild(byte[] tag, int from, int to) {
            throw new UnsupportedOperationException("written WML has no [+tag]");
        }

        @Override
        public void closeChild() {
            open.removeLast();
        }

        @Override
        public void attribute(
                byte[] key, int keyFrom, int keyTo, byte[] text, int textFrom, int textTo) {
            open.getLast()
                    .attributes
                    .put(shared(key, keyFrom, keyTo), shared(text, textFrom, textTo));
        }

        @Override
        public void attribute(byte[] key, int keyFrom, int keyTo, Value value) {
            open.getLast().attributes.put(shared(key, keyFrom, keyTo), shared(value.text()));
        }

        private String shared(byte[] bytes, int from, int to) {
            return shared(new String(bytes, from, to - from, StandardCharsets.UTF_8));
        }

        private String shared(String text) {
            String earlier = strings.putIfAbsent(text, text);
            return earlier == null ? text : earlier;
        }
    }
}
