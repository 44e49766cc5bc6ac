package dev.coffer.benchmarks.eastl;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A family with one form on each side. A JVM runs one side, so the JIT drops the other. */
public abstract class TwoSidedFamily extends Family {
    @Param({"Coffer", "JDK"})
    public String library = "Coffer";

    boolean coffer;

    @Setup
    @Override
    public final void prepare() {
        coffer = library.equals("Coffer");
        fill();
    }

    /** Gives the chosen side's containers their first contents. */
    abstract void fill();
}
