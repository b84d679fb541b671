package dev.docket.lightsout.view.book;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.grid.Grid;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.pdfbox.contentstream.PDFGraphicsStreamEngine;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/**
 * Reads a page's ink as an eye would: a frame is a board, the lines in it part its cells, a grey
 * square is a light, a black disc is a tap, and the words just above and below belong to it.
 */
final class PrintedPage extends PDFGraphicsStreamEngine {
  /** One board, with the line of text above it and the line below. */
  record Board(String heading, Grid lights, Grid dots, String caption, Rectangle2D frame) {}

  private record Letter(String text, double x, double y, double size) {}

  private final List<Rectangle2D> frames = new ArrayList<>();
  private final List<Rectangle2D> lines = new ArrayList<>();
  private final List<Rectangle2D> shaded = new ArrayList<>();
  private final List<Rectangle2D> discs = new ArrayList<>();
  private final List<Letter> letters = new ArrayList<>();
  private final List<Rectangle2D> rectangles = new ArrayList<>();
  private final List<Point2D> points = new ArrayList<>();
  private boolean curved;

  private PrintedPage(PDPage page) {
    super(page);
  }

  static List<Board> boardsOn(PDPage page) throws IOException {
    PrintedPage printed = new PrintedPage(page);
    printed.processPage(page);
    for (Letter letter : printed.letters) {
      assertThat(letter.x).isBetween(30.0, page.getMediaBox().getWidth() - 30.0);
      assertThat(letter.y).isBetween(25.0, page.getMediaBox().getHeight() - 30.0);
    }
    return printed.frames.stream().map(printed::boardIn).toList();
  }

  private Board boardIn(Rectangle2D frame) {
    List<Rectangle2D> inner =
        lines.stream()
            .filter(line -> frame.contains(line.getCenterX(), line.getCenterY()))
            .toList();
    int rows = 1 + (int) inner.stream().filter(line -> line.getHeight() == 0).count();
    int columns = 1 + (int) inner.stream().filter(line -> line.getWidth() == 0).count();
    return new Board(
        wordsNear(frame, frame.getMaxY(), frame.getMaxY() + 21),
        cellsUnder(shaded, frame, rows, columns),
        cellsUnder(discs, frame, rows, columns),
        wordsNear(frame, frame.getMinY() - 15, frame.getMinY()),
        frame);
  }

  private static Grid cellsUnder(
      List<Rectangle2D> marks, Rectangle2D frame, int rows, int columns) {
    Grid.Builder cells = new Grid.Builder(rows, columns);
    for (Rectangle2D mark : marks) {
      if (frame.contains(mark.getCenterX(), mark.getCenterY())) {
        cells.set(
            (int) ((frame.getMaxY() - mark.getCenterY()) / frame.getHeight() * rows),
            (int) ((mark.getCenterX() - frame.getMinX()) / frame.getWidth() * columns));
      }
    }
    return cells.build();
  }

  /** Returns the nearest line of words in a band, leaving out the small numbers of the columns. */
  private String wordsNear(Rectangle2D frame, double low, double high) {
    List<Letter> band =
        letters.stream()
            .filter(letter -> letter.y > low && letter.y < high && letter.size != 6)
            .filter(letter -> isNearest(frame, letter))
            .toList();
    return band.stream().map(Letter::text).collect(Collectors.joining());
  }

  private boolean isNearest(Rectangle2D frame, Letter letter) {
    return frames.stream().allMatch(other -> distance(other, letter) >= distance(frame, letter));
  }

  private static double distance(Rectangle2D frame, Letter letter) {
    return Math.hypot(
        Math.max(0, Math.abs(letter.x - frame.getCenterX()) - frame.getWidth() / 2),
        Math.max(0, Math.abs(letter.y - frame.getCenterY()) - frame.getHeight() / 2));
  }

  @Override
  protected void showGlyph(Matrix at, PDFont font, int code, Vector displacement) {
    letters.add(
        new Letter(font.toUnicode(code), at.getTranslateX(), at.getTranslateY(), at.getScaleX()));
  }

  @Override
  public void appendRectangle(Point2D a, Point2D b, Point2D c, Point2D d) {
    rectangles.add(around(List.of(a, b, c, d)));
  }

  @Override
  public void moveTo(float x, float y) {
    points.add(new Point2D.Float(x, y));
  }

  @Override
  public void lineTo(float x, float y) {
    points.add(new Point2D.Float(x, y));
  }

  @Override
  public void curveTo(float x1, float y1, float x2, float y2, float x, float y) {
    curved = true;
    points.add(new Point2D.Float(x, y));
  }

  @Override
  public Point2D getCurrentPoint() {
    return points.get(points.size() - 1);
  }

  @Override
  public void strokePath() {
    frames.addAll(rectangles);
    if (points.size() == 2) {
      lines.add(around(points));
    }
    endPath();
  }

  @Override
  public void fillPath(int windingRule) {
    float[] colour = getGraphicsState().getNonStrokingColor().getComponents();
    assertThat(colour).as("a grey, not a colour").hasSize(1);
    if (colour[0] < 0.85) {
      shaded.addAll(rectangles);
    }
    if (curved && colour[0] == 0) {
      discs.add(around(points));
    }
    endPath();
  }

  @Override
  public void fillAndStrokePath(int windingRule) {
    fillPath(windingRule);
  }

  @Override
  public void endPath() {
    rectangles.clear();
    points.clear();
    curved = false;
  }

  @Override
  public void closePath() {}

  @Override
  public void clip(int windingRule) {}

  @Override
  public void drawImage(PDImage image) {
    throw new AssertionError("the book has no images");
  }

  @Override
  public void shadingFill(COSName shading) {
    throw new AssertionError("the book has no gradients");
  }

  private static Rectangle2D around(List<Point2D> corners) {
    Rectangle2D box = new Rectangle2D.Double(corners.get(0).getX(), corners.get(0).getY(), 0, 0);
    corners.forEach(box::add);
    return box;
  }
}
