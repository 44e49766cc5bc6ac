import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.junit5.JUnit5Configuration;
import org.pitest.testapi.Configuration;
import org.pitest.testapi.Description;
import org.pitest.testapi.ResultCollector;
import org.pitest.testapi.TestGroupConfig;
import org.pitest.testapi.TestPluginFactory;
import org.pitest.testapi.TestUnit;
import org.pitest.testapi.TestUnitFinder;

/**
 * PIT's JUnit plugin lists a class's tests by running them all, in each JVM that it starts: one for
 * every mutated class, and another after every endless loop. This keeps the first JVM's lists in
 * the folder {@code -Dpit.tests}, and serves the others from there.
 */
public final class RecordedTests implements TestPluginFactory {
    @Override
    public Configuration createTestFrameworkConfiguration(
            TestGroupConfig groups,
            ClassByteArraySource source,
            Collection<String> excludedRunners,
            Collection<String> methods) {
        return new JUnit5Configuration(groups, methods) {
            @Override
            public int priority() {
                return 0;
            }

            @Override
            public TestUnitFinder testUnitFinder() {
                return recording(super.testUnitFinder());
            }
        };
    }

    private static TestUnitFinder recording(TestUnitFinder finder) {
        return (type, listener) -> {
            Path list = Path.of(System.getProperty("pit.tests"), type.getName());
            try {
                if (Files.exists(list)) {
                    return recorded(type, Files.readAllLines(list));
                }
                List<TestUnit> tests = finder.findTestUnits(type, listener);
                Files.write(list, tests.stream().map(t -> t.getDescription().getName()).toList());
                return tests;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    private static List<TestUnit> recorded(Class<?> type, List<String> ids) {
        // Loading JUnit takes most of a second, which must not count towards a mutant's timeout.
        if (!Recorded.warm && !ids.isEmpty()) {
            Recorded.run(ids.get(0), new TestExecutionListener() {});
            Recorded.warm = true;
        }
        return ids.stream().<TestUnit>map(id -> new Recorded(new Description(id, type))).toList();
    }

    private record Recorded(Description getDescription) implements TestUnit {
        private static final Launcher LAUNCHER = LauncherFactory.create();
        private static boolean warm;

        @Override
        public void execute(ResultCollector results) {
            Throwable[] failure = {null};
            results.notifyStart(getDescription);
            run(
                    getDescription.getName(),
                    new TestExecutionListener() {
                        @Override
                        public void executionFinished(
                                TestIdentifier test, TestExecutionResult result) {
                            if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                                failure[0] = result.getThrowable().orElseThrow();
                            }
                        }
                    });
            if (failure[0] == null) {
                results.notifyEnd(getDescription);
            } else {
                results.notifyEnd(getDescription, failure[0]);
            }
        }

        static void run(String id, TestExecutionListener listener) {
            LAUNCHER.execute(
                    LauncherDiscoveryRequestBuilder.request()
                            .selectors(DiscoverySelectors.selectUniqueId(id))
                            .build(),
                    listener);
        }
    }

    @Override
    public String name() {
        return "recorded";
    }

    @Override
    public String description() {
        return "JUnit's tests, listed once";
    }
}
