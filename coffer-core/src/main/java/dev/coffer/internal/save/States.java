package dev.coffer.internal.save;

import dev.coffer.Stateful;

/** What the format needs of the code above it, which knows every kind of state. */
public interface States {
    /** Writes state as one node. */
    void save(Stateful state, Encoder out);

    /** Loads a node into state, all or nothing. */
    void load(SavedNode node, Stateful target);
}
