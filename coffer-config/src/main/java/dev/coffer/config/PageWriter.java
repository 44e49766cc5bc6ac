package dev.coffer.config;

import java.io.OutputStream;

/**
 * Writes a stream into the pages of a file. Closing writes the last page, and leaves the file open.
 */
final class PageWriter extends OutputStream {
    private final PagedFile file;
    private final byte[] page = new byte[PagedFile.PAGE_BYTES];
    private long position;
    private int filled;

    PageWriter(PagedFile file, long position) {
        this.file = file;
        this.position = position;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) {
        for (int done = 0; done < count; ) {
            int run = Math.min(count - done, PagedFile.PAYLOAD_BYTES - filled);
            System.arraycopy(bytes, from + done, page, filled, run);
            done += run;
            filled += run;
            if (filled == PagedFile.PAYLOAD_BYTES) {
                close();
            }
        }
    }

    @Override
    public void close() {
        if (filled > 0) {
            file.write(position, page, filled);
            position += PagedFile.PAGE_BYTES;
            filled = 0;
        }
    }
}
