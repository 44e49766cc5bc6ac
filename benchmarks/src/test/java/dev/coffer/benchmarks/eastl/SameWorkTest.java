package dev.coffer.benchmarks.eastl;

import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

class SameWorkTest {
    private static final List<Class<? extends Family>> FAMILIES =
            List.of(
                    AlgorithmBenchmark.class,
                    BitsetBenchmark.class,
                    DequeBenchmark.class,
                    HashMapBenchmark.class,
                    HeapBenchmark.class,
                    LinkedListBenchmark.class,
                    SortBenchmark.class,
                    StringBenchmark.class,
                    TreeMapBenchmark.class,
                    TreeSetBenchmark.class,
                    VectorBenchmark.class);

    static Stream<Method> rows() {
        return FAMILIES.stream()
                .flatMap(family -> Arrays.stream(family.getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(Benchmark.class));
    }

    @ParameterizedTest
    @MethodSource("rows")
    void everySideGivesTheJdksAnswersAndContents(Method row) throws ReflectiveOperationException {
        List<Object> expected = outcomes(row, "JDK");
        Param libraries = row.getDeclaringClass().getField("library").getAnnotation(Param.class);
        for (String library : libraries.value()) {
            if (!library.equals("JDK")) {
                assertIterableEquals(expected, outcomes(row, library), library);
            }
        }
    }

    /** The second call starts from what the first has left, as all but one of JMH's do. */
    private static List<Object> outcomes(Method row, String library)
            throws ReflectiveOperationException {
        Family family = (Family) row.getDeclaringClass().getConstructor().newInstance();
        family.getClass().getField("library").set(family, library);
        family.prepare();
        List<Object> outcomes = new ArrayList<>();
        for (int call = 0; call < 2; call++) {
            outcomes.add(String.valueOf(row.invoke(family)));
            outcomes.add(family.contents());
        }
        return outcomes;
    }
}
