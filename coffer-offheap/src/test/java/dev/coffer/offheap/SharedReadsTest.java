package dev.coffer.offheap;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Any number of threads may read an off-heap container that none is changing. */
class SharedReadsTest {
    private static final int READERS = 4;

    private final ExecutorService readers = Executors.newFixedThreadPool(READERS);

    @AfterEach
    void stopReaders() {
        readers.close();
    }

    @ParameterizedTest
    @MethodSource("dev.coffer.offheap.TwinSubject#names")
    void otherThreadsReadWhatTheWriterDoes(String name) throws Exception {
        readShared(TwinSubject.of(name));
    }

    @Test
    void readersRaceForTheFirstViewAndAllGetTheSameElements() throws Exception {
        StructLayout cell = MemoryLayout.structLayout(JAVA_INT.withName("value"));
        IntField value = IntField.of(cell, "value");
        Budget budget = Budget.root("test");
        try (var frame = new LinearAllocator(budget, 1 << 16)) {
            for (int round = 0; round < 200; round++) {
                OffHeapIntList ints = new OffHeapIntList(frame);
                StructList structs = new StructList(cell, frame);
                for (int index = 0; index < 500; index++) {
                    ints.add(index);
                    structs.set(structs.append(), value, index);
                }
                long before = budget.bytes();
                Callable<Object> read =
                        () -> {
                            for (int index = 0; index < 500; index++) {
                                assertEquals(
                                        List.of(index, index),
                                        List.of(ints.get(index), structs.get(index, value)));
                            }
                            return List.of(ints.segment(), structs.segment());
                        };
                List<Object> views = together(read);
                assertEquals(Collections.nCopies(READERS, read.call()), views);
                assertEquals(before + ints.storageBytes() + structs.storageBytes(), budget.bytes());
                frame.reset();
            }
        }
    }

    private <C extends Container<C>> void readShared(TwinSubject<C> subject) throws Exception {
        try (subject) {
            C container = subject.filled(subject.plain(), 100);
            Callable<Object> read =
                    () -> {
                        container.validate();
                        return List.of(
                                subject.contents(container),
                                container.checksum(),
                                container.hashCode(),
                                container.toString(),
                                container.storageBytes());
                    };
            assertEquals(Collections.nCopies(READERS, read.call()), together(read));
        }
    }

    private List<Object> together(Callable<Object> read) throws InterruptedException {
        CyclicBarrier start = new CyclicBarrier(READERS);
        Callable<Object> task =
                () -> {
                    start.await();
                    return read.call();
                };
        return readers.invokeAll(Collections.nCopies(READERS, task)).stream()
                .map(Future::resultNow)
                .toList();
    }
}
