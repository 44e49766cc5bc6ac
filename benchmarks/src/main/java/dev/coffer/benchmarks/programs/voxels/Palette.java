package dev.coffer.benchmarks.programs.voxels;

import com.badlogic.gdx.utils.IntArray;
import dev.coffer.hash.IntIntMap;
import dev.coffer.sequence.IntList;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.list.primitive.MutableIntList;
import org.eclipse.collections.api.map.primitive.MutableIntIntMap;
import org.eclipse.collections.impl.factory.primitive.IntIntMaps;
import org.eclipse.collections.impl.factory.primitive.IntLists;

/** Numbers the block states of one chunk, in one library's map and list. */
interface Palette {
    /** Returns a state's number, and gives it the next one if it is new. */
    int codeOf(int state);

    int stateOf(int code);

    final class OnCoffer implements Palette {
        private final IntIntMap codes = new IntIntMap();
        private final IntList states = new IntList();

        @Override
        public int codeOf(int state) {
            int code = codes.getOrDefault(state, -1);
            if (code < 0) {
                code = states.size();
                codes.put(state, code);
                states.add(state);
            }
            return code;
        }

        @Override
        public int stateOf(int code) {
            return states.get(code);
        }
    }

    final class OnFastutil implements Palette {
        private final Int2IntOpenHashMap codes = new Int2IntOpenHashMap(16, Hash.FAST_LOAD_FACTOR);
        private final IntArrayList states = new IntArrayList();

        @Override
        public int codeOf(int state) {
            int code = codes.getOrDefault(state, -1);
            if (code < 0) {
                code = states.size();
                codes.put(state, code);
                states.add(state);
            }
            return code;
        }

        @Override
        public int stateOf(int code) {
            return states.getInt(code);
        }
    }

    final class OnEclipse implements Palette {
        private final MutableIntIntMap codes = IntIntMaps.mutable.empty();
        private final MutableIntList states = IntLists.mutable.empty();

        @Override
        public int codeOf(int state) {
            int code = codes.getIfAbsent(state, -1);
            if (code < 0) {
                code = states.size();
                codes.put(state, code);
                states.add(state);
            }
            return code;
        }

        @Override
        public int stateOf(int code) {
            return states.get(code);
        }
    }

    final class OnGdx implements Palette {
        private final com.badlogic.gdx.utils.IntIntMap codes =
                new com.badlogic.gdx.utils.IntIntMap(16, 0.5f);
        private final IntArray states = new IntArray();

        @Override
        public int codeOf(int state) {
            int code = codes.get(state, -1);
            if (code < 0) {
                code = states.size;
                codes.put(state, code);
                states.add(state);
            }
            return code;
        }

        @Override
        public int stateOf(int code) {
            return states.get(code);
        }
    }

    final class OnJdk implements Palette {
        private final Map<Integer, Integer> codes = new HashMap<>();
        private final List<Integer> states = new ArrayList<>();

        @Override
        public int codeOf(int state) {
            int code = codes.getOrDefault(state, -1);
            if (code < 0) {
                code = states.size();
                codes.put(state, code);
                states.add(state);
            }
            return code;
        }

        @Override
        public int stateOf(int code) {
            return states.get(code);
        }
    }
}
