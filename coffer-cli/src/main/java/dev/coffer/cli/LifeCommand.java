package dev.coffer.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.coffer.examples.life.Life;
import dev.coffer.examples.life.LifeImage;
import dev.coffer.examples.life.LifePattern;
import dev.coffer.examples.life.MeasuredRun;
import dev.coffer.examples.life.PatternException;
import dev.coffer.examples.life.PatternFile;
import dev.coffer.examples.life.Rule;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.ContainerFullException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** {@code coffer life}: runs a pattern, and reports its population and what the run cost. */
@Command(
        name = "life",
        description = "Runs the Game of Life on an unbounded plane.",
        sortOptions = false)
final class LifeCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "PATTERN",
            description =
                    "An RLE, .cells, dbLife, Life 1.05 or Life 1.06 file, which may be gzipped."
                            + " Default: the acorn.")
    private @Nullable Path file;

    @Option(
            names = "--generations",
            paramLabel = "N",
            converter = GenerationsConverter.class,
            description = "How many steps to run. Default: ${DEFAULT-VALUE}.")
    private int generations = 10_000;

    @Option(
            names = "--image",
            paramLabel = "FILE.png",
            converter = OutputFile.Png.class,
            description = "Draw the last generation.")
    private @Nullable OutputFile image;

    @Option(names = "--json", description = "Print the figures as one JSON object.")
    private boolean json;

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandSpec spec;

    private final Budget budget;
    private final Duration progressInterval;

    static final class GenerationsConverter implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("\\d{1,18}") || Long.parseLong(text) > Life.MAX_GENERATIONS) {
                throw new TypeConversionException(
                        "'" + text + "' is not a whole number from 0 to " + Life.MAX_GENERATIONS);
            }
            return Integer.valueOf(text);
        }
    }

    /** Takes half the heap, which leaves the collector room to place a few huge arrays. */
    LifeCommand() {
        this(Runtime.getRuntime().maxMemory() / 2, Duration.ofSeconds(2));
    }

    LifeCommand(long memoryLimit, Duration progressInterval) {
        this.budget = Budget.root("life", memoryLimit);
        this.progressInterval = progressInterval;
    }

    @Override
    public Integer call() throws CommandFailure {
        if (image != null) {
            image.checkWritable();
        }
        try {
            run(readPattern());
        } catch (OutOfMemoryError e) {
            // The budget sees only containers. In a tiny heap, a file's line or the image can fail.
            throw outOfMemory("the pattern does not fit in the heap");
        }
        return ExitCode.OK;
    }

    private LifePattern readPattern() throws CommandFailure {
        if (file == null) {
            return LifePattern.acorn();
        }
        try {
            return PatternFile.read(file, budget.child("pattern"));
        } catch (BudgetExceededException e) {
            throw budgetSpent(0);
        } catch (PatternException e) {
            throw new CommandFailure(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw CommandFailure.cannot("read the pattern", file, e);
        }
    }

    private void run(LifePattern pattern) throws CommandFailure {
        pattern.warnings().forEach(warning -> Messages.print(spec.commandLine(), warning));
        Life life = new Life(pattern.rule(), budget);
        MeasuredRun run;
        try {
            pattern.forEachCell(life::add);
            pattern.release();
            run = MeasuredRun.of(life, generations, progressInterval, () -> printProgress(life));
        } catch (BudgetExceededException e) {
            throw budgetSpent(life.generation());
        } catch (ContainerFullException e) {
            throw failure(
                    String.format(
                            Locale.ROOT,
                            "the pattern outgrew the largest map after %,d generations",
                            life.generation()));
        }

        // The figures go first, so that a disk that has filled up does not lose them.
        PrintWriter out = spec.commandLine().getOut();
        out.print(json ? asJson(life, run) : asText(pattern.rule(), life, run));
        out.flush();
        if (image != null) {
            image.write(
                    path -> {
                        try (OutputStream png = Files.newOutputStream(path)) {
                            LifeImage.writePng(life, png);
                        }
                    });
        }
    }

    private void printProgress(Life life) {
        Messages.print(
                spec.commandLine(),
                String.format(
                        Locale.ROOT,
                        "generation %,d of %,d, population %,d",
                        life.generation(),
                        generations,
                        life.population()));
    }

    private static String asJson(Life life, MeasuredRun run) {
        return JsonNodeFactory.instance
                        .objectNode()
                        .put("generations", life.generation())
                        .put("population", life.population())
                        .put("millis", run.time().toMillis())
                        .put("garbageBytes", GarbageFigure.orNull(run.garbageBytes()))
                + "\n";
    }

    private String asText(Rule rule, Life life, MeasuredRun run) {
        return String.format(
                Locale.ROOT,
                """
                rule         %s
                generations  %,d
                population   %,d
                time         %,d ms
                garbage      %s

                %s\
                """,
                rule,
                life.generation(),
                life.population(),
                run.time().toMillis(),
                GarbageFigure.asText(run.garbageBytes(), "while stepping, growth included"),
                budget.report());
    }

    private CommandFailure budgetSpent(int generation) {
        return outOfMemory(
                String.format(
                        Locale.ROOT,
                        "the pattern outgrew its budget of %,d bytes at generation %,d",
                        budget.limit(),
                        generation));
    }

    private CommandFailure outOfMemory(String cause) {
        return failure(cause + ": set a larger -Xmx in JAVA_OPTS");
    }

    private CommandFailure failure(String cause) {
        return new CommandFailure((file == null ? "acorn" : file) + ": " + cause);
    }
}
