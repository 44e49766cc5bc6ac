package dev.coffer.examples.skirmish.render;

import dev.coffer.Handle;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.ActionKind;
import dev.coffer.examples.skirmish.action.Attack;
import dev.coffer.examples.skirmish.action.Move;
import dev.coffer.examples.skirmish.planner.Planner;
import dev.coffer.examples.skirmish.world.Board;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.Terrain;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.hash.IntLongMap;
import dev.coffer.memory.Budget;
import dev.coffer.offheap.GeneralAllocator;
import dev.coffer.offheap.StructList;
import dev.coffer.pool.Scratch;
import dev.coffer.text.TextFormat;
import dev.coffer.text.Utf8Text;

/** Fills the vertex lists and the line of text that a graphics card would be given. */
public final class Renderer implements AutoCloseable {
    private static final TextFormat HUD =
            TextFormat.of("turn %d   red %,d units, %,d gold   blue %,d units, %,d gold");
    private static final int[] SIDE_COLOURS = {0xc62828, 0x1b4fc4};
    private static final int POINTER_RADIUS = 8;

    private final Planner planner;
    private final World world;
    private final Scratch scratch;
    private final GeneralAllocator videoMemory;
    private final Utf8Text hud;
    private final Action action = new Action();

    final StructList ground;
    final StructList highlights;
    final StructList units;

    public Renderer(Planner planner, Scratch scratch, Budget budget) {
        this.planner = planner;
        this.scratch = scratch;
        world = planner.present();
        Board board = world.board;
        int hexes = board.width() * board.height();
        int nearPointer = Hex.countWithin(POINTER_RADIUS);
        long bytes =
                StructList.bytesFor(Sprites.VERTEX, hexes + nearPointer + world.units.capacity());
        // With room to spare, as for the meshes that a real game would load.
        videoMemory = new GeneralAllocator(budget, bytes + bytes / 4);
        videoMemory.setName("video memory");
        try {
            ground = sprites("ground", hexes);
            highlights = sprites("highlights", nearPointer);
            units = sprites("units", world.units.capacity());
            hud = Utf8Text.fixed(128, budget);
        } catch (RuntimeException | OutOfMemoryError failure) {
            // The caller gets no renderer to close, and this memory is off the heap.
            videoMemory.reset();
            videoMemory.close();
            throw failure;
        }
        hud.setName("HUD");
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < board.width(); x++) {
                Sprites.add(ground, Hex.of(x, y), 1, colourOf(board.terrain(Hex.of(x, y))));
            }
        }
    }

    /** Draws each unit, the wounded smaller, and writes the HUD. */
    public void draw() {
        units.clear();
        int blueUnits = 0;
        for (int at = 0; at < world.units.size(); at++) {
            float health =
                    (float) world.health.at(at) / world.types.get(world.type.at(at)).health();
            int side = world.side.at(at);
            Sprites.add(units, world.hex.at(at), 0.3f + 0.45f * health, SIDE_COLOURS[side]);
            blueUnits += side;
        }
        hud.clear();
        hud.append(
                HUD.args()
                        .add(world.turn() + 1)
                        .add(world.units.size() - blueUnits)
                        .add(world.gold(0))
                        .add(blueUnits)
                        .add(world.gold(1)));
    }

    /** Marks what is planned around the first of blue's keeps, as if the pointer were there. */
    public void highlightPlans() {
        highlights.clear();
        int pointer = world.board.keep(1, 0);
        IntLongMap rowsByHex = scratch.intLongMap();
        planner.findLastTouching(pointer, POINTER_RADIUS, rowsByHex);
        for (int index = 0; index < Hex.countWithin(POINTER_RADIUS); index++) {
            int hex = Hex.around(pointer, index);
            long last = rowsByHex.getOrDefault(hex, Handle.NONE);
            if (last != Handle.NONE) {
                Sprites.add(
                        highlights,
                        hex,
                        0.9f,
                        colourOf(planner.planOf(last).read(last, action).kind()));
            }
        }
    }

    public CharSequence hud() {
        return hud;
    }

    public int vertexCount() {
        return ground.size() + highlights.size() + units.size();
    }

    @Override
    public void close() {
        hud.release();
        units.release();
        highlights.release();
        ground.release();
        videoMemory.close();
    }

    Board board() {
        return world.board;
    }

    private StructList sprites(String name, int capacity) {
        StructList sprites = StructList.fixed(Sprites.VERTEX, capacity, videoMemory);
        sprites.setName(name);
        return sprites;
    }

    /** An operation over all kinds of action, of which the kinds know nothing. */
    private static int colourOf(ActionKind kind) {
        return switch (kind) {
            case Move _ -> 0xfff59d;
            case Attack _ -> 0xffa040;
            default -> 0xffffff;
        };
    }

    private static int colourOf(Terrain terrain) {
        return switch (terrain) {
            case FLAT -> 0xc9dba4;
            case FOREST -> 0x7fae78;
            case HILLS -> 0xcdbb8c;
            case MOUNTAINS -> 0x9c9288;
            case SHALLOW_WATER -> 0xa5cfe0;
            case VILLAGE -> 0xb9834f;
            case CASTLE -> 0x5d5f66;
        };
    }
}
