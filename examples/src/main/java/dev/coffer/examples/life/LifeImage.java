package dev.coffer.examples.life;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Draws a plane as a PNG. A square panel shows all live cells. Once they are too far apart for
 * shapes to show, as when gliders have escaped, a second panel magnifies the busiest place.
 *
 * <p>It sets pixels itself, and so needs no display and no fonts.
 */
public final class LifeImage {
    static final int PANEL_PIXELS = 840;
    static final int BACKGROUND = 0xffffff;
    static final int CELL = 0x14213d;
    static final int FRAME = 0xe85d04;

    private static final int MARGIN_PIXELS = 20;
    private static final int CONTENT_PIXELS = PANEL_PIXELS - 2 * MARGIN_PIXELS;

    /** No cell is drawn smaller, however far out the view, so that a lone glider is a clear dot. */
    private static final int MIN_CELL_PIXELS = 2;

    private static final int MAX_CELL_PIXELS = 32;

    /** From this size on, cells can spare a pixel for a gap between them. */
    private static final int GAPPED_CELL_PIXELS = 4;

    private static final int CLOSE_UP_CELLS = CONTENT_PIXELS / 3;
    private static final int FRAME_GAP_PIXELS = 6;

    private final BufferedImage image;

    /** Maps a region onto the middle of the panel that starts at a pixel column. */
    private record View(Region region, int panelLeft) {
        /** Returns pixels per cell. Where cells show singly it is whole, so they are alike. */
        double scale() {
            double fit = (double) CONTENT_PIXELS / region.longerSide();
            return fit < MIN_CELL_PIXELS ? fit : Math.min(Math.floor(fit), MAX_CELL_PIXELS);
        }

        int pixelX(long x) {
            return panelLeft + pixel(x - region.left(), region.width());
        }

        int pixelY(long y) {
            return pixel(y - region.top(), region.height());
        }

        private int pixel(long offset, long side) {
            return (int) (PANEL_PIXELS / 2.0 + (offset - side / 2.0) * scale());
        }
    }

    private LifeImage(int panels) {
        image = new BufferedImage(panels * PANEL_PIXELS, PANEL_PIXELS, BufferedImage.TYPE_INT_RGB);
        fill(0, 0, image.getWidth(), image.getHeight(), BACKGROUND);
    }

    /** Writes the live cells as a PNG, and leaves the stream open. */
    public static void writePng(Life life, OutputStream out) throws IOException {
        // ImageIO's own choice of buffer would be a temporary file.
        try (ImageOutputStream buffer = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(draw(life), "png", buffer);
        }
    }

    private static BufferedImage draw(Life life) {
        if (life.population() == 0) {
            return new LifeImage(1).image;
        }
        View whole = new View(Region.around(life), 0);
        boolean needsCloseUp = whole.scale() < MIN_CELL_PIXELS;
        LifeImage picture = new LifeImage(needsCloseUp ? 2 : 1);
        picture.drawCells(life, whole);
        if (needsCloseUp) {
            View closeUp = new View(Region.busiest(life, CLOSE_UP_CELLS), PANEL_PIXELS);
            picture.drawCells(life, closeUp);
            picture.drawFrame(closeUp.region(), whole);
            picture.drawFrame(closeUp.region(), closeUp);
        }
        return picture.image;
    }

    private void drawCells(Life life, View view) {
        int pitch = Math.max((int) view.scale(), MIN_CELL_PIXELS);
        int size = pitch < GAPPED_CELL_PIXELS ? pitch : pitch - 1;
        life.forEachCell(
                (x, y) -> {
                    if (view.region().contains(x, y)) {
                        fill(view.pixelX(x), view.pixelY(y), size, size, CELL);
                    }
                });
    }

    private void drawFrame(Region framed, View view) {
        int left = withinPanel(view.pixelX(framed.left()) - FRAME_GAP_PIXELS, view.panelLeft());
        int right =
                withinPanel(
                        view.pixelX(framed.left() + framed.width()) + FRAME_GAP_PIXELS,
                        view.panelLeft());
        int top = withinPanel(view.pixelY(framed.top()) - FRAME_GAP_PIXELS, 0);
        int bottom = withinPanel(view.pixelY(framed.top() + framed.height()) + FRAME_GAP_PIXELS, 0);
        fill(left, top, right - left, 1, FRAME);
        fill(left, bottom, right - left + 1, 1, FRAME);
        fill(left, top, 1, bottom - top, FRAME);
        fill(right, top, 1, bottom - top, FRAME);
    }

    private static int withinPanel(int pixel, int panelStart) {
        return Math.clamp(pixel, panelStart, panelStart + PANEL_PIXELS - 1);
    }

    private void fill(int left, int top, int width, int height, int colour) {
        for (int y = top; y < top + height; y++) {
            for (int x = left; x < left + width; x++) {
                image.setRGB(x, y, colour);
            }
        }
    }
}
