package dev.coffer.config;

/** How much one read of JSON may take. docs/config-json.md states the same figures. */
final class JsonLimits {
    static final int DEPTH = 1_000;
    static final int TEXT_BYTES = 256 << 20;

    /** With all the text as well, so many still weigh less than {@link Packer#MAX_WEIGHT}. */
    static final int VALUES = 25_000_000;

    static final int STRING_LENGTH = 16 << 20;
    static final int KEY_LENGTH = 50_000;
    static final int NUMBER_LENGTH = 1_000;
    static final int FOLDER_ENTRIES = 200_000;

    private JsonLimits() {}

    static void checkTextBytes(long bytes, String name) {
        if (bytes > TEXT_BYTES) {
            throw new JsonConfigException(
                    name,
                    "one read takes at most "
                            + (TEXT_BYTES >> 20)
                            + " MiB of text: split the data, and read each part by itself");
        }
    }
}
