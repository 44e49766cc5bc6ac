package dev.coffer.benchmarks.life;

import dev.coffer.benchmarks.Settings;
import dev.coffer.examples.life.Life;
import dev.coffer.examples.life.LifePattern;
import dev.coffer.examples.life.Rule;
import dev.coffer.memory.Budget;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/** The acorn for 10,000 generations, on a new board each time. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(3)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class LifeBenchmark extends Settings {

    @Param({
        "Coffer",
        "fastutil",
        "HPPC",
        "By hand",
        "First",
        "Last",
        "Last 3x+5y",
        "Last 11x+17y",
        "Last CRC-32"
    })
    public String library = "Coffer";

    @Benchmark
    public long acorn() {
        return run(library, 10_000);
    }

    static long run(String implementation, int generations) {
        Board board = acornOn(implementation);
        for (int generation = 0; generation < generations; generation++) {
            board.step();
        }
        return board.population();
    }

    static Board acornOn(String implementation) {
        Board board =
                switch (implementation) {
                    case "Coffer" -> new OnCoffer(new Life(Rule.CONWAY, Budget.root("life")));
                    case "fastutil" -> new PackedBoard.OnFastutil();
                    case "HPPC" -> new PackedBoard.OnHppc();
                    case "By hand" -> new HandWrittenBoard();
                    case "First" -> new FirstVersion();
                    case "Last" -> new LastVersion(Point.ModuloPrime::new);
                    case "Last 3x+5y" -> new LastVersion(Point.ThreeFive::new);
                    case "Last 11x+17y" -> new LastVersion(Point.ElevenSeventeen::new);
                    case "Last CRC-32" -> new LastVersion(Point.Crc::new);
                    default -> throw new IllegalArgumentException("no Life " + implementation);
                };
        LifePattern.acorn().forEachCell(board::add);
        return board;
    }

    private record OnCoffer(Life life) implements Board {
        @Override
        public void add(int x, int y) {
            life.add(x, y);
        }

        @Override
        public void step() {
            life.step();
        }

        @Override
        public long population() {
            return life.population();
        }
    }
}
