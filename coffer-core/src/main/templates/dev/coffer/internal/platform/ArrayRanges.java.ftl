package dev.coffer.internal.platform;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The comparisons of ranges in {@code Arrays}, which are loops on Android. */
public final class ArrayRanges {
    private ArrayRanges() {}
<#list elementTypes as E>
  <#assign array = E.isObject()?then("@Nullable Object[]", E.type() + "[]")>

    public static boolean equals(${array} one, int from, int to, ${array} other, int otherFrom, int otherTo) {
        if (!Platform.IS_ANDROID) {
            return equalsOnJvm(one, from, to, other, otherFrom, otherTo);
        }
        if (to - from != otherTo - otherFrom) {
            return false;
        }
        for (int index = 0; index < to - from; index++) {
            if (!${E.isObject()?then("Objects.equals(one[from + index], other[otherFrom + index])", "(" + E.equal("one[from + index]", "other[otherFrom + index]") + ")")}) {
                return false;
            }
        }
        return true;
    }

    @JvmOnly
    private static boolean equalsOnJvm(${array} one, int from, int to, ${array} other, int otherFrom, int otherTo) {
        return Arrays.equals(one, from, to, other, otherFrom, otherTo);
    }
</#list>
<#list [["compare", "char", "Character"], ["compare", "byte", "Byte"], ["compareUnsigned", "byte", ""]] as way>
  <#assign name = way[0] parameters = "${way[1]}[] one, int from, int to, ${way[1]}[] other, int otherFrom, int otherTo">

    public static int ${name}(${parameters}) {
        if (!Platform.IS_ANDROID) {
            return ${name}OnJvm(one, from, to, other, otherFrom, otherTo);
        }
        for (int index = 0; index < Math.min(to - from, otherTo - otherFrom); index++) {
            if (one[from + index] != other[otherFrom + index]) {
                return ${(way[2] == "")?then("(one[from + index] & 0xff) - (other[otherFrom + index] & 0xff)", "one[from + index] - other[otherFrom + index]")};
            }
        }
        return (to - from) - (otherTo - otherFrom);
    }

    @JvmOnly
    private static int ${name}OnJvm(${parameters}) {
        return Arrays.${name}(one, from, to, other, otherFrom, otherTo);
    }
</#list>
}
