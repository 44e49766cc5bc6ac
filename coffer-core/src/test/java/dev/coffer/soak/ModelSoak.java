package dev.coffer.soak;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * Runs this module's model tests in rounds, each on new seeds, until they have done {@code
 * -Doperations}. {@code -Dround} is the first round, and {@code -Dmodels} picks classes by a
 * pattern. Its name keeps it out of an ordinary build.
 */
class ModelSoak {
    private final Map<String, Long> operationsByTest = new TreeMap<>();
    private final Map<String, Throwable> failures = new TreeMap<>();

    private final class Tally implements TestExecutionListener {
        private long counted = Soak.operations;

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            String name = test.getDisplayName();
            if (test.getSource().orElse(null) instanceof MethodSource method) {
                name = method.getJavaClass().getSimpleName() + "." + method.getMethodName();
                operationsByTest.merge(name, Soak.operations - counted, Long::sum);
                counted = Soak.operations;
            }
            if (result.getThrowable().isPresent()) {
                failures.putIfAbsent(name, result.getThrowable().get());
            }
        }
    }

    @Test
    void theModelsAgreeForSoManyOperations() {
        long wanted = Long.getLong("operations", 1);
        long start = System.nanoTime();
        Soak.round = Long.getLong("round", 1);
        Soak.operations = 0;
        do {
            long before = Soak.operations;
            LauncherFactory.create().execute(modelTests(), new Tally());
            double seconds = (System.nanoTime() - start) / 1e9;
            System.out.printf(
                    "Round %d: %,d operations so far, %,.0f a second%n",
                    Soak.round, Soak.operations, Soak.operations / seconds);
            assertTrue(Soak.operations > before || !failures.isEmpty(), "no model test ran");
            Soak.round += failures.isEmpty() ? 1 : 0;
        } while (failures.isEmpty() && Soak.operations < wanted);

        operationsByTest.forEach((test, count) -> System.out.printf("%,15d  %s%n", count, test));
        System.out.printf("%,15d  in all%n", Soak.operations);
        if (!failures.isEmpty()) {
            AssertionError failed =
                    new AssertionError(failures.keySet() + " failed with -Dround=" + Soak.round);
            failures.values().forEach(failed::addSuppressed);
            throw failed;
        }
        operationsByTest.forEach((test, count) -> assertTrue(count > 0, test + " counts nothing"));
    }

    private static LauncherDiscoveryRequest modelTests() {
        return LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectPackage("dev.coffer"))
                .filters(
                        ClassNameFilter.includeClassNamePatterns(
                                ".*\\.(" + System.getProperty("models", "\\w*Test") + ")"),
                        TagFilter.includeTags(Soak.MODEL))
                .build();
    }
}
