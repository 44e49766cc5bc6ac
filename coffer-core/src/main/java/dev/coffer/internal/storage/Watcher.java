package dev.coffer.internal.storage;

/** Hears of a container's writes, each before it happens. None of these methods may refuse one. */
public interface Watcher {
    /** Precedes the first write since {@link Tracking#arm}, and perhaps later ones. */
    void noteChange();

    boolean isLogging();

    /** Precedes a write to an element of one of the layout's arrays. */
    void touch(int part, int index);

    void touch(int part, int from, int to);

    /** Precedes writes that will not be reported. */
    void stopLogging();
}
