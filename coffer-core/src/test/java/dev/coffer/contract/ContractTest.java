package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.coffer.memory.ContainerFullException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Holds every container to the five promises, and shows that each check can fail. {@code
 * -Dsubjects=REGEX} picks containers by name.
 */
class ContractTest {
    @TestFactory
    Stream<DynamicTest> everyContainerKeepsEveryPromise() {
        return Subjects.chosen().stream()
                .flatMap(subject -> Check.all().stream().map(check -> run(check, subject)));
    }

    @TestFactory
    Stream<DynamicTest> everyCheckPassesTheSoundBagAndFailsABrokenOne() {
        return Check.all().stream()
                .map(
                        check ->
                                dynamicTest(
                                        check.name() + ": " + check.fault(),
                                        () -> {
                                            check.run(new BrokenBag.Driver(Fault.NONE));
                                            Throwable failure =
                                                    assertThrows(
                                                            Throwable.class,
                                                            () ->
                                                                    check.run(
                                                                            new BrokenBag.Driver(
                                                                                    check.fault())),
                                                            check.name());
                                            assertTrue(
                                                    failure instanceof AssertionError
                                                            || failure
                                                                    instanceof
                                                                    ContainerFullException,
                                                    check.name() + ": " + failure);
                                        }));
    }

    private static DynamicTest run(Check check, Subject<?> subject) {
        String name = subject.title() + ": " + check.name();
        return dynamicTest(
                name,
                () -> {
                    try {
                        check.run(subject);
                    } catch (AssertionError | RuntimeException failure) {
                        throw new AssertionError(name + ": " + failure, failure);
                    }
                });
    }
}
