package dev.coffer.internal.storage;

import dev.coffer.internal.stream.Feed;

/** A feed whose source is a container, and which so notices every change that a walk would. */
public abstract class ContainerFeed extends Feed {
    private final AbstractContainer<?> container;

    protected ContainerFeed(AbstractContainer<?> container) {
        this.container = container;
    }

    @Override
    protected int size() {
        return container.size();
    }

    @Override
    protected final long version() {
        return container.version();
    }

    @Override
    protected final void checkVersion(long seen) {
        container.checkVersion(seen);
    }
}
