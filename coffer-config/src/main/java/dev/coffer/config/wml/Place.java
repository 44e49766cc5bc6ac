package dev.coffer.config.wml;

import java.util.List;

/** A line of a file, or the whole file if the line is 0, and the calls that led there. */
record Place(String file, int line, List<String> chain) {
    /** A long chain is shown by this many links from each end. */
    private static final int LINKS_SHOWN = 10;

    static Place of(String file) {
        return new Place(file, 0, List.of());
    }

    String fileAndLine() {
        return line == 0 ? file : file + ":" + line;
    }

    String describe(String reason) {
        StringBuilder text = new StringBuilder(fileAndLine()).append(": ").append(reason);
        int hidden = chain.size() - 2 * LINKS_SHOWN;
        for (int link = 0; link < chain.size(); link++) {
            if (hidden < 2 || link < LINKS_SHOWN || link >= LINKS_SHOWN + hidden) {
                text.append("\n    ").append(chain.get(link));
            } else if (link == LINKS_SHOWN) {
                text.append("\n    ... ").append(hidden).append(" more");
            }
        }
        return text.toString();
    }
}
