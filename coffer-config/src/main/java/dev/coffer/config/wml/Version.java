package dev.coffer.config.wml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A version as {@code #ifver} orders it. The numbers are digits without leading zeros. */
record Version(List<String> numbers, String suffix) implements Comparable<Version> {
    private static final Comparator<String> BY_VALUE =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    static Version of(String written) {
        String text = written.trim();
        List<String> numbers = new ArrayList<>();
        StringBuilder number = new StringBuilder();
        int at = 0;
        for (;
                at < text.length() && (Bytes.isDigit(text.charAt(at)) || text.charAt(at) == '.');
                at++) {
            char next = text.charAt(at);
            if (next == '.') {
                numbers.add(number.toString());
                number.setLength(0);
            } else if (next != '0' || number.length() > 0) {
                number.append(next);
            }
        }
        numbers.add(number.toString());
        boolean separator = at < text.length() && !Character.isLetter(text.charAt(at));
        return new Version(numbers, text.substring(separator ? at + 1 : at));
    }

    @Override
    public int compareTo(Version other) {
        for (int index = 0; index < Math.max(numbers.size(), other.numbers.size()); index++) {
            int order = BY_VALUE.compare(number(index), other.number(index));
            if (order != 0) {
                return order;
            }
        }
        return suffix.compareTo(other.suffix);
    }

    private String number(int index) {
        return index < numbers.size() ? numbers.get(index) : "";
    }
}
