package dev.coffer.examples.skirmish;

/**
 * How much a battle has done.
 *
 * @param hexesVisited by the path searches
 * @param planEdits inserts, removals and swaps
 * @param planChecks of actions, by the planner's pass
 * @param actions those that were played
 * @param refusedActions planned ones that could not be played after all
 */
public record Counts(
        long pathSearches,
        long hexesVisited,
        long planEdits,
        long planChecks,
        long actions,
        long refusedActions,
        long deaths,
        long recruits,
        long recalls) {
    Counts minus(Counts earlier) {
        return new Counts(
                pathSearches - earlier.pathSearches,
                hexesVisited - earlier.hexesVisited,
                planEdits - earlier.planEdits,
                planChecks - earlier.planChecks,
                actions - earlier.actions,
                refusedActions - earlier.refusedActions,
                deaths - earlier.deaths,
                recruits - earlier.recruits,
                recalls - earlier.recalls);
    }
}
