package dev.coffer.adoption;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.Code;
import org.commonmark.node.StrongEmphasis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Looks up the names in the second column of the tables that map other libraries to Coffer. A name
 * is a type, {@code Type.member}, or a bare member of the type that was last named in its cell.
 */
class NamesTest {
    private static Page read(String name) {
        return Page.read(Page.ROOT.resolve("docs").resolve(name));
    }

    @ParameterizedTest
    @CsvSource({"names.md, 7", "names-eastl.md, 1"})
    void everyCofferNameExists(String name, int tables) {
        Page page = read(name);
        assertEquals(tables, page.all(TableBlock.class).size());
        assertEquals(List.of(), unknownNames(page));
    }

    @ParameterizedTest
    @ValueSource(strings = {"names.md", "names-eastl.md"})
    void aRowWithNoCofferNameGivesAReason(String name) {
        Page page = read(name);
        for (TableRow row : page.all(TableRow.class)) {
            List<TableCell> cells = Page.under(row, TableCell.class);
            boolean subheading = cells.getFirst().getFirstChild() instanceof StrongEmphasis;
            assertFalse(
                    !subheading
                            && (Page.textOf(cells.get(1)) + Page.textOf(cells.get(2))).isBlank(),
                    page.place(row, 0));
        }
    }

    @Test
    void unknownNamesAreFound() {
        Page wrong =
                Page.of(
                        """
                        | Theirs | Ours |
                        |---|---|
                        | `vector` | `IntList.add`, `get(i)`, `push`, `IntVector`, `Cursor.LAST` |
                        | `size` | `size`, `Cursors` |
                        """);
        assertEquals(
                List.of("push", "IntVector", "Cursor.LAST", "size", "Cursors"),
                unknownNames(wrong));
    }

    private static List<String> unknownNames(Page page) {
        List<String> unknown = new ArrayList<>();
        for (TableRow row : page.all(TableRow.class)) {
            List<Class<?>> types = List.of();
            for (Code code : Page.under(row.getFirstChild().getNext(), Code.class)) {
                String[] parts = code.getLiteral().replaceAll("[(<].*", "").split("\\.");
                boolean namesType = Character.isUpperCase(parts[0].charAt(0));
                if (namesType) {
                    types = Api.named(parts[0]);
                }
                List<String> members = List.of(parts).subList(namesType ? 1 : 0, parts.length);
                if (types.stream().noneMatch(type -> membersOf(type).containsAll(members))) {
                    unknown.add(code.getLiteral());
                }
            }
        }
        return unknown;
    }

    private static List<String> membersOf(Class<?> type) {
        return Stream.<Member[]>of(type.getMethods(), type.getFields())
                .flatMap(Arrays::stream)
                .map(Member::getName)
                .toList();
    }
}
