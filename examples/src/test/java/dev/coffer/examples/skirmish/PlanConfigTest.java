package dev.coffer.examples.skirmish;

import static dev.coffer.examples.skirmish.Field.BLUE;
import static dev.coffer.examples.skirmish.Field.BLUE_KEEP;
import static dev.coffer.examples.skirmish.Field.BOWYER;
import static dev.coffer.examples.skirmish.Field.N;
import static dev.coffer.examples.skirmish.Field.NE;
import static dev.coffer.examples.skirmish.Field.OUTRIDER;
import static dev.coffer.examples.skirmish.Field.PIKEBEARER;
import static dev.coffer.examples.skirmish.Field.RED;
import static dev.coffer.examples.skirmish.Field.RED_KEEP;
import static dev.coffer.examples.skirmish.Field.S;
import static dev.coffer.examples.skirmish.Field.SE;
import static dev.coffer.examples.skirmish.Field.attack;
import static dev.coffer.examples.skirmish.Field.move;
import static dev.coffer.examples.skirmish.Field.recruit;
import static dev.coffer.examples.skirmish.Field.supposeDead;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.config.Config;
import dev.coffer.config.ConfigStore;
import dev.coffer.config.wml.Wml;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.ActionKind;
import dev.coffer.examples.skirmish.action.Recall;
import dev.coffer.examples.skirmish.planner.PlanConfig;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanConfigTest {
    /** A kind that no other file knows of. */
    private enum Donate implements ActionKind {
        KIND;

        @Override
        public String tag() {
            return "donate";
        }

        @Override
        public String check(Action action, World world) {
            return action.detail() > 0 ? null : "that is no gift";
        }

        @Override
        public void execute(Action action, World world, Dice dice) {
            world.addGold(World.enemyOf(world.sideToMove()), action.detail());
        }

        @Override
        public void saveDetail(long gold, Config node, World world) {
            node.set("gold", gold);
        }

        @Override
        public long loadDetail(Config node, World world) {
            return node.getLong("gold", 0);
        }
    }

    private static final String PLACES = "unit=3\nfrom_x,from_y,to_x,to_y=6,2,6,3\n";
    private static final String ATTACK = "[attack]\n" + PLACES + "[/attack]\n";

    private final Field field = new Field();
    private final PlanConfig format = PlanConfig.standard(field.world);

    @Test
    void everyKindSurvivesATripThroughText() throws IOException {
        int pike = field.put(RED, PIKEBEARER, Hex.of(6, 2));
        int enemy = field.put(BLUE, PIKEBEARER, Hex.of(7, 4));
        int veteran = field.world.freshId();
        field.world.addVeteran(RED, BOWYER);
        field.world.addGold(RED, 100);
        field.red.add(0, move(pike, Hex.of(6, 2), SE, S));
        field.red.add(0, attack(pike, Hex.of(7, 3), Hex.of(7, 4), 0));
        field.red.add(0, supposeDead(enemy, Hex.of(7, 4)));
        field.red.add(1, recruit(50, NE, OUTRIDER));
        field.red.add(1, new Action().set(Recall.KIND, veteran, RED_KEEP, Hex.of(1, 4), 0));
        field.red.add(2, new Action().set(Donate.KIND, 0, RED_KEEP, BLUE_KEEP, 7));
        assertThrows(IllegalArgumentException.class, this::savedText);
        format.registry().add(Donate.KIND);
        assertThrows(IllegalArgumentException.class, () -> format.registry().add(Donate.KIND));
        String text = savedText();
        long future = field.planner.future().checksum();
        assertTrue(text.contains("route=\"se,s\"") && text.contains("type=\"Outrider\""), text);
        assertEquals(207, field.planner.future().gold(BLUE));
        assertEquals(5, field.planner.future().units.size());

        field.red.clear();
        assertNotEquals(future, field.planner.future().checksum());
        load(text);
        assertEquals(future, field.planner.future().checksum());
        assertEquals(text, savedText());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dance | speed=2 | [dance] is not among",
                "move | route=s,up | is none of",
                "move | speed=2 | route",
                "recruit | type=Dragon | no unit type",
                "attack | to_y=70000 | 70000",
                "attack | weapon=big | big"
            })
    void aBadActionIsNamedAndThePlanStays(String tag, String line, String reason) {
        long row = field.red.add(0, recruit(50, N, BOWYER));
        String bad = "[%s]\n%s%s\n[/%s]\n".formatted(tag, PLACES, line, tag);
        String message =
                assertThrows(
                                IllegalArgumentException.class,
                                () -> load("[turn]\n" + ATTACK + bad + "[/turn]"))
                        .getMessage();
        assertTrue(message.contains("turn") && message.contains(reason), message);
        assertEquals(1, field.red.size());
        assertEquals(row, field.red.row(0, 0));
    }

    @Test
    void aRowFromBeforeALoadNamesNoLoadedAction() {
        long row = field.red.add(0, recruit(50, N, BOWYER));
        load("[turn]\n" + ATTACK + "[/turn]\n");
        assertEquals(1, field.red.size());
        assertFalse(field.red.contains(row));
    }

    @ParameterizedTest
    @CsvSource({"4, 1", "1, 201"})
    void aPlanThatIsTooLongIsRefusedWhole(int turns, int actions) {
        long row = field.red.add(0, recruit(50, N, BOWYER));
        String text = ("[turn]\n" + ATTACK.repeat(actions) + "[/turn]\n").repeat(turns);
        String message =
                assertThrows(IllegalArgumentException.class, () -> load(text)).getMessage();
        assertTrue(message.contains("at most 3 turns and 200 actions"), message);
        assertEquals(row, field.red.row(0, 0));
    }

    private String savedText() throws IOException {
        try (ConfigStore store = new ConfigStore()) {
            Config root = store.newRoot();
            format.save(field.red, root);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            Wml.write(root, out);
            return out.toString(StandardCharsets.UTF_8);
        }
    }

    private void load(String text) {
        try (ConfigStore store = new ConfigStore()) {
            format.load(Wml.parse(text.getBytes(StandardCharsets.UTF_8), "plan", store), field.red);
        }
    }
}
