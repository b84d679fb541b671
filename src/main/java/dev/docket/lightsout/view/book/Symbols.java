package dev.docket.lightsout.view.book;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDFormContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;

/** The small pictures of one document. Each fills a unit square and is stored only once. */
final class Symbols {
  enum Kind {
    /** A light that is on. */
    SUN,
    /** A cell to tap. */
    DOT,
    /** A cell to tap, with room for the number of taps. */
    LARGE_DOT,
    STAR,
    EMPTY_STAR
  }

  /** How far along its tangents a Bézier curve's handles lie when it draws a quarter circle. */
  private static final float QUARTER_CIRCLE = 0.5523f;

  private static final int ROUND = 1;

  private final Map<Kind, PDFormXObject> forms = new EnumMap<>(Kind.class);

  Symbols(PDDocument document) throws IOException {
    for (Kind kind : Kind.values()) {
      PDFormXObject form = new PDFormXObject(document);
      form.setBBox(new PDRectangle(1, 1));
      form.setResources(new PDResources());
      try (PDFormContentStream ink = new PDFormContentStream(form)) {
        ink.setLineCapStyle(ROUND);
        ink.setLineJoinStyle(ROUND);
        switch (kind) {
          case SUN -> sun(ink);
          case DOT -> dot(ink, 0.28f);
          case LARGE_DOT -> dot(ink, 0.42f);
          case STAR -> star(ink, 0);
          case EMPTY_STAR -> star(ink, 1);
        }
      }
      forms.put(kind, form);
    }
  }

  PDFormXObject form(Kind kind) {
    return requireNonNull(forms.get(kind));
  }

  private static void sun(PDFormContentStream ink) throws IOException {
    pen(ink, 1, 0.035f);
    circle(ink, 0.17f);
    ink.fillAndStroke();
    for (int ray = 0; ray < 8; ray++) {
      ink.moveTo(x(0.26, ray / 8.0), y(0.26, ray / 8.0));
      ink.lineTo(x(0.35, ray / 8.0), y(0.35, ray / 8.0));
    }
    ink.stroke();
  }

  private static void dot(PDFormContentStream ink, float radius) throws IOException {
    pen(ink, 0, 0.01f);
    circle(ink, radius);
    ink.fill();
  }

  private static void star(PDFormContentStream ink, float grey) throws IOException {
    pen(ink, grey, 0.06f);
    ink.moveTo(x(0.45, 0), y(0.45, 0));
    for (int corner = 1; corner < 10; corner++) {
      double radius = corner % 2 == 0 ? 0.45 : 0.2;
      ink.lineTo(x(radius, corner / 10.0), y(radius, corner / 10.0));
    }
    ink.closeAndFillAndStroke();
  }

  private static void pen(PDFormContentStream ink, float fill, float weight) throws IOException {
    ink.setNonStrokingColor(fill);
    ink.setStrokingColor(0f);
    ink.setLineWidth(weight);
  }

  private static void circle(PDFormContentStream ink, float radius) throws IOException {
    float low = 0.5f - radius;
    float high = 0.5f + radius;
    float before = 0.5f - QUARTER_CIRCLE * radius;
    float after = 0.5f + QUARTER_CIRCLE * radius;
    ink.moveTo(0.5f, low);
    ink.curveTo(after, low, high, before, high, 0.5f);
    ink.curveTo(high, after, after, high, 0.5f, high);
    ink.curveTo(before, high, low, after, low, 0.5f);
    ink.curveTo(low, before, before, low, 0.5f, low);
    ink.closePath();
  }

  /** Places a point by its distance from the centre and its share of a turn from the top. */
  private static float x(double radius, double turn) {
    return (float) (0.5 + radius * StrictMath.sin(2 * Math.PI * turn));
  }

  private static float y(double radius, double turn) {
    return (float) (0.5 - radius * StrictMath.cos(2 * Math.PI * turn));
  }
}
