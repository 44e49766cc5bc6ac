package dev.coffer;

/**
 * An object that can give a checksum of its own contents. Implement it on a class whose objects you
 * keep in containers, so that the containers' checksums see what is inside them. Records need not.
 *
 * <pre>{@code
 * public long checksum() {
 *     return Checksum.addObject(Checksum.add(Checksum.START, health), name);
 * }
 * }</pre>
 */
public interface Checksummed {
    /**
     * Returns a {@link Checksum} of the contents, which is the same for a copy, and on every run
     * and JVM. It must change nothing.
     */
    long checksum();
}
