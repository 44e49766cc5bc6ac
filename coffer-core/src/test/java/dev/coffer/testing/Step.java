package dev.coffer.testing;

import dev.coffer.soak.Soak;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomDistribution;

/**
 * One step of a model test. jqwik picks and shrinks the list of steps; each step's number yields
 * its operation and arguments.
 */
public final class Step {
    private long state;

    public Step(long number) {
        state = number;
        Soak.countOperation();
    }

    public static Arbitrary<List<Long>> histories() {
        return Arbitraries.randomValue(random -> random.nextLong())
                .list()
                .ofMinSize(1)
                .ofMaxSize(600)
                .withSizeDistribution(RandomDistribution.uniform());
    }

    /** Returns the step's next choice, from 0 to {@code bound - 1}. */
    public int below(int bound) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) (((state >>> 32) * bound) >>> 32);
    }

    /** Returns the step's next choice, from {@code least} to {@code most}. */
    public int between(int least, int most) {
        return least + below(most - least + 1);
    }
}
