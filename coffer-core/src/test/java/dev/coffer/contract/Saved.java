package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Saving;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.Container;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.save.Codec;
import dev.coffer.save.LoadOptions;
import dev.coffer.save.SaveException;
import dev.coffer.save.Saves;
import dev.coffer.table.Column;
import dev.coffer.table.ObjectColumn;
import dev.coffer.table.Table;
import dev.coffer.testing.Garbage;
import dev.coffer.testing.Item;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;

/** The part of promise 3 that {@link Saves} stands on. {@code -Dcrafted=N} tries more bad saves. */
public final class Saved {
    static final List<Check> CHECKS =
            List.of(
                    new Check(
                            "a loaded container goes on as the saved one",
                            Saved::goesOn,
                            Fault.LOAD_FORGETS_STATE),
                    new Check("saving makes no garbage", Saved::garbage, Fault.SAVE_ALLOCATES),
                    new Check(
                            "a save holds nothing that a copy lacks",
                            Saved::nothingStale,
                            Fault.SAVE_COUNTS_CAPACITY),
                    new Check(
                            "a refused load changes nothing",
                            Saved::refusals,
                            Fault.LOAD_CLEARS_TARGET),
                    new Check(
                            "a crafted save is refused, or gives a sound container",
                            Saved::crafted,
                            Fault.LOAD_CLEARS_TARGET));

    private static final Codec<Item> ITEMS = Codec.of(Item.class);
    private static final int CRAFTED = Integer.getInteger("crafted", 80);
    private static final LoadOptions SMALL = LoadOptions.STRICT.limit(1 << 20);

    private Saved() {}

    /** Gives a container, or a table's columns, the codec of the subjects' objects. */
    @SuppressWarnings("unchecked") // Subjects hold no other objects.
    public static <C extends Container<C>> C withCodecs(C container) {
        Saving.setKeyCodec((AbstractContainer<?>) container, ITEMS);
        Saving.setValueCodec((AbstractContainer<?>) container, ITEMS);
        for (Column column :
                container instanceof Table table ? table.columns() : List.<Column>of()) {
            if (column instanceof ObjectColumn<?> objects) {
                ((ObjectColumn<Item>) objects).setCodec(ITEMS);
            }
        }
        return container;
    }

    public static <C extends Container<C>> C loaded(byte[] save, C target) {
        try {
            Saves.read(save, withCodecs(target));
        } catch (IOException failure) {
            throw new AssertionError(failure);
        }
        return target;
    }

    /** Plays some steps of one seeded run, in which about twenty elements come and go. */
    public static <C extends Container<C>> C played(
            Subject<C> subject, C container, int from, int to) {
        return new Churn(31, 0, 20, 400).play(subject, container, from, to);
    }

    private static <C extends Container<C>> void goesOn(Subject<C> original) {
        Subject<C> subject = original.withEqualElements();
        Churn churn = new Churn(30, 0, 180, 1200);
        for (int pause : new int[] {0, 2, 41, 900}) {
            C source = churn.play(subject, subject.growable(subject.plain()), 0, pause);
            if (pause == 41) {
                source.setCapacity(source.leastCapacity());
            }
            byte[] save = Saves.toBytes(withCodecs(source));
            long checksum = source.checksum();
            List<Object> future = subject.contents(churn.play(subject, source, pause, 1200));
            Account account = subject.account();
            C counted = subject.growable(account.allocator());
            for (C target :
                    List.of(
                            subject.growable(subject.plain()),
                            subject.filled(subject.plain(), 600),
                            subject.fixed(300, subject.plain(), Overflow.SPILL),
                            counted)) {
                assertEquals(checksum, loaded(save, target).checksum());
                assertEquals(future, subject.contents(churn.play(subject, target, pause, 1200)));
                assertEquals(source.checksum(), target.checksum());
            }
            assertEquals(counted.storageBytes(), account.bytes());
        }
    }

    private static <C extends Container<C>> void garbage(Subject<C> subject) {
        C container = withCodecs(played(subject, subject.growable(subject.plain()), 0, 200));
        ByteBuffer buffer = ByteBuffer.allocate(1 << 14);
        Garbage.assertNone(() -> () -> Saves.write(container, buffer.clear()));
        assertEquals(ByteBuffer.wrap(Saves.toBytes(container)), buffer.flip());
    }

    private static <C extends Container<C>> void nothingStale(Subject<C> subject) {
        C source = withCodecs(played(subject, subject.growable(subject.plain()), 0, 200));
        C copy = withCodecs(subject.filled(subject.recycling(), 500));
        copy.copyFrom(source);
        assertArrayEquals(Saves.toBytes(source), Saves.toBytes(copy));
    }

    private static <C extends Container<C>> void refusals(Subject<C> original) {
        Subject<C> subject = original.withEqualElements();
        byte[] save = Saves.toBytes(withCodecs(subject.filled(subject.plain(), 5000)));
        Account account = subject.account();
        C counted = withCodecs(subject.filled(account.allocator(), 9));
        C fixed =
                withCodecs(subject.fill(subject.fixed(20, subject.plain(), Overflow.REFUSE), 0, 9));
        long[] before = {counted.checksum(), fixed.checksum(), account.bytes()};
        account.freeze();

        assertThrows(BudgetExceededException.class, () -> Saves.read(save, counted));
        assertThrows(ContainerFullException.class, () -> Saves.read(save, fixed));

        assertArrayEquals(
                before, new long[] {counted.checksum(), fixed.checksum(), account.bytes()});
    }

    /** Returns a small save of a subject, for crafted ones to start from. */
    public static <C extends Container<C>> byte[] sample(Subject<C> subject) {
        return Saves.toBytes(withCodecs(played(subject, subject.growable(subject.plain()), 0, 90)));
    }

    /** Demands that bytes either change nothing or give a sound container, and returns which. */
    public static <C extends Container<C>> boolean isRefused(Subject<C> subject, byte[] save) {
        C target = withCodecs(subject.filled(subject.plain(), 3));
        long before = target.checksum();
        try {
            Saves.read(save, target, SMALL);
            target.validate();
            subject.fill(target, 1000, 1030).validate();
            long checksum = target.checksum();
            assertEquals(checksum, loaded(Saves.toBytes(target), target).checksum());
            return false;
        } catch (SaveException refusal) {
            assertEquals(before, target.checksum());
            return true;
        } catch (ContainerFullException outOfHandles) {
            assertTrue(outOfHandles.getMessage().contains("every possible handle"));
            return false;
        } catch (IOException unexpected) {
            throw new AssertionError(unexpected);
        } finally {
            target.release();
        }
    }

    private static <C extends Container<C>> void crafted(Subject<C> original) {
        Subject<C> subject = original.withEqualElements();
        byte[] save = sample(subject);
        Random random = new Random(32);
        int refused = 0;
        for (int turn = 0; turn < CRAFTED; turn++) {
            refused += isRefused(subject, Crafting.mutated(save, random)) ? 1 : 0;
        }
        assertTrue(refused > 0, "no crafted save was refused");
    }
}
