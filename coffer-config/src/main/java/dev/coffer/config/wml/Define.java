package dev.coffer.config.wml;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** A macro that is defined before the text is read. */
record Define(String name, String text) {
    /** The game's version, unless the options give another. */
    static final Define VERSION = new Define("WESNOTH_VERSION", "1.16.9");

    /** What ends a name in a directive or a call. */
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[\\s{}]");

    private static final Pattern A_VERSION = Pattern.compile("\\d\\S*");

    /** Reads {@code NAME} or {@code NAME=TEXT}, or throws if that could not take effect. */
    static Define parse(String written) {
        int equals = written.indexOf('=');
        String name = (equals < 0 ? written : written.substring(0, equals)).strip();
        String text = equals < 0 ? name : written.substring(equals + 1).strip();
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(written)) {
            throw refusal(written, "UTF-8 cannot hold its lone surrogate; remove that");
        }
        if (name.isEmpty() || NOT_IN_A_NAME.matcher(name).find()) {
            throw refusal(
                    written, "a name is one word without braces; give each as NAME or NAME=TEXT");
        }
        if (Calls.BUILT_IN.contains(name)) {
            throw refusal(written, "the preprocessor itself gives it its text; leave it out");
        }
        if (name.equals(VERSION.name) && !A_VERSION.matcher(text).matches()) {
            throw refusal(written, "it needs a version; write it as " + name + "=1.18.4");
        }
        return new Define(name, text);
    }

    private static IllegalArgumentException refusal(String written, String reason) {
        return new IllegalArgumentException(
                "cannot define '" + Bytes.show(written) + "': " + reason);
    }
}
