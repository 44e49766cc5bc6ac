package dev.coffer.benchmarks.bits;

import com.carrotsearch.hppc.BitSetIterator;
import dev.coffer.benchmarks.Total;
import dev.coffer.sequence.Bits;
import java.util.BitSet;

/** One library's bit set. A JVM sees only one implementation, so these calls inline. */
interface BitsContender {
    static BitsContender empty(String library) {
        return switch (library) {
            case "Coffer" -> new Coffer();
            case "HPPC" -> new Hppc();
            case "libGDX" -> new Gdx();
            case "JDK" -> new Jdk();
            default -> throw new IllegalArgumentException("no bit set from " + library);
        };
    }

    boolean get(int index);

    void set(int index);

    void clear(int index);

    int nextSet(int from);

    /** Adds up the indexes of the set bits, by the library's fastest walk. */
    default long sum() {
        long sum = 0;
        for (int index = nextSet(0); index >= 0; index = nextSet(index + 1)) {
            sum += index;
        }
        return sum;
    }

    void xor(BitsContender other);

    default int count() {
        throw new UnsupportedOperationException("this library cannot count bits");
    }

    default void flip(int from, int to) {
        throw new UnsupportedOperationException("this library has no ranges");
    }

    final class Coffer implements BitsContender {
        private final Bits bits = new Bits();

        @Override
        public boolean get(int index) {
            return bits.get(index);
        }

        @Override
        public void set(int index) {
            bits.set(index);
        }

        @Override
        public void clear(int index) {
            bits.clear(index);
        }

        @Override
        public int nextSet(int from) {
            return bits.nextSet(from);
        }

        @Override
        public long sum() {
            Total total = new Total();
            bits.forEach(index -> total.value += index);
            return total.value;
        }

        @Override
        public void xor(BitsContender other) {
            bits.xor(((Coffer) other).bits);
        }

        @Override
        public int count() {
            return bits.count();
        }

        @Override
        public void flip(int from, int to) {
            bits.flip(from, to);
        }
    }

    final class Hppc implements BitsContender {
        private final com.carrotsearch.hppc.BitSet bits = new com.carrotsearch.hppc.BitSet();

        @Override
        public boolean get(int index) {
            return bits.get(index);
        }

        @Override
        public void set(int index) {
            bits.set(index);
        }

        @Override
        public void clear(int index) {
            bits.clear(index);
        }

        @Override
        public int nextSet(int from) {
            return bits.nextSetBit(from);
        }

        @Override
        public long sum() {
            long sum = 0;
            BitSetIterator walk = bits.iterator();
            for (int index = walk.nextSetBit(); index >= 0; index = walk.nextSetBit()) {
                sum += index;
            }
            return sum;
        }

        @Override
        public void xor(BitsContender other) {
            bits.xor(((Hppc) other).bits);
        }

        @Override
        public int count() {
            return (int) bits.cardinality();
        }

        @Override
        public void flip(int from, int to) {
            bits.flip(from, to);
        }
    }

    final class Gdx implements BitsContender {
        private final com.badlogic.gdx.utils.Bits bits = new com.badlogic.gdx.utils.Bits();

        @Override
        public boolean get(int index) {
            return bits.get(index);
        }

        @Override
        public void set(int index) {
            bits.set(index);
        }

        @Override
        public void clear(int index) {
            bits.clear(index);
        }

        @Override
        public int nextSet(int from) {
            return bits.nextSetBit(from);
        }

        @Override
        public void xor(BitsContender other) {
            bits.xor(((Gdx) other).bits);
        }
    }

    final class Jdk implements BitsContender {
        private final BitSet bits = new BitSet();

        @Override
        public boolean get(int index) {
            return bits.get(index);
        }

        @Override
        public void set(int index) {
            bits.set(index);
        }

        @Override
        public void clear(int index) {
            bits.clear(index);
        }

        @Override
        public int nextSet(int from) {
            return bits.nextSetBit(from);
        }

        @Override
        public long sum() {
            return bits.stream().asLongStream().sum();
        }

        @Override
        public void xor(BitsContender other) {
            bits.xor(((Jdk) other).bits);
        }

        @Override
        public int count() {
            return bits.cardinality();
        }

        @Override
        public void flip(int from, int to) {
            bits.flip(from, to);
        }
    }
}
