package dev.coffer.benchmarks.listeners;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.listeners.Signal.Event;
import dev.coffer.benchmarks.listeners.Signal.Listener;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One operation sends an event to every listener. The listeners are of four classes. */
public class ListenerBenchmark extends Settings {
    @Param({"Coffer", "Coffer, walk", "libGDX", "libGDX, untyped"})
    public String library = "Coffer";

    @Param({"4", "64"})
    public int size = 4;

    /**
     * What the listener in the middle does. With "changes" it adds a listener, which removes itself
     * during the next event. With "nests" it then also sends an event of its own.
     */
    @Param({"listens", "changes", "nests"})
    public String middle = "listens";

    private final Event event = new Event();

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    private Signal signal;

    @Setup
    public void prepare() {
        signal = Signal.empty(library);
        for (int index = 0; index < size; index++) {
            signal.add(index == size / 2 && !middle.equals("listens") ? meddler() : plain(index));
        }
    }

    @Benchmark
    public long send() {
        event.sum = 0;
        signal.send(event);
        return event.sum;
    }

    private static Listener plain(int index) {
        return switch (index % 4) {
            case 0 -> event -> event.sum += index;
            case 1 -> event -> event.sum ^= index;
            case 2 -> event -> event.sum = 3 * event.sum + index;
            default -> event -> event.sum -= index;
        };
    }

    /** Adds a listener for one event, which removes itself when it hears that. */
    private Listener meddler() {
        boolean nests = middle.equals("nests");
        Listener once =
                new Listener() {
                    @Override
                    public void hear(Event heard) {
                        heard.sum++;
                        if (!heard.isNested) {
                            signal.remove(this);
                        }
                    }
                };
        return heard -> {
            if (!heard.isNested) {
                signal.add(once);
                if (nests) {
                    heard.isNested = true;
                    signal.send(heard);
                    heard.isNested = false;
                }
            }
        };
    }
}
