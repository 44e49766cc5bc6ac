package dev.coffer;

import dev.coffer.internal.sums.Sums;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.BitSet;
import java.util.Collection;
import java.util.Currency;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.RandomAccess;
import java.util.UUID;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Sums the JDK's arrays, collections and values by what they hold, and never by a hash code. */
final class JdkSums {
    private record Way<T>(Class<T> type, ToLongFunction<T> checksum) {
        long sumOf(Object value) {
            return checksum.applyAsLong(type.cast(value));
        }
    }

    private interface Elements<A> {
        long at(A array, int index);
    }

    /** The first that fits is taken. */
    @SuppressWarnings("JavaUtilDate")
    private static final List<Way<?>> WAYS =
            List.of(
                    new Way<>(
                            UUID.class,
                            v -> pair(v.getMostSignificantBits(), v.getLeastSignificantBits())),
                    new Way<>(List.class, JdkSums::ofList),
                    new Way<>(PriorityQueue.class, JdkSums::inAnyOrder),
                    new Way<>(PriorityBlockingQueue.class, JdkSums::inAnyOrder),
                    new Way<>(Queue.class, JdkSums::inOrder),
                    new Way<>(LinkedHashSet.class, JdkSums::inOrder),
                    new Way<>(Collection.class, JdkSums::inAnyOrder),
                    new Way<>(LinkedHashMap.class, v -> inOrder(v.entrySet())),
                    new Way<>(Map.class, v -> inAnyOrder(v.entrySet())),
                    new Way<>(Map.Entry.class, v -> pair(of(v.getKey()), of(v.getValue()))),
                    new Way<>(Object[].class, v -> each(v, v.length, (a, i) -> of(a[i]))),
                    new Way<>(int[].class, v -> each(v, v.length, (a, i) -> a[i])),
                    new Way<>(long[].class, v -> each(v, v.length, (a, i) -> a[i])),
                    new Way<>(byte[].class, v -> each(v, v.length, (a, i) -> a[i])),
                    new Way<>(short[].class, v -> each(v, v.length, (a, i) -> a[i])),
                    new Way<>(char[].class, v -> each(v, v.length, (a, i) -> a[i])),
                    new Way<>(float[].class, v -> each(v, v.length, (a, i) -> bits(a[i]))),
                    new Way<>(double[].class, v -> each(v, v.length, (a, i) -> bits(a[i]))),
                    new Way<>(boolean[].class, v -> each(v, v.length, (a, i) -> a[i] ? 1 : 0)),
                    new Way<>(Optional.class, v -> v.isPresent() ? of(v.get()) : 0),
                    new Way<>(OptionalInt.class, v -> v.isPresent() ? pair(1, v.getAsInt()) : 0),
                    new Way<>(OptionalLong.class, v -> v.isPresent() ? pair(1, v.getAsLong()) : 0),
                    new Way<>(
                            OptionalDouble.class,
                            v -> v.isPresent() ? pair(1, bits(v.getAsDouble())) : 0),
                    new Way<>(BigInteger.class, JdkSums::ofBigInteger),
                    new Way<>(
                            BigDecimal.class,
                            v -> pair(ofBigInteger(v.unscaledValue()), v.scale())),
                    new Way<>(BitSet.class, JdkSums::ofBits),
                    new Way<>(Instant.class, v -> pair(v.getEpochSecond(), v.getNano())),
                    new Way<>(Duration.class, v -> pair(v.getSeconds(), v.getNano())),
                    new Way<>(
                            Period.class,
                            v -> pair(pair(v.getYears(), v.getMonths()), v.getDays())),
                    new Way<>(LocalDate.class, LocalDate::toEpochDay),
                    new Way<>(LocalTime.class, LocalTime::toNanoOfDay),
                    new Way<>(
                            LocalDateTime.class,
                            v -> pair(of(v.toLocalDate()), of(v.toLocalTime()))),
                    new Way<>(OffsetTime.class, v -> pair(of(v.toLocalTime()), of(v.getOffset()))),
                    new Way<>(
                            OffsetDateTime.class,
                            v -> pair(of(v.toLocalDateTime()), of(v.getOffset()))),
                    new Way<>(
                            ZonedDateTime.class,
                            v ->
                                    pair(
                                            pair(of(v.toLocalDateTime()), of(v.getOffset())),
                                            of(v.getZone()))),
                    new Way<>(Year.class, Year::getValue),
                    new Way<>(YearMonth.class, v -> pair(v.getYear(), v.getMonthValue())),
                    new Way<>(MonthDay.class, v -> pair(v.getMonthValue(), v.getDayOfMonth())),
                    new Way<>(ZoneId.class, v -> of(v.getId())),
                    new Way<>(Date.class, Date::getTime),
                    new Way<>(Locale.class, v -> of(v.toString())),
                    new Way<>(Currency.class, v -> of(v.getCurrencyCode())),
                    new Way<>(URI.class, v -> of(v.toString())),
                    new Way<>(Class.class, v -> of(v.getName())));

    private JdkSums() {}

    static long add(long checksum, Object value) {
        for (int index = 0; index < WAYS.size(); index++) {
            if (WAYS.get(index).type.isInstance(value)) {
                return Checksum.add(checksum, WAYS.get(index).sumOf(value));
            }
        }
        if (value.getClass() == Object.class) {
            // A bare marker has nothing inside, and leaveOut refuses its class.
            return Checksum.add(checksum, 0);
        }
        throw ObjectSums.unreadable(value.getClass(), "");
    }

    private static long of(@Nullable Object value) {
        return Checksum.addObject(Checksum.START, value);
    }

    private static long pair(long first, long second) {
        return Checksum.add(Checksum.add(Checksum.START, first), second);
    }

    private static long bits(double value) {
        return Double.doubleToLongBits(value);
    }

    private static <A> long each(A array, int length, Elements<A> elements) {
        long sum = Checksum.add(Checksum.START, length);
        for (int index = 0; index < length; index++) {
            sum = Checksum.add(sum, elements.at(array, index));
        }
        return sum;
    }

    /** It sums as an {@code ObjectList} does, which a load may turn into one of the JDK's. */
    private static long ofList(List<?> list) {
        long sum = 0;
        int index = 0;
        if (list instanceof RandomAccess) {
            for (; index < list.size(); index++) {
                sum += Sums.term(index, of(list.get(index)));
            }
        } else {
            for (Object element : list) {
                sum += Sums.term(index++, of(element));
            }
        }
        return Sums.ofTerms(index, sum);
    }

    private static long inOrder(Collection<?> elements) {
        long sum = Checksum.add(Checksum.START, elements.size());
        for (Object element : elements) {
            sum = Checksum.add(sum, of(element));
        }
        return sum;
    }

    /** A hashed collection's order can differ from run to run, and a heap's from JDK to JDK. */
    private static long inAnyOrder(Collection<?> elements) {
        long total = 0;
        for (Object element : elements) {
            // A second round, or equal differences in two elements could cancel.
            total += pair(of(element), 0);
        }
        return pair(elements.size(), total);
    }

    private static long ofBigInteger(BigInteger number) {
        long sum = pair(number.signum(), number.longValue());
        for (int bit = Long.SIZE; bit < number.bitLength(); bit++) {
            sum = Checksum.add(sum, number.testBit(bit) ? 1 : 0);
        }
        return sum;
    }

    private static long ofBits(BitSet bits) {
        long sum = Checksum.START;
        for (int bit = bits.length() - 1; bit >= 0; bit = bits.previousSetBit(bit - 1)) {
            sum = Checksum.add(sum, bit);
        }
        return sum;
    }
}
