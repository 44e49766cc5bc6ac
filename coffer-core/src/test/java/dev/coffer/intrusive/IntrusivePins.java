package dev.coffer.intrusive;

import dev.coffer.contract.Pins;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** The orders of the intrusive containers, which are no subjects and have no checksum. */
public final class IntrusivePins {
    private IntrusivePins() {}

    public static Map<String, String> all() {
        return Kind.all().collect(Collectors.toMap(Kind::title, IntrusivePins::play));
    }

    private static String play(Kind kind) {
        Driver driver = kind.make();
        Random random = new Random(20);
        Pins pins = new Pins();
        for (int round = 0; round < 6; round++) {
            random.ints(150, -200, 200).mapToObj(Unit::new).forEach(driver::add);
            if (round == 3 && driver.container instanceof IntrusiveHashTable<Unit> table) {
                table.setSeed(20);
            }
            List<Unit> units = Unit.contents(driver.container);
            pins.noteOrder(units);
            List<Unit> doomed = new ArrayList<>(units);
            doomed.removeIf(unit -> random.nextInt(3) > 0);
            driver.container.removeIf(doomed::contains);
        }
        return pins.noteOrder(Unit.contents(driver.container)).toString();
    }
}
