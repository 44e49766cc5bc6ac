package dev.coffer.text;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Subject;
import java.util.List;

/** An element is one ASCII letter, which is one unit in both encodings. */
public abstract class MutableTextSubject<T extends MutableText<T>> implements Subject<T> {
    private static final TextFormat FORMAT = TextFormat.of("%,d|%+8.2f|%-4s|%#x|%c");
    private static final byte[] BYTES = {'a', (byte) 0xC3, (byte) 0xA9, (byte) 0xFF};

    private final TextSlice slice = new TextSlice();
    private final char[] chars = new char[10];

    @Override
    public boolean holdsObjects() {
        return false;
    }

    @Override
    public void add(T text, int id) {
        text.append((char) ('a' + id % 26));
    }

    @Override
    public void remove(T text, int id) {
        int index = id % text.length();
        text.delete(index, index + 1);
    }

    @Override
    public List<Walk<T>> walks() {
        return List.of(
                (text, visitor) -> text.forEachCodePoint(visitor::accept),
                (text, visitor) -> {
                    TextSlice all = new TextSlice().aim(text);
                    for (int index = 0; index < all.length(); index++) {
                        visitor.accept((int) all.charAt(index));
                    }
                });
    }

    @Override
    public void exercise(T text, T spare) {
        text.append(FORMAT.args().add(1234567).add(1.005).add("é").add(255L).add(0x1F600));
        text.append(-7).append(0.1f).append(1e23).append(true).append('€');
        text.appendFixed(2.5, 0).appendScientific(3, 1).appendHex(10, 2).appendZeroPadded(1, 2);
        text.appendUtf8(BYTES, 0, BYTES.length).appendCodePoint(0x1F600).appendRepeated(' ', 2);
        text.insert(3, slice.aim(text, 1, 6)).insert(0, ' ').trim().delete(10, 60);
        text.padLeft(text.length() - 2, 3, '·').padRight(text.length(), 2, '.');
        assertTrue(text.replaceAll(slice.aim(text, 0, 1), "ßß") > 1);
        text.replace(0, 2, "x").getChars(0, chars.length, chars, 0);
        text.forEachCodePoint(codePoint -> {});
        spare.set(text).toUpperAscii();
        assertTrue(spare.equalsIgnoreCase(text) && spare.compareTo(text) < 0);
        assertTrue(spare.toLowerAscii().startsWith("x") && text.endsWith(".."));
        assertTrue(text.indexOf('|') < text.lastIndexOf("|") && text.contains("€"));
        assertTrue(spare.truncate(0).append(12).parseInt() == spare.parseLong());
        assertTrue(slice.aim(spare).trim().parseFloat() == spare.parseDouble());
    }
}
