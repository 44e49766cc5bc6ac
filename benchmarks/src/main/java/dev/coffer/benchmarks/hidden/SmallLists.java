package dev.coffer.benchmarks.hidden;

import androidx.collection.MutableIntList;
import dev.coffer.benchmarks.Library;
import dev.coffer.sequence.IntList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;

/** Each library's list of {@code int}, with its default settings. */
final class SmallLists {
    private SmallLists() {}

    static SmallContainers<?> of(Library library, int[] sizes) {
        return switch (library) {
            case COFFER ->
                    new SmallContainers<>(sizes, IntList::new, IntList::add, SmallLists::coffer);
            case FASTUTIL ->
                    new SmallContainers<>(
                            sizes, IntArrayList::new, IntArrayList::add, SmallLists::fastutil);
            case HPPC ->
                    new SmallContainers<>(
                            sizes,
                            com.carrotsearch.hppc.IntArrayList::new,
                            (list, value) -> list.add(value),
                            SmallLists::hppc);
            case ECLIPSE ->
                    new SmallContainers<>(
                            sizes,
                            org.eclipse.collections.impl.list.mutable.primitive.IntArrayList::new,
                            (list, value) -> list.add(value),
                            SmallLists::eclipse);
            case AGRONA ->
                    new SmallContainers<>(
                            sizes,
                            org.agrona.collections.IntArrayList::new,
                            (list, value) -> list.addInt(value),
                            SmallLists::agrona);
            case ANDROIDX ->
                    new SmallContainers<>(
                            sizes, MutableIntList::new, MutableIntList::add, SmallLists::androidx);
            case JDK ->
                    new SmallContainers<ArrayList<Integer>>(
                            sizes, ArrayList::new, ArrayList::add, SmallLists::jdk);
        };
    }

    private static long coffer(IntList list, int entry) {
        int sum = entry;
        for (int index = 0; index < list.size(); index++) {
            sum += list.get(index);
        }
        list.removeLast();
        list.add(sum);
        return sum;
    }

    private static long fastutil(IntArrayList list, int entry) {
        int sum = entry;
        for (int index = 0; index < list.size(); index++) {
            sum += list.getInt(index);
        }
        list.popInt();
        list.add(sum);
        return sum;
    }

    private static long hppc(com.carrotsearch.hppc.IntArrayList list, int entry) {
        int sum = entry;
        for (int index = 0; index < list.size(); index++) {
            sum += list.get(index);
        }
        list.removeLast();
        list.add(sum);
        return sum;
    }

    private static long eclipse(
            org.eclipse.collections.impl.list.mutable.primitive.IntArrayList list, int entry) {
        int sum = entry;
        for (int index = 0; index < list.size(); index++) {
            sum += list.get(index);
        }
        list.removeAtIndex(list.size() - 1);
        list.add(sum);
        return sum;
    }

    private static long agrona(org.agrona.collections.IntArrayList list, int entry) {
        int sum = entry;
        for (int index = 0; index < list.size(); index++) {
            sum += list.getInt(index);
        }
        list.removeAt(list.size() - 1);
        list.addInt(sum);
        return sum;
    }

    private static long androidx(MutableIntList list, int entry) {
        int sum = entry;
        for (int index = 0; index < list.getSize(); index++) {
            sum += list.get(index);
        }
        list.removeAt(list.getSize() - 1);
        list.add(sum);
        return sum;
    }

    @SuppressWarnings("NonApiType") // Called directly, as the others are.
    private static long jdk(ArrayList<Integer> list, int entry) {
        int sum = entry;
        for (int index = 0; index < list.size(); index++) {
            sum += list.get(index);
        }
        list.removeLast();
        list.add(sum);
        return sum;
    }
}
