package dev.coffer.offheap;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.coffer.memory.Account;
import dev.coffer.memory.Budget;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Objects;

/**
 * Maps each chunk between pages that allow no access. This is the only use of restricted methods.
 */
@SuppressWarnings("restricted")
final class GuardedPages implements SystemSource {
    private static final int NO_ACCESS = 0;
    private static final int READ_WRITE = 3;
    private static final int PRIVATE = 2;
    private static final int ANONYMOUS_ON_LINUX = 0x20;
    private static final int ANONYMOUS_ON_MAC = 0x1000;
    private static final long MAP_FAILED = -1;

    private final Budget budget;
    private final int flags;
    private final MethodHandle mmap;
    private final MethodHandle mprotect;
    private final MethodHandle munmap;
    private final long pageBytes;

    GuardedPages(Budget budget, String system) {
        this.budget = Objects.requireNonNull(budget, "budget");
        boolean mac = system.startsWith("Mac");
        if (!mac && !system.startsWith("Linux")) {
            throw new UnsupportedOperationException(
                    "guard pages need Linux or macOS, not "
                            + system
                            + ": a TrackingAllocator finds overruns on any system");
        }
        flags = PRIVATE | (mac ? ANONYMOUS_ON_MAC : ANONYMOUS_ON_LINUX);
        try {
            mmap =
                    function(
                            "mmap",
                            FunctionDescriptor.of(
                                    JAVA_LONG, ADDRESS, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_INT,
                                    JAVA_LONG));
            mprotect =
                    function(
                            "mprotect",
                            FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_INT));
            munmap = function("munmap", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG));
            pageBytes = call(function("getpagesize", FunctionDescriptor.of(JAVA_INT)));
        } catch (IllegalCallerException denied) {
            throw new UnsupportedOperationException(
                    "guard pages need --enable-native-access=dev.coffer.offheap, or ALL-UNNAMED on"
                            + " the class path",
                    denied);
        }
    }

    @Override
    public Budget budget() {
        return budget;
    }

    @Override
    @SuppressWarnings("MustBeClosedChecker") // The chunk keeps the arena, and empty() closes it.
    public boolean tryFill(Chunk chunk, long size, long alignment, long alignmentOffset) {
        long mapped = Source.alignUp(size + alignment - 1, pageBytes, 0) + 2 * pageBytes;
        Account account = chunk.account();
        account.charge(mapped);
        long base = MAP_FAILED;
        boolean filled = false;
        try {
            base = map(mapped);
            long latest = base + mapped - pageBytes - size;
            long address = ((latest + alignmentOffset) & -alignment) - alignmentOffset;
            long from = address & -pageBytes;
            long length = Source.alignUp(address + size, pageBytes, 0) - from;
            if (base == MAP_FAILED || call(mprotect, from, length, READ_WRITE) != 0) {
                return false;
            }
            long start = base;
            Arena arena = Arena.ofShared();
            chunk.memory =
                    MemorySegment.ofAddress(from)
                            .reinterpret(length, arena, gone -> unmap(start, mapped, account));
            chunk.arena = arena;
            chunk.address = address;
            chunk.size = size;
            filled = true;
            return true;
        } finally {
            if (!filled) {
                unmap(base, mapped, account);
            }
        }
    }

    @Override
    public void empty(Chunk chunk) {
        Objects.requireNonNull(chunk.arena).close();
        chunk.arena = null;
    }

    // Mapping and unmapping box nothing, so a full heap cannot lose a mapping.

    private long map(long bytes) {
        try {
            return (long) mmap.invokeExact(MemorySegment.NULL, bytes, NO_ACCESS, flags, -1, 0L);
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    private void unmap(long base, long mapped, Account account) {
        account.credit(mapped);
        try {
            if (base != MAP_FAILED) {
                munmap.invokeExact(base, mapped);
            }
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    private static MethodHandle function(String name, FunctionDescriptor signature) {
        Linker linker = Linker.nativeLinker();
        return linker.downcallHandle(linker.defaultLookup().findOrThrow(name), signature);
    }

    private static long call(MethodHandle function, Object... arguments) {
        try {
            return ((Number) function.invokeWithArguments(arguments)).longValue();
        } catch (Throwable failure) {
            throw unchecked(failure);
        }
    }

    private static Error unchecked(Throwable failure) {
        if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        return failure instanceof Error error
                ? error
                : new AssertionError("a native call threw a checked exception", failure);
    }
}
