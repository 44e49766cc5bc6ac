package dev.coffer.examples.life;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "B3/S23",
                "b3/s23",
                "B3S23",
                "S23/B3",
                "s23b3",
                "23/3",
                "B3/23",
                "23/B3",
                "3/S23",
                " B3 / S32 ",
                "B3/S23:T0,0",
                "B3/S23:",
                "23/3/2",
                "B3/S23/C2",
                "Life"
            })
    void readsEverySpellingOfConwaysRule(String text) {
        assertEquals(Rule.CONWAY, Rule.parse(text));
    }

    @ParameterizedTest
    @CsvSource({
        "23/36, B36/S23",
        "B2/S, B2/S",
        "B2, B2/S",
        "/2, B2/S",
        "S23, B/S23",
        "0/1, B1/S0",
        "B87654321/S876543210, B12345678/S012345678"
    })
    void readsOtherRules(String text, String canonical) {
        assertEquals(canonical, Rule.parse(text).toString());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    B03/S23                   | B0 would fill
                    23/03                     | B0 would fill
                    B39/S23                   | only 8 neighbours
                    B3/S23:T40,30             | bounded grid
                    B2/S34H                   | hexagonal
                    b2/s013v                  | von Neumann
                    345/2/4                   | Generations
                    B2/S345/C4                | Generations
                    B2-a/S12                  | isotropic
                    B3/S2ae3                  | isotropic
                    R2,C0,M1,S5..9,B7..8,NM   | Larger than Life
                    LifeHistory               | more than two states
                    B3/S23:T0,30              | bounded grid
                    23/3/12                   | Generations
                    Banks-I                   | only two-state rules
                    23                        | only two-state rules
                    B3/B23                    | only two-state rules
                    ''                        | only two-state rules
                    """)
    void namesWhyARuleIsRefused(String text, String cause) {
        String message =
                assertThrows(IllegalArgumentException.class, () -> Rule.parse(text)).getMessage();
        assertTrue(message.startsWith("rule '" + text + "' is not supported: "), message);
        assertTrue(message.contains(cause), message);
    }
}
