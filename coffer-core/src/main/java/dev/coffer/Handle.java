package dev.coffer;

/**
 * A handle is a {@code long} that names one entry of one container for as long as the entry lives:
 *
 * <pre>{@code
 * long timer = timers.add(deadline, unit);
 * timers.setPriority(timer, deadline + 10);
 * timers.remove(timer);
 * timers.isLive(timer);    // false, and stays so
 * }</pre>
 *
 * <p>It holds a slot and that slot's generation, and survives every change but its own removal.
 * After that, using it throws {@link java.util.NoSuchElementException}; {@code clear}, {@code
 * release} and shrinking never bring it back. Passing a {@link Cursor} in its place throws {@link
 * IllegalArgumentException}.
 *
 * <p>The same operations give the same handles on every run, so they can be stored and compared.
 * {@code copyFrom} and {@code swap} carry them along with their entries. Two things follow:
 *
 * <ul>
 *   <li>A container refuses another's handles if the two differ in class, name, budget, or place in
 *       a {@link Composite} or a {@code History}. Two that are alike in all of those give out the
 *       same handles, as two peers must.
 *   <li>After a rollback, replay gives out the same handles again. So keep handles in state that
 *       rolls back too.
 * </ul>
 */
public final class Handle {
    /** Never a live handle: the value of a new field, and the result of a search that fails. */
    public static final long NONE = 0;

    private Handle() {}
}
