package dev.coffer.benchmarks.text;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Writes a HUD line of three ints and three floats with two decimals. The time is per line. In
 * UTF-16 the result is a {@code CharSequence} for a font to draw, and in UTF-8 it is bytes in a
 * buffer that is kept. {@code String.format} runs much code, so the warm-up is longer than usual.
 */
@Warmup(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class HudBenchmark extends Settings {
    static final int FRAMES = 4096;

    @Param({"UTF-16", "UTF-8"})
    public String encoding = "UTF-16";

    /** Coffer uses a compiled format, or chained appends. */
    @Param({"Coffer", "Coffer, chained", "String.format", "StringBuilder"})
    public String library = "Coffer";

    private final byte[] bytes = new byte[HudWriter.LONGEST_LINE];

    private final HudWriter.Frame[] frames = new HudWriter.Frame[FRAMES];
    private HudWriter writer = HudWriter.of(library);
    private boolean utf8;
    private int next;

    @Setup
    public void prepare() {
        SplittableRandom random = new SplittableRandom(4);
        for (int frame = 0; frame < FRAMES; frame++) {
            frames[frame] =
                    new HudWriter.Frame(
                            random.nextInt(1_000),
                            random.nextInt(100),
                            random.nextInt(1_000_000),
                            random.nextFloat(-2_000, 2_000),
                            random.nextFloat(-2_000, 2_000),
                            random.nextFloat(30, 240));
        }
        writer = HudWriter.of(library);
        utf8 = encoding.equals("UTF-8");
    }

    /** Returns the line in UTF-16, or the buffer that holds its bytes and then a zero. */
    @Benchmark
    public Object hudLine(Work work) {
        work.operations++;
        HudWriter.Frame frame = frames[next++ & (FRAMES - 1)];
        if (utf8) {
            bytes[writer.writeBytes(frame, bytes)] = 0;
            return bytes;
        }
        return writer.writeChars(frame);
    }
}
