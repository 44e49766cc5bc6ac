import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Properties;
import org.pitest.classpath.CodeSource;
import org.pitest.coverage.CoverageDatabase;
import org.pitest.coverage.TestInfo;
import org.pitest.mutationtest.build.DefaultTestPrioritiser;
import org.pitest.mutationtest.build.TestPrioritiser;
import org.pitest.mutationtest.build.TestPrioritiserFactory;

/**
 * Gives a mutant the quickest of the tests that reach it, up to {@code -Dpit.millis} in all. A
 * survivor would otherwise cost a run of every one. Fewer tests can only lower the score.
 */
public final class QuickestTests implements TestPrioritiserFactory {
    private static final int MILLIS_TO_LAUNCH_A_TEST = 2;

    @Override
    public TestPrioritiser makeTestPrioritiser(
            Properties properties, CodeSource code, CoverageDatabase coverage) {
        TestPrioritiser reaching = new DefaultTestPrioritiser(coverage);
        return mutant -> {
            List<TestInfo> tests = new ArrayList<>(reaching.assignTests(mutant));
            tests.sort(Comparator.comparingInt(TestInfo::getTime));
            int count = 0;
            for (int left = Integer.getInteger("pit.millis"); left > 0 && count < tests.size(); ) {
                left -= tests.get(count++).getTime() + MILLIS_TO_LAUNCH_A_TEST;
            }
            return tests.subList(0, count);
        };
    }

    @Override
    public String description() {
        return "The quickest tests";
    }
}
