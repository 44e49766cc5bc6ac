package dev.coffer.config;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.NonWritableChannelException;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/**
 * A file for reading that Windows lets others rename and delete. It allows that for channels but
 * not for a {@code RandomAccessFile}, and only an asynchronous channel outlives an interrupt.
 */
final class RenamableFile implements OpenFile {
    private final AsynchronousFileChannel channel;

    RenamableFile(Path path) throws IOException {
        channel = AsynchronousFileChannel.open(path);
    }

    @Override
    public long length() throws IOException {
        return channel.size();
    }

    @Override
    public void read(long position, byte[] bytes, int count) throws IOException {
        ByteBuffer buffer = ByteBuffer.wrap(bytes, 0, count);
        while (buffer.hasRemaining()) {
            if (await(channel.read(buffer, position + buffer.position())) < 0) {
                throw new EOFException();
            }
        }
    }

    @Override
    public void write(long position, byte[] bytes, int count) {
        throw new NonWritableChannelException();
    }

    @Override
    public void truncate(long length) {
        throw new NonWritableChannelException();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private static int await(Future<Integer> read) throws IOException {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return read.get();
                } catch (InterruptedException later) {
                    interrupted = true;
                }
            }
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof IOException cause
                    ? cause
                    : new IOException(failure);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
