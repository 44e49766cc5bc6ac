package dev.coffer.examples.skirmish.render;

import dev.coffer.offheap.StructList;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Stands in for the graphics card: paints a renderer's vertex lists as they are. */
public final class BattleImage {
    private static final double MAX_SIDE_PIXELS = 4000;
    private static final double MAX_HEX_PIXELS = 20;

    private BattleImage() {}

    public static void writePng(BufferedImage image, Path file) throws IOException {
        // Given a file, ImageIO would hide why it cannot be written.
        try (OutputStream out = Files.newOutputStream(file);
                ImageOutputStream buffer = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", buffer);
        }
    }

    public static BufferedImage of(Renderer renderer) {
        double width = renderer.board().width() * Sprites.COLUMN_WIDTH + 1;
        double height = renderer.board().height() + 1.5;
        double scale = Math.min(MAX_HEX_PIXELS, MAX_SIDE_PIXELS / Math.max(width, height));
        BufferedImage image =
                new BufferedImage(
                        (int) (width * scale), (int) (height * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setBackground(new Color(0xa9ba8c));
        canvas.clearRect(0, 0, image.getWidth(), image.getHeight());
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.scale(scale, scale);
        canvas.translate(1, 1);
        paint(renderer.ground, hexagon(), canvas);
        paint(renderer.highlights, hexagon(), canvas);
        paint(renderer.units, new Ellipse2D.Double(-0.5, -0.5, 1, 1), canvas);
        canvas.dispose();
        return image;
    }

    private static void paint(StructList sprites, Shape shape, Graphics2D canvas) {
        for (int vertex = 0; vertex < sprites.size(); vertex++) {
            float size = sprites.get(vertex, Sprites.SIZE);
            float x = sprites.get(vertex, Sprites.X);
            float y = sprites.get(vertex, Sprites.Y);
            canvas.setColor(new Color(sprites.get(vertex, Sprites.RGB)));
            canvas.fill(new AffineTransform(size, 0, 0, size, x, y).createTransformedShape(shape));
        }
    }

    private static Shape hexagon() {
        double radius = 1 / Math.sqrt(3);
        Path2D outline = new Path2D.Double();
        outline.moveTo(radius, 0);
        for (int corner = 1; corner < 6; corner++) {
            double angle = corner * Math.PI / 3;
            outline.lineTo(radius * Math.cos(angle), radius * Math.sin(angle));
        }
        outline.closePath();
        return outline;
    }
}
