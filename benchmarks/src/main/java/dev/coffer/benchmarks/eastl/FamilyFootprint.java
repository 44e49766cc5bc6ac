package dev.coffer.benchmarks.eastl;

import dev.coffer.benchmarks.Footprint;
import dev.coffer.function.IntObjectConsumer;
import dev.coffer.hash.IntObjectMap;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.linked.ObjectLinkedList;
import dev.coffer.linked.ObjectNodePool;
import dev.coffer.ordered.IntTreeSet;
import dev.coffer.ordered.ObjectIntTreeMap;
import dev.coffer.sequence.LongList;
import dev.coffer.sequence.ObjectDeque;
import dev.coffer.text.MutableText;
import dev.coffer.text.Text;
import dev.coffer.text.Utf8Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the containers of each family take, grown to the size that is timed. */
@SuppressWarnings("JdkObsolete") // LinkedList is a rival.
public final class FamilyFootprint {
    private static final Item[] ITEMS = Item.each(IntStream.range(0, Family.SIZE).toArray());

    private FamilyFootprint() {}

    /** Returns null for a family with no one kind of container. */
    public static @Nullable Double bytesPerElement(Class<?> family, String library) {
        boolean coffer = library.startsWith("Coffer");
        Supplier<Consumer<Item>> empty =
                switch (family.getSimpleName()) {
                    case "DequeBenchmark" ->
                            () -> (coffer ? new ObjectDeque<Item>() : new ArrayDeque<Item>())::add;
                    case "LinkedListBenchmark" ->
                            () ->
                                    coffer
                                            ? new ObjectLinkedList<>(new ObjectNodePool<Item>())
                                                    ::addLast
                                            : new LinkedList<Item>()::add;
                    case "TreeMapBenchmark" ->
                            () ->
                                    putIn(
                                            coffer
                                                    ? new ObjectIntTreeMap<Item>()::put
                                                    : new TreeMap<Item, Integer>()::put);
                    case "TreeSetBenchmark" ->
                            () ->
                                    numberIn(
                                            coffer
                                                    ? new IntTreeSet()::add
                                                    : new TreeSet<Integer>()::add);
                    case "VectorBenchmark" ->
                            () -> coffer ? numberIn(new LongList()::add) : boxIn(new ArrayList<>());
                    case "StringBenchmark" -> () -> letterIn(library);
                    default -> null;
                };
        return empty == null ? null : measure(empty, ITEMS);
    }

    /** Returns the bytes of a hash map whose keys are "int" or "string". */
    public static double bytesPerEntry(String keys, String library) {
        boolean coffer = library.startsWith("Coffer");
        if (keys.equals("int")) {
            return measure(
                    () -> {
                        IntObjectConsumer<Item> map =
                                coffer
                                        ? new IntObjectMap<Item>()::put
                                        : new HashMap<Integer, Item>()::put;
                        return item -> map.accept(item.key(), item);
                    },
                    ITEMS);
        }
        String[] names =
                Arrays.stream(ITEMS).map(item -> "unit-" + item.key()).toArray(String[]::new);
        return measure(
                () -> {
                    ObjIntConsumer<String> map =
                            coffer
                                    ? new ObjectIntMap<String>()::put
                                    : new HashMap<String, Integer>()::put;
                    return item -> map.accept(names[item.key()], item.key());
                },
                names);
    }

    private static double measure(Supplier<Consumer<Item>> empty, Object[] elements) {
        List<Item> shuffled = new ArrayList<>(List.of(ITEMS));
        Collections.shuffle(shuffled, new Random(1));
        return Footprint.perElement(
                ITEMS.length,
                elements,
                size -> {
                    Consumer<Item> container = empty.get();
                    shuffled.subList(0, size).forEach(container);
                    return container;
                });
    }

    private static Consumer<Item> letterIn(String library) {
        if (library.equals("JDK")) {
            StringBuilder text = new StringBuilder();
            return _ -> text.append('a');
        }
        MutableText<?> text = library.endsWith("UTF-8") ? new Utf8Text() : new Text();
        return _ -> text.append('a');
    }

    private static Consumer<Item> putIn(ObjIntConsumer<Item> map) {
        return item -> map.accept(item, item.key());
    }

    private static Consumer<Item> numberIn(IntConsumer numbers) {
        return item -> numbers.accept(item.key());
    }

    private static Consumer<Item> boxIn(List<Long> numbers) {
        return item -> numbers.add((long) item.key());
    }
}
