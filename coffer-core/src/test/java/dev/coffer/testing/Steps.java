package dev.coffer.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.function.IntFunction;

/**
 * Measures how work grows with its input by counting steps, which unlike time are the same on every
 * run. A job runs on a second copy of all of Coffer's classes, the tests' too, which {@link
 * CountingLoader} has rewritten to count. So whatever a job captures must be serializable.
 */
public final class Steps {
    private static final ClassLoader COUNTING = new CountingLoader(Steps.class.getClassLoader());

    /** Ten times the input, with room for a logarithm and for where the last growth falls. */
    private static final double LINEAR = 22;

    private static final double CONSTANT = 2.5;

    /** Sets up an input of size n, which is not counted, and returns the work to count. */
    public interface Job extends IntFunction<Runnable>, Serializable {}

    private Steps() {}

    /** Asserts that ten times the input takes about ten times the steps, or fewer. */
    public static void assertLinear(String what, int n, Job job) {
        assertGrowth(what, n, job, LINEAR);
    }

    /** Asserts that ten times the input takes hardly more steps. */
    public static void assertConstant(String what, int n, Job job) {
        assertGrowth(what, n, job, CONSTANT);
    }

    /** Returns the steps that a job takes on an input of size n. */
    public static long count(int n, Job job) {
        Runnable work = counting(job).apply(n);
        long before = StepCounter.steps();
        work.run();
        return StepCounter.steps() - before;
    }

    private static void assertGrowth(String what, int n, Job job, double most) {
        // The first run also pays for the initialisers of the classes that it touches.
        count(n, job);
        long small = count(n, job);
        long large = count(10 * n, job);
        assertTrue(
                large <= most * small + 100,
                "%s took %,d steps at %,d, but %,d at %,d"
                        .formatted(what, small, n, large, 10 * n));
    }

    @SuppressWarnings("unchecked") // It is the job again, as the other loader has it.
    private static IntFunction<Runnable> counting(Job job) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(job);
            }
            try (ObjectInputStream in =
                    new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
                        @Override
                        protected Class<?> resolveClass(ObjectStreamClass type)
                                throws ClassNotFoundException {
                            return Class.forName(type.getName(), false, COUNTING);
                        }
                    }) {
                return (IntFunction<Runnable>) in.readObject();
            }
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalArgumentException("a job may capture only what is serializable", e);
        }
    }
}
