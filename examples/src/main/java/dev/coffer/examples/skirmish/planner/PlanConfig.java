package dev.coffer.examples.skirmish.planner;

import dev.coffer.config.Config;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.ActionRegistry;
import dev.coffer.examples.skirmish.world.World;
import java.util.ArrayList;
import java.util.List;

/** A plan as a {@link Config}: a {@code [turn]} for each turn, with a child for each action. */
public record PlanConfig(ActionRegistry registry, World world) {
    /** Knows the standard kinds and the planner's own. Add others to its registry. */
    public static PlanConfig standard(World world) {
        return new PlanConfig(ActionRegistry.standard().add(SupposeDead.KIND), world);
    }

    public void save(Plan plan, Config parent) {
        Action action = new Action();
        for (int turn = 0; turn < plan.turnCount(); turn++) {
            Config node = parent.addChild("turn");
            for (int index = 0; index < plan.sizeOf(turn); index++) {
                registry.save(plan.read(plan.row(turn, index), action), node, world);
            }
        }
    }

    /** Replaces a plan's actions with those saved under a node, or throws and leaves them. */
    public void load(Config parent, Plan plan) {
        List<List<Action>> turns = new ArrayList<>();
        for (Config node : parent.children("turn")) {
            turns.add(node.children().stream().map(child -> registry.load(child, world)).toList());
        }
        turns.removeIf(List::isEmpty);
        plan.replaceWith(turns);
    }
}
