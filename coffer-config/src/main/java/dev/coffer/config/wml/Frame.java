package dev.coffer.config.wml;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A passage that is being preprocessed: the place reached in it, its scope, and its caller. */
final class Frame {
    private static final byte[][] NO_ARGUMENTS = {};

    final Passage passage;
    final byte[] bytes;
    final int end;
    int at;
    int domain;

    /** The game's count of open files, folders and macros. */
    int depth;

    /** Whether the place reached is within the braces of a call. */
    boolean inCall;

    /** Where the call starts that this frame is now expanding. */
    int callAt;

    private final @Nullable Frame caller;
    private final @Nullable Macro macro;

    /** By parameter. An optional one is null until its default has been expanded. */
    private final byte[] @Nullable [] arguments;

    Frame(
            Passage passage,
            @Nullable Frame caller,
            int domain,
            int depth,
            @Nullable Macro macro,
            byte[] @Nullable [] arguments) {
        this.passage = passage;
        this.bytes = passage.bytes;
        this.at = passage.from;
        this.end = passage.to;
        this.caller = caller;
        this.domain = domain;
        this.depth = depth;
        this.macro = macro;
        this.arguments = arguments;
    }

    static Frame ofFile(SourceFile file, @Nullable Frame caller, int depth) {
        return new Frame(
                new Passage(file, 0, file.length),
                caller,
                caller == null ? 0 : caller.domain,
                depth,
                null,
                NO_ARGUMENTS);
    }

    byte @Nullable [] argument(@Nullable Symbol parameter) {
        int index = macro == null ? -1 : macro.indexOf(parameter);
        return index < 0 ? null : arguments[index];
    }

    /** Returns the innermost file that is being included, as against one that defined a macro. */
    SourceFile currentFile() {
        return macro == null || caller == null ? passage.file : caller.currentFile();
    }

    /** Returns the next word on this line, which is empty if there is none. */
    byte[] word() {
        while (at < end && Bytes.isBlank(bytes[at])) {
            at++;
        }
        int start = at;
        while (at < end && !Bytes.isSpace(bytes[at])) {
            at++;
        }
        return Arrays.copyOfRange(bytes, start, at);
    }

    /** Moves up to the line feed, but not past it. */
    void skipLine() {
        at = Bytes.find(bytes, at, end, '\n');
    }

    /** Does the same, and returns what it passed, for a message. */
    String restOfLine() {
        int start = at;
        skipLine();
        return Bytes.show(bytes, start, at).strip();
    }

    Place place(int index) {
        List<String> chain = new ArrayList<>();
        for (Frame frame = this; frame.caller != null; frame = frame.caller) {
            String link =
                    frame.macro == null
                            ? "included from "
                            : "in macro " + frame.macro.name + ", called from ";
            chain.add(link + frame.caller.passage.fileAndLine(frame.caller.callAt));
        }
        return passage.place(index, chain);
    }

    /** Goes by the line's end, since its indentation may be that of a line cut from the body. */
    Place placeAfter(int lines) {
        int index = Bytes.find(bytes, at, end, '\n');
        for (int line = 0; line < lines && index < end; line++) {
            index = Bytes.find(bytes, index + 1, end, '\n');
        }
        return place(index);
    }

    WmlException error(int index, String reason) {
        return new WmlException(place(index), reason);
    }
}
