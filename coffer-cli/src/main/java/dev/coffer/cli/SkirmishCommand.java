package dev.coffer.cli;

import dev.coffer.config.wml.WmlException;
import dev.coffer.examples.skirmish.Battle;
import dev.coffer.examples.skirmish.MeasuredFrames;
import dev.coffer.examples.skirmish.SavedBattle;
import dev.coffer.examples.skirmish.Scenario;
import dev.coffer.examples.skirmish.render.BattleImage;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.UnitTypes;
import dev.coffer.inspect.MemoryPage;
import dev.coffer.inspect.MemorySnapshot;
import dev.coffer.inspect.MemoryTimeline;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.save.SaveException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code coffer skirmish}: plays a battle, and reports what its frames cost. */
@Command(
        name = "skirmish",
        description = "Plays a battle on a hex map, and measures its frames.",
        sortOptions = false)
final class SkirmishCommand implements Callable<Integer> {
    @Option(
            names = "--units",
            paramLabel = "N",
            description = "How many units both sides have in all. Default: ${DEFAULT-VALUE}.")
    private int units = 1000;

    @Option(
            names = "--turns",
            paramLabel = "N",
            description = "How many turns each side has. Default: ${DEFAULT-VALUE}.")
    private int turns = 20;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides the map, the armies and the dice. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Take the unit types from Wesnoth's data folder, which has _main.cfg.")
    private @Nullable Path data;

    @Option(
            names = "--report",
            paramLabel = "FILE.html",
            converter = OutputFile.Html.class,
            description = "Write a page that shows where the bytes are.")
    private @Nullable OutputFile report;

    @Option(
            names = "--image",
            paramLabel = "FILE.png",
            converter = OutputFile.Png.class,
            description = "Draw the last frame.")
    private @Nullable OutputFile image;

    @Option(
            names = "--save",
            paramLabel = "FILE",
            converter = OutputFile.Save.class,
            description = "Save the battle after the last turn.")
    private @Nullable OutputFile save;

    @Option(
            names = "--load",
            paramLabel = "FILE",
            description = "Go on from a save, which has the units and the seed, for --turns more.")
    private @Nullable Path load;

    @Option(names = "--json", description = "Print the figures as one JSON object.")
    private boolean json;

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandSpec spec;

    private final Budget budget;

    /** Takes half the heap, and leaves the rest for reading WML and for the image. */
    SkirmishCommand() {
        this(Runtime.getRuntime().maxMemory() / 2);
    }

    SkirmishCommand(long memoryLimit) {
        budget = Budget.root("skirmish", memoryLimit);
    }

    @Override
    public Integer call() throws CommandFailure {
        checkRange("--units", units, Scenario.MIN_UNITS, Scenario.MAX_UNITS);
        checkRange("--turns", turns, 1, MeasuredFrames.MAX_TURNS);
        for (String saved : List.of("--units", "--seed")) {
            if (load != null && spec.commandLine().getParseResult().hasMatchedOption(saved)) {
                throw new ParameterException(
                        spec.commandLine(),
                        saved + " comes from the save: leave it out with --load");
            }
        }
        for (OutputFile file : Arrays.asList(report, image, save)) {
            if (file != null) {
                file.checkWritable();
            }
        }
        try {
            List<UnitType> types = readTypes();
            byte[] start = load == null ? null : Files.readAllBytes(load);
            play(
                    start == null
                            ? new Scenario(types, units, seed)
                            : SavedBattle.scenarioOf(start, types),
                    start);
        } catch (SaveException failure) {
            // The advice on LoadOptions is for programmers.
            throw new CommandFailure(
                    load
                            + ": "
                            + String.valueOf(failure.getMessage())
                                    .replaceFirst(
                                            "\\. Pass LoadOptions.*",
                                            ", so it is no save of a battle"));
        } catch (IOException failure) {
            throw CommandFailure.cannot("read it", Objects.requireNonNull(load), failure);
        } catch (WmlException failure) {
            Messages.printLines(spec.commandLine(), String.valueOf(failure.getMessage()));
            return ExitCode.SOFTWARE;
        } catch (BudgetExceededException | OutOfMemoryError failure) {
            throw new CommandFailure(
                    "the battle does not fit: use fewer --units, or a larger -Xmx in JAVA_OPTS ("
                            + failure.getMessage()
                            + ")");
        }
        return ExitCode.OK;
    }

    private List<UnitType> readTypes() throws CommandFailure {
        Path main = data == null ? Path.of("units.cfg") : data.resolve("_main.cfg");
        if (data != null && !Files.isRegularFile(main)) {
            throw new CommandFailure(data + ": --data needs the folder that has _main.cfg");
        }
        try {
            Budget loading = budget.child("unit types");
            return data == null ? UnitTypes.builtIn(loading) : UnitTypes.read(data, loading);
        } catch (IOException failure) {
            throw CommandFailure.cannot("read it", main, failure);
        } catch (IllegalArgumentException failure) {
            throw new CommandFailure(main + ": " + failure.getMessage());
        }
    }

    @SuppressWarnings("ByteBufferBackingArray") // It wraps a whole array.
    private void play(Scenario scenario, byte @Nullable [] start)
            throws CommandFailure, IOException {
        Played played = measure(scenario, start);
        SkirmishFigures figures = played.figures();
        figures.frames().separateJvmBytes(scenario, budget.name(), start);

        // The figures go first, so that a disk that has filled up does not lose them.
        PrintWriter out = spec.commandLine().getOut();
        out.print(json ? figures.asJson() : figures.asText());
        out.flush();
        if (figures.replayed().checksum() != figures.checksum()) {
            throw new CommandFailure("the replay ended in another state than the battle");
        }
        ByteBuffer ending = played.ending();
        if (save != null && ending != null) {
            save.write(file -> Files.write(file, ending.array()));
        }
        if (report != null) {
            String title = String.format(Locale.ROOT, "Skirmish with %,d units", scenario.units());
            report.write(file -> MemoryPage.write(title, played.memory(), played.timeline(), file));
        }
        BufferedImage lastFrame = played.lastFrame();
        if (image != null && lastFrame != null) {
            image.write(file -> BattleImage.writePng(lastFrame, file));
        }
    }

    /** What the output needs of a battle that has been closed. */
    private record Played(
            SkirmishFigures figures,
            MemorySnapshot memory,
            MemoryTimeline timeline,
            @Nullable BufferedImage lastFrame,
            @Nullable ByteBuffer ending) {}

    private Played measure(Scenario scenario, byte @Nullable [] start) throws IOException {
        try (Battle battle = new Battle(scenario, budget)) {
            if (start != null) {
                battle.load(start);
            }
            MeasuredFrames.warmUp(scenario);
            MemoryTimeline timeline = new MemoryTimeline(budget, "frames");
            MeasuredFrames frames = MeasuredFrames.of(battle, turns, timeline);
            MemorySnapshot memory = MemorySnapshot.of(budget);
            long checksum = battle.checksum();
            // The replay leaves the plans empty, so the save comes before it.
            ByteBuffer ending = save == null ? null : ByteBuffer.wrap(battle.save());
            battle.rollBackAndReplay();
            SkirmishFigures.Ending replayed = SkirmishFigures.Ending.of(battle, budget);
            return new Played(
                    new SkirmishFigures(scenario, replayed, frames, checksum, budget),
                    memory,
                    timeline,
                    image == null ? null : BattleImage.of(battle.renderer()),
                    ending);
        }
    }

    private void checkRange(String option, int value, int min, int max) {
        if (value < min || value > max) {
            throw new ParameterException(
                    spec.commandLine(), option + " must be from " + min + " to " + max);
        }
    }
}
