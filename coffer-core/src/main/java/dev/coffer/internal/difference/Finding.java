package dev.coffer.internal.difference;

import java.util.List;

/**
 * A place where two states differ.
 *
 * @param path the steps down to it
 * @param detail what each state has there
 * @param isOfOrder whether both have the same entries there
 */
public record Finding(List<String> path, String detail, boolean isOfOrder) {
    public String sentence() {
        return path.isEmpty() ? detail : String.join(", ", path) + ": " + detail;
    }
}
