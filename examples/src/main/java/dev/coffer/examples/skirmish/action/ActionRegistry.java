package dev.coffer.examples.skirmish.action;

import dev.coffer.config.Config;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.save.Codec;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;

/** Saves actions to a {@link Config} and loads them, for whichever kinds are registered. */
public final class ActionRegistry {
    private final Map<String, ActionKind> byTag = new TreeMap<>();

    /** Returns a new registry with the kinds of this package. */
    public static ActionRegistry standard() {
        return new ActionRegistry()
                .add(Move.KIND)
                .add(Attack.KIND)
                .add(Recruit.KIND)
                .add(Recall.KIND);
    }

    public ActionRegistry add(ActionKind kind) {
        if (byTag.putIfAbsent(kind.tag(), kind) != null) {
            throw new IllegalArgumentException("[" + kind.tag() + "] is registered already");
        }
        return this;
    }

    /** Adds an action as a child of a node. A kind that could not be loaded again is refused. */
    public void save(Action action, Config parent, World world) {
        ActionKind kind = kindOf(action.kind().tag());
        Config node = parent.addChild(kind.tag()).set("unit", action.unit());
        node.set("from_x", Hex.x(action.source())).set("from_y", Hex.y(action.source()));
        node.set("to_x", Hex.x(action.target())).set("to_y", Hex.y(action.target()));
        kind.saveDetail(action.detail(), node, world);
    }

    /** Reads an action, or throws {@link IllegalArgumentException} with the node's path. */
    public Action load(Config node, World world) {
        try {
            ActionKind kind = kindOf(node.tag());
            return new Action()
                    .set(
                            kind,
                            Integer.parseInt(node.get("unit")),
                            hexOf(node, "from"),
                            hexOf(node, "to"),
                            kind.loadDetail(node, world));
        } catch (IllegalArgumentException | NoSuchElementException cause) {
            throw new IllegalArgumentException(node.path() + ": " + cause.getMessage(), cause);
        }
    }

    /** Returns the codec that saves a kind as its tag. */
    public Codec<ActionKind> codec() {
        return Codec.of(
                ActionKind.class,
                (kind, out) -> out.putString("tag", kind.tag()),
                in -> kindOf(in.getString("tag")));
    }

    private ActionKind kindOf(String tag) {
        ActionKind kind = byTag.get(tag);
        if (kind == null) {
            throw new IllegalArgumentException(
                    "[" + tag + "] is not among the registered actions, " + byTag.keySet());
        }
        return kind;
    }

    private static int hexOf(Config node, String end) {
        return Hex.of(
                Short.parseShort(node.get(end + "_x")), Short.parseShort(node.get(end + "_y")));
    }
}
