package dev.coffer.config;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads JSON into built nodes, which step down under a budget as they are completed. */
final class BuiltTarget implements JsonTarget {
    private final Forest forest;
    private @Nullable ConfigBuilder builder;

    BuiltTarget(Forest forest) {
        this.forest = forest;
    }

    @Override
    public void open(int tag, NodeKind kind) {
        if (builder == null) {
            builder = new ConfigBuilder(forest, kind);
        } else {
            builder.open(tag, kind);
        }
    }

    @Override
    public void attribute(int key, byte[] code, int length) {
        builder().put(key, code, length);
    }

    @Override
    public void scalar(int tag, int key, byte[] code, int length) {
        builder().addScalar(tag, key, code, length);
    }

    @Override
    public void closeNode() {
        if (builder().open.size() > 1) {
            builder().closeChild();
        }
    }

    @Override
    public Position finish() {
        return builder().finish().position;
    }

    @Override
    public void close() {
        if (builder != null) {
            builder.close();
        }
    }

    private ConfigBuilder builder() {
        return Objects.requireNonNull(builder);
    }
}
