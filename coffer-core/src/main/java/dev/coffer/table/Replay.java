package dev.coffer.table;

/** A game's simulation, as a {@linkplain History#startSelfTest self-test} runs it. */
@FunctionalInterface
public interface Replay {
    /**
     * Takes the parts from one saved frame to the next, with the inputs that the game used. It must
     * not save or restore the history that calls it.
     *
     * @param from the frame that the parts are in
     * @param to a later frame. It is more than one ahead if the game does not save every frame.
     */
    void advance(long from, long to);
}
