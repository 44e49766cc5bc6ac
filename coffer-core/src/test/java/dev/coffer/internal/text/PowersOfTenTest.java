package dev.coffer.internal.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class PowersOfTenTest {
    @Test
    void thePowersOfTenAreExactToTheirLastBit() {
        BigInteger one = BigInteger.ONE.shiftLeft(2_000);
        for (int power = PowersOfTen.LEAST; power <= PowersOfTen.GREATEST; power++) {
            BigInteger size = BigInteger.TEN.pow(Math.abs(power));
            BigInteger exact = power < 0 ? one.divide(size) : one.multiply(size);
            BigInteger leading = exact.shiftRight(exact.bitLength() - 128);
            assertEquals(exact.bitLength() - one.bitLength(), PowersOfTen.binaryExponent(power));
            assertEquals(leading.shiftRight(64).longValue(), PowersOfTen.high(power));
            assertEquals(leading.longValue(), PowersOfTen.low(power));
            assertEquals(
                    PowersOfTen.high(power),
                    leading.add(BigInteger.ONE).shiftRight(64).longValue(),
                    "rounding up must not carry");
        }
    }
}
