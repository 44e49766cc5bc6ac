package dev.coffer.memory;

/** The owner's last chance to make room before a {@link Budget} refuses a request. */
@FunctionalInterface
public interface ExhaustionHandler {
    /**
     * Releases something, raises the limit, or does nothing.
     *
     * <p>This runs on the requesting thread with no lock held. It runs again for the same request
     * only if the budget's bytes fell, and never for a request that it makes itself. It may read
     * the requesting container, but changing it throws. An exception from here reaches the
     * requester, with nothing charged.
     *
     * @param budget the budget whose limit is in the way
     * @param missingBytes how far the request would pass that limit
     */
    void onExhausted(Budget budget, long missingBytes);
}
