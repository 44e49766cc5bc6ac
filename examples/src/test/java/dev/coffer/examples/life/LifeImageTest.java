package dev.coffer.examples.life;

import static dev.coffer.examples.life.LifeImage.PANEL_PIXELS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class LifeImageTest {
    private static final Set<Cell> GLIDER = Cell.drawn(".O./..O/OOO");

    @Test
    void anEmptyPlaneIsABlankPanel() throws IOException {
        BufferedImage image = draw(Set.of());
        assertEquals(PANEL_PIXELS * PANEL_PIXELS, pixels(image, 0, LifeImage.BACKGROUND));
    }

    @Test
    void aTinyPatternIsMagnifiedUprightInTheMiddle() throws IOException {
        BufferedImage image = draw(GLIDER);
        assertEquals(PANEL_PIXELS, image.getWidth());
        Set<Cell> seen = new HashSet<>();
        for (int y = -1; y <= 3; y++) {
            for (int x = -1; x <= 3; x++) {
                int colour =
                        image.getRGB(
                                PANEL_PIXELS / 2 + (x - 1) * 32, PANEL_PIXELS / 2 + (y - 1) * 32);
                if ((colour & 0xffffff) == LifeImage.CELL) {
                    seen.add(new Cell(x, y));
                }
            }
        }
        assertEquals(GLIDER, seen);
    }

    @Test
    void aHugeSparsePatternGetsADotPerClusterAndACloseUpOfTheBusiest() throws IOException {
        Set<Cell> cells = new HashSet<>(GLIDER);
        cells.add(new Cell(-Life.MAX_COORDINATE, -Life.MAX_COORDINATE));
        cells.add(new Cell(Life.MAX_COORDINATE, Life.MAX_COORDINATE - 20_000_000));
        BufferedImage image = draw(cells);
        assertEquals(2 * PANEL_PIXELS, image.getWidth());
        assertTrue(pixels(image, 0, LifeImage.CELL) >= 3 * 2 * 2);
        assertTrue(pixels(image, 0, LifeImage.FRAME) > 0);
        assertEquals(GLIDER.size() * 3 * 3, pixels(image, 1, LifeImage.CELL));
    }

    private static BufferedImage draw(Set<Cell> cells) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        LifeImage.writePng(Cell.lifeOf(Rule.CONWAY, cells), png);
        return ImageIO.read(new ByteArrayInputStream(png.toByteArray()));
    }

    private static long pixels(BufferedImage image, int panel, int colour) {
        int[] all =
                image.getRGB(
                        panel * PANEL_PIXELS, 0, PANEL_PIXELS, PANEL_PIXELS, null, 0, PANEL_PIXELS);
        return Arrays.stream(all).filter(pixel -> (pixel & 0xffffff) == colour).count();
    }
}
