package dev.coffer.testing;

/** An object element with a stable hash, whose instances a heap walk can count. */
public record Item(int id) implements Comparable<Item> {
    @Override
    public int compareTo(Item other) {
        return Integer.compare(id, other.id);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Item that && id == that.id;
    }

    @Override
    public int hashCode() {
        return id;
    }
}
