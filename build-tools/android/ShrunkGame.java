import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.coffer.Checksum;
import dev.coffer.Composite;
import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.IntObjectMap;
import dev.coffer.memory.Budget;
import dev.coffer.pool.SlotMap;
import dev.coffer.save.Codec;
import dev.coffer.save.Savable;
import dev.coffer.save.SaveReader;
import dev.coffer.save.SaveWriter;
import dev.coffer.save.Saves;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.table.History;
import dev.coffer.table.Table;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Arrays;

/**
 * Uses each part of core that rests on reflection or on the names of classes. It must print the
 * same after R8 has shrunk and renamed it, or a phone and a desktop would not stay in step.
 */
public final class ShrunkGame {
    private enum Side {
        RED,
        BLUE {}
    }

    private static final class Dice implements Savable<Dice> {
        private long state;

        @Override
        public void copyFrom(Dice source) {
            state = source.state;
        }

        @Override
        public long checksum() {
            return Checksum.add(Checksum.START, state);
        }

        @Override
        public void save(SaveWriter out) {
            out.putLong("state", state);
        }

        @Override
        public Dice loadCopy(SaveReader in) {
            Dice copy = new Dice();
            copy.state = in.getLong("state");
            return copy;
        }
    }

    @SuppressWarnings("serial") // Java serialization must refuse it.
    private static final class World extends Composite<World>
            implements Savable<World>, Serializable {
        private final SlotMap<Side> units =
                part("units", new SlotMap<Side>().setCodec(Codec.of(Side.class)));
        private final IntObjectMap<IntList> routes =
                part(
                        "routes",
                        new IntObjectMap<IntList>().setCodec(Codec.ofContainer(IntList::new)));
        private int turn;

        @Override
        public void copyFrom(World source) {
            super.copyFrom(source);
            turn = source.turn;
        }

        @Override
        public long checksum() {
            return Checksum.add(super.checksum(), turn);
        }

        @Override
        public void save(SaveWriter out) {
            out.putInt("turn", turn);
        }

        @Override
        public World loadCopy(SaveReader in) {
            World copy = new World();
            copy.turn = in.getInt("turn");
            return copy;
        }
    }

    private ShrunkGame() {}

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        saveAndLoad();
        rollBack();
        charge();
        serialize();
    }

    private static void saveAndLoad() throws IOException {
        World world = new World();
        world.units.add(Side.BLUE);
        world.routes.put(7, IntList.of(3, 4));
        world.turn = 5;
        byte[] save = Saves.toBytes(world);
        World loaded = new World();
        Saves.read(save, loaded);
        show("save", Arrays.hashCode(save), loaded.turn, loaded.units.add(Side.RED));
        show("checksums", loaded.checksum(), ObjectList.of(Side.RED, Side.BLUE).checksum());
    }

    private static void rollBack() {
        History history = new History(2);
        ObjectList<Dice> dice = history.track(ObjectList.of(new Dice()));
        history.save(0);
        dice.get(0).state = 6;
        history.restore(0);
        show("rollback", dice.get(0).state, history.checksum());
    }

    private static void charge() {
        Budget budget = Budget.root("game");
        Table table = new Table(budget);
        table.intColumn("health");
        table.stage().insert();
        new IntIntMap(budget).put(1, 2);
        show("budget", budget.report());
    }

    private static void serialize() throws IOException, ClassNotFoundException {
        IntDeque moves = IntDeque.circular(2);
        moves.addAll(new int[] {1, 2, 3});
        show("Java", throughJava(moves));
        try {
            throughJava(new World());
        } catch (IOException refusal) {
            show("Java's refusal", refusal.getMessage().replaceFirst(".*\\. ", ""));
        }

        Kryo kryo = new Kryo();
        kryo.register(IntDeque.class);
        Output out = new Output(64, -1);
        kryo.writeObject(out, moves);
        show("Kryo", kryo.readObject(new Input(out.toBytes()), IntDeque.class));

        ObjectMapper mapper = new ObjectMapper();
        show("Jackson", mapper.writeValueAsString(mapper.readValue("{\"1\":2}", IntIntMap.class)));
        try {
            show("Jackson's table", mapper.writeValueAsString(new Table()));
        } catch (IOException refusal) {
            show("Jackson's refusal", refusal.getMessage());
        }
    }

    private static Object throughJava(Object state) throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(state);
        }
        return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    private static void show(String what, Object... results) {
        System.out.println(what + ": " + Arrays.toString(results));
    }
}
