package dev.coffer.benchmarks.save;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.coffer.hash.LongLongMap;
import dev.coffer.save.Saves;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;

/** One library's map, and its way to a stream and back. */
interface Saver {
    static Saver of(String library, long[] keys) {
        return switch (library) {
            case "Coffer" -> new OnCoffer(keys);
            case "fastutil with Java" -> new OnJava(filled(keys));
            case "fastutil with Kryo" -> new OnKryo(filled(keys), false);
            case "fastutil with Kryo by hand" -> new OnKryo(filled(keys), true);
            default -> throw new IllegalArgumentException("no saver on " + library);
        };
    }

    private static Long2LongOpenHashMap filled(long[] keys) {
        Long2LongOpenHashMap map = new Long2LongOpenHashMap();
        for (long key : keys) {
            map.put(key, ~key);
        }
        return map;
    }

    void save(OutputStream out) throws IOException;

    /** Returns a new map. */
    Object load(byte[] bytes) throws IOException, ClassNotFoundException;

    Object map();

    final class OnCoffer implements Saver {
        private final LongLongMap map = new LongLongMap();

        OnCoffer(long[] keys) {
            for (long key : keys) {
                map.put(key, ~key);
            }
        }

        @Override
        public void save(OutputStream out) throws IOException {
            Saves.write(map, out);
        }

        @Override
        public Object load(byte[] bytes) throws IOException {
            LongLongMap loaded = new LongLongMap();
            Saves.read(bytes, loaded);
            return loaded;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    record OnJava(Long2LongOpenHashMap map) implements Saver {
        @Override
        public void save(OutputStream out) throws IOException {
            ObjectOutputStream objects = new ObjectOutputStream(out);
            objects.writeObject(map);
            objects.flush();
        }

        @Override
        public Object load(byte[] bytes) throws IOException, ClassNotFoundException {
            return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
        }
    }

    final class OnKryo implements Saver {
        private final Kryo kryo = new Kryo();
        private final Output output = new Output(1 << 16);
        private final Long2LongOpenHashMap map;

        OnKryo(Long2LongOpenHashMap map, boolean byHand) {
            this.map = map;
            if (byHand) {
                kryo.register(Long2LongOpenHashMap.class, new ByHand());
            } else {
                kryo.register(Long2LongOpenHashMap.class);
            }
        }

        @Override
        public void save(OutputStream out) {
            output.setOutputStream(out);
            kryo.writeObject(output, map);
            output.flush();
        }

        @Override
        public Object load(byte[] bytes) {
            return kryo.readObject(new Input(bytes), Long2LongOpenHashMap.class);
        }

        @Override
        public Object map() {
            return map;
        }
    }

    /** Boxes nothing, and reads into a map that is large enough from the start. */
    final class ByHand extends Serializer<Long2LongOpenHashMap> {
        @Override
        public void write(Kryo kryo, Output out, Long2LongOpenHashMap map) {
            out.writeInt(map.size());
            map.long2LongEntrySet()
                    .fastForEach(
                            entry -> {
                                out.writeLong(entry.getLongKey());
                                out.writeLong(entry.getLongValue());
                            });
        }

        @Override
        public Long2LongOpenHashMap read(
                Kryo kryo, Input in, Class<? extends Long2LongOpenHashMap> type) {
            int size = in.readInt();
            Long2LongOpenHashMap map = new Long2LongOpenHashMap(size);
            for (int entry = 0; entry < size; entry++) {
                map.put(in.readLong(), in.readLong());
            }
            return map;
        }
    }
}
