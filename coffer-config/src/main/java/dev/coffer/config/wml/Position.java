package dev.coffer.config.wml;

/** Where the parser is: a line of a file, or in preprocessed text some lines after a marker. */
final class Position {
    String file;
    int serial;
    int line = 1;

    Position(String file) {
        this.file = file;
    }

    void set(Position other) {
        file = other.file;
        serial = other.serial;
        line = other.line;
    }
}
