package dev.coffer.internal.platform;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.AccessibleObject;
import java.nio.Buffer;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Conveniences of newer Java, written with the calls that Android 8 has too. */
public final class Backports {
    private Backports() {}

    /** Collects a list that cannot be changed. */
    public static <T extends @Nullable Object> Collector<T, ?, List<T>> toList() {
        return Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList);
    }

    public static String repeat(String text, int count) {
        return String.join("", Collections.nCopies(count, text));
    }

    /** On Android, only {@code Buffer} itself has this method. */
    public static <B extends Buffer> B at(B buffer, int position) {
        buffer.position(position);
        return buffer;
    }

    /** Does {@link #at} for the limit. */
    public static <B extends Buffer> B upTo(B buffer, int limit) {
        buffer.limit(limit);
        return buffer;
    }

    /** Reads so many bytes, or fewer only at the end of the stream, and returns how many. */
    public static int readUpTo(InputStream in, byte[] into, int from, int count)
            throws IOException {
        int done = 0;
        for (int read; done < count && (read = in.read(into, from + done, count - done)) >= 0; ) {
            done += read;
        }
        return done;
    }

    /** Returns false if a module keeps the member closed. */
    public static boolean tryToOpen(AccessibleObject member) {
        try {
            member.setAccessible(true);
            return true;
        } catch (RuntimeException closed) {
            return false;
        }
    }
}
