package dev.coffer.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.coffer.examples.skirmish.Battle;
import dev.coffer.examples.skirmish.Counts;
import dev.coffer.examples.skirmish.MeasuredFrames;
import dev.coffer.examples.skirmish.Scenario;
import dev.coffer.memory.Budget;
import java.util.HexFormat;
import java.util.Locale;

/**
 * What {@code coffer skirmish} prints.
 *
 * @param replayed the battle, after its rollback and replay
 * @param checksum the battle's, before those
 */
record SkirmishFigures(
        Scenario scenario, Ending replayed, MeasuredFrames frames, long checksum, Budget budget) {
    private static final double NANOS_PER_MILLI = 1e6;

    /** How a battle stood before it was closed. */
    record Ending(int turns, int unitsLeft, String hud, long checksum, long budgetBytes) {
        static Ending of(Battle battle, Budget budget) {
            return new Ending(
                    battle.world().turn(),
                    battle.world().units.size(),
                    battle.renderer().hud().toString(),
                    battle.checksum(),
                    budget.bytes());
        }
    }

    /** Checksums are strings, since many readers of JSON round a large number. */
    String asJson() {
        ObjectMapper mapper = new ObjectMapper();
        Long garbage = GarbageFigure.orNull(frames.garbage().ownBytes());
        Double garbagePerFrame = garbage == null ? null : garbage.doubleValue() / frames.frames();
        ObjectNode json =
                mapper.createObjectNode()
                        .put("units", scenario.units())
                        .put("turns", replayed.turns())
                        .put("seed", scenario.seed())
                        .put("unitTypes", scenario.types().size())
                        .put("unitsLeft", replayed.unitsLeft())
                        .put("checksum", HexFormat.of().toHexDigits(checksum))
                        .put("replayChecksum", HexFormat.of().toHexDigits(replayed.checksum()))
                        .put("frames", frames.frames())
                        .put("garbageBytesPerFrame", garbagePerFrame)
                        .put("garbageBytes", garbage)
                        .put("jvmBytes", GarbageFigure.orNull(frames.garbage().jvmBytes()))
                        .put("collections", frames.collections())
                        .put("budgetBytes", replayed.budgetBytes());
        json.putObject("frameMillis")
                .put("median", frames.medianNanos() / NANOS_PER_MILLI)
                .put("p99", frames.p99Nanos() / NANOS_PER_MILLI)
                .put("max", frames.maxNanos() / NANOS_PER_MILLI)
                .put("total", frames.totalNanos() / NANOS_PER_MILLI);
        json.setAll(mapper.<ObjectNode>valueToTree(frames.counts()));
        return json + "\n";
    }

    String asText() {
        Counts counts = frames.counts();
        StringBuilder text =
                new StringBuilder()
                        .append(
                                line(
                                        "battle",
                                        "%,d units of %,d types, seed %d",
                                        scenario.units(),
                                        scenario.types().size(),
                                        scenario.seed()))
                        .append(line("last HUD", "%s", replayed.hud()))
                        .append(
                                line(
                                        "played",
                                        "%,d actions: %,d deaths, %,d recruits, %,d recalls",
                                        counts.actions(),
                                        counts.deaths(),
                                        counts.recruits(),
                                        counts.recalls()))
                        .append(
                                line(
                                        "planned",
                                        "%,d path searches, %,d plan edits",
                                        counts.pathSearches(),
                                        counts.planEdits()))
                        .append(
                                line(
                                        "frames",
                                        "%,d: median %.2f ms, 99th percentile %.2f ms, maximum %.2f"
                                                + " ms",
                                        frames.frames(),
                                        frames.medianNanos() / NANOS_PER_MILLI,
                                        frames.p99Nanos() / NANOS_PER_MILLI,
                                        frames.maxNanos() / NANOS_PER_MILLI))
                        .append(
                                line(
                                        "garbage",
                                        "%s, and %,d collections",
                                        GarbageFigure.asText(
                                                frames.garbage().ownBytes(), "in all those frames"),
                                        frames.collections()))
                        .append(
                                line(
                                        "JVM",
                                        "%s",
                                        GarbageFigure.asText(
                                                frames.garbage().jvmBytes(),
                                                "meanwhile, once only, to load and compile code")))
                        .append(
                                line(
                                        "checksum",
                                        "%016x, and %016x after a rollback and replay",
                                        checksum,
                                        replayed.checksum()))
                        .append('\n');
        for (Budget subsystem : budget.children()) {
            text.append(line(subsystem.name(), "%,13d bytes at most", subsystem.peakBytes()));
        }
        return text.toString();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a new dependency.
    private static String line(String label, String format, Object... values) {
        return "%-12s".formatted(label) + String.format(Locale.ROOT, format, values) + "\n";
    }
}
