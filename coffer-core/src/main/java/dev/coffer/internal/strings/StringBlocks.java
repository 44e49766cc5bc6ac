package dev.coffer.internal.strings;

import static dev.coffer.internal.text.PackedBytes.PAIR;

import dev.coffer.internal.platform.ArrayRanges;
import dev.coffer.internal.text.PackedBytes;
import java.nio.charset.StandardCharsets;

/**
 * Reads, writes and compares UTF-8 at positions that run on from one block into the next. A string
 * may cross any number of blocks, so none has a wasted end and any capacity can be filled.
 */
public final class StringBlocks extends BlockStorage {
    /** An empty range is in no block, as it may lie at the capacity. */
    static boolean isInOneBlock(int start, int length) {
        return length > 0 && length <= leftInBlock(start);
    }

    public int byteAt(int position) {
        return blockAt(position)[offset(position)] & 0xff;
    }

    /** Returns eight bytes, the first lowest, with zeros for those past the capacity. */
    long word(int position) {
        int count = Math.min(Long.BYTES, capacity() - position);
        if (count == Long.BYTES && count <= leftInBlock(position)) {
            return PackedBytes.word(blockAt(position), offset(position));
        }
        long word = 0;
        while (count > 0) {
            word = word << Byte.SIZE | byteAt(position + --count);
        }
        return word;
    }

    public int codePointAt(int position) {
        int lead = byteAt(position);
        return lead < 0x80
                ? lead
                : StringCoding.decode((int) word(position), StringCoding.widthFromLead(lead));
    }

    public String decode(int start, int length) {
        if (isInOneBlock(start, length)) {
            return new String(blockAt(start), offset(start), length, StandardCharsets.UTF_8);
        }
        byte[] joined = new byte[length];
        read(start, joined, 0, length);
        return new String(joined, StandardCharsets.UTF_8);
    }

    public void read(int start, byte[] target, int at, int length) {
        for (int done = 0; done < length; ) {
            int position = start + done;
            int count = Math.min(length - done, leftInBlock(position));
            System.arraycopy(blockAt(position), offset(position), target, at + done, count);
            done += count;
        }
    }

    public void write(int start, byte[] source, int from, int length) {
        for (int done = 0; done < length; ) {
            int position = start + done;
            int count = Math.min(length - done, leftInBlock(position));
            System.arraycopy(source, from + done, blockAt(position), offset(position), count);
            done += count;
        }
    }

    public void write(int start, StringBlocks source, int from, int length) {
        for (int done = 0; done < length; ) {
            int position = from + done;
            int count = Math.min(length - done, leftInBlock(position));
            write(start + done, source.blockAt(position), offset(position), count);
            done += count;
        }
    }

    /** Encodes text, and returns whether it was well formed and took exactly this length. */
    public boolean write(int start, int length, CharSequence text, int from, int to) {
        int position = start;
        int end = start + length;
        for (int index = from; index < to; ) {
            int codePoint = StringCoding.codePointAt(text, index, to);
            index += Character.charCount(codePoint);
            int next = position + StringCoding.width(codePoint);
            if (next > end || StringCoding.isSurrogate(codePoint)) {
                return false;
            }
            for (int bytes = StringCoding.encode(codePoint); position < next; position++) {
                blockAt(position)[offset(position)] = (byte) bytes;
                bytes >>>= Byte.SIZE;
            }
        }
        return position == end;
    }

    /** Returns whether a string shorter than a pair equals two words padded with zeros. */
    boolean matchesShort(int start, long low, long high, int length) {
        long myLow;
        long myHigh;
        int at = offset(start);
        if (at <= BLOCK_BYTES - PAIR && start <= capacity() - PAIR) {
            byte[] block = blockAt(start);
            myLow = PackedBytes.word(block, at);
            myHigh = PackedBytes.word(block, at + Long.BYTES);
        } else {
            myLow = word(start);
            myHigh = word(start + Long.BYTES);
        }
        return (myLow & PackedBytes.lowMask(length)) == low
                && (myHigh & PackedBytes.highMask(length)) == high;
    }

    /** The length must be at least a pair's, since the last pair read may overlap the others. */
    boolean matchesLong(int start, byte[] bytes, int from, int length) {
        if (length > leftInBlock(start)) {
            return matchesInPieces(start, bytes, from, length);
        }
        byte[] block = blockAt(start);
        int at = offset(start);
        int last = length - PAIR;
        long difference = difference(block, at + last, bytes, from + last);
        for (int done = 0; done < last && difference == 0; done += PAIR) {
            difference = difference(block, at + done, bytes, from + done);
        }
        return difference == 0;
    }

    /** Compares two ranges of one length as unsigned bytes, which is the order of code points. */
    public int compare(int start, StringBlocks other, int otherStart, int length) {
        int order = 0;
        for (int done = 0; order == 0 && done < length; ) {
            int mine = start + done;
            int theirs = otherStart + done;
            int count = Math.min(length - done, Math.min(leftInBlock(mine), leftInBlock(theirs)));
            order =
                    ArrayRanges.compareUnsigned(
                            blockAt(mine),
                            offset(mine),
                            offset(mine) + count,
                            other.blockAt(theirs),
                            offset(theirs),
                            offset(theirs) + count);
            done += count;
        }
        return order;
    }

    /** Compares a string with a range of text by code points. */
    public int compare(int start, int length, CharSequence text, int from, int to) {
        int position = start;
        int end = start + length;
        int index = from;
        while (position < end && index < to) {
            int mine = codePointAt(position);
            int theirs = StringCoding.codePointAt(text, index, to);
            if (mine != theirs) {
                return mine - theirs;
            }
            position += StringCoding.width(mine);
            index += Character.charCount(mine);
        }
        return (end - position) - (to - index);
    }

    private boolean matchesInPieces(int start, byte[] bytes, int from, int length) {
        for (int done = 0; done < length; ) {
            int position = start + done;
            int count = Math.min(length - done, leftInBlock(position));
            int at = offset(position);
            int next = from + done;
            if (!ArrayRanges.equals(blockAt(position), at, at + count, bytes, next, next + count)) {
                return false;
            }
            done += count;
        }
        return true;
    }

    private static long difference(byte[] one, int at, byte[] other, int otherAt) {
        return (PackedBytes.word(one, at) ^ PackedBytes.word(other, otherAt))
                | (PackedBytes.word(one, at + Long.BYTES)
                        ^ PackedBytes.word(other, otherAt + Long.BYTES));
    }

    private static int leftInBlock(int position) {
        return BLOCK_BYTES - offset(position);
    }
}
