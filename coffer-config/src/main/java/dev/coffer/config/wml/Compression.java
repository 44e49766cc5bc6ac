package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/** The forms in which a file may be stored. */
enum Compression {
    NONE,
    GZIP,
    BZIP2;

    /** The whole signature, since "BZh" alone could start a key. */
    private static final Pattern BZIP2_START = Pattern.compile("BZh[1-9](1AY&SY|\\x17rE8P\\x90)");

    static Compression of(byte[] head) {
        if (GzipCompressorInputStream.matches(head, head.length)) {
            return GZIP;
        }
        return BZIP2_START.matcher(new String(head, ISO_8859_1)).lookingAt() ? BZIP2 : NONE;
    }

    InputStream open(InputStream stored) throws IOException {
        return switch (this) {
            case NONE -> stored;
            case GZIP ->
                    GzipCompressorInputStream.builder()
                            .setInputStream(new BufferedInputStream(stored))
                            .setDecompressConcatenated(true)
                            .get();
            case BZIP2 -> new BZip2CompressorInputStream(new BufferedInputStream(stored), true);
        };
    }
}
