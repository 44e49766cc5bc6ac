package dev.coffer.internal.platform;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.Reference;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Calls that only a JVM has, each with what Android does instead. The JIT folds the choice away.
 */
public final class Platform {
    public static final boolean IS_ANDROID = "Dalvik".equals(System.getProperty("java.vm.name"));

    private Platform() {}

    /** Keeps an object from being collected before this call. */
    public static void keepReachable(Object object) {
        if (IS_ANDROID) {
            synchronized (object) {
                // An object is reachable for as long as its lock may be taken.
            }
        } else {
            OnJvm.keepReachable(object);
        }
    }

    /** Returns whether the collector has taken a referent. On a JVM, asking keeps none alive. */
    public static boolean isCleared(Reference<?> reference) {
        return IS_ANDROID ? reference.get() == null : OnJvm.isCleared(reference);
    }

    public static void hintSpin() {
        if (!IS_ANDROID) {
            OnJvm.hintSpin();
        }
    }

    /**
     * Returns a name that no other process has. On a JVM it is the same in every class loader; on
     * Android, which has one for the program, it is new at each call.
     */
    public static String processName() {
        if (!IS_ANDROID) {
            return OnJvm.processName();
        }
        UUID random = UUID.randomUUID();
        return (random.getMostSignificantBits() >>> 1)
                + "-"
                + (random.getLeastSignificantBits() >>> 1);
    }

    /** Does {@link Long#parseLong(String, int)} on a range, with no garbage. Not for Android. */
    public static long parseLong(CharSequence text, int from, int to, int radix) {
        return OnJvm.parseLong(text, from, to, radix);
    }

    /** Does {@link #parseLong} for an int. */
    public static int parseInt(CharSequence text, int from, int to, int radix) {
        return OnJvm.parseInt(text, from, to, radix);
    }

    /**
     * Returns what reads or writes a little-endian number in an array of bytes, or null on Android.
     * It is no {@code VarHandle}, since Android's compiler refuses even a dead call on one.
     */
    public static @Nullable MethodHandle accessInBytes(Class<?> arrayType, boolean writes) {
        return IS_ANDROID ? null : OnJvm.accessInBytes(arrayType, writes);
    }

    /** Returns what a method handle threw, to be thrown again. */
    public static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException unchecked
                ? unchecked
                : new IllegalStateException("a method threw what it may not declare", failure);
    }

    @JvmOnly
    private static final class OnJvm {
        @SuppressWarnings("ReachabilityFenceUsage") // The callers have the finally.
        static void keepReachable(Object object) {
            Reference.reachabilityFence(object);
        }

        static boolean isCleared(Reference<?> reference) {
            return reference.refersTo(null);
        }

        static void hintSpin() {
            Thread.onSpinWait();
        }

        /** In a container, a pid alone repeats. */
        static String processName() {
            ProcessHandle self = ProcessHandle.current();
            return self.pid()
                    + "-"
                    + self.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
        }

        static long parseLong(CharSequence text, int from, int to, int radix) {
            return Long.parseLong(text, from, to, radix);
        }

        static int parseInt(CharSequence text, int from, int to, int radix) {
            return Integer.parseInt(text, from, to, radix);
        }

        static MethodHandle accessInBytes(Class<?> arrayType, boolean writes) {
            return MethodHandles.byteArrayViewVarHandle(arrayType, ByteOrder.LITTLE_ENDIAN)
                    .toMethodHandle(writes ? VarHandle.AccessMode.SET : VarHandle.AccessMode.GET);
        }
    }
}
