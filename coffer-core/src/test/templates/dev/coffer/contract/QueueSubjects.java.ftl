package dev.coffer.contract;

import java.util.List;

/** The deques, heaps and bit set. */
final class QueueSubjects {
    private QueueSubjects() {}

    static List<Subject<?>> all() {
        return List.of();
    }
}
