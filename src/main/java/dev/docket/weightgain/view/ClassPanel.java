package dev.docket.weightgain.view;

import dev.docket.core.Tally;
import dev.docket.report.Words;
import dev.docket.report.html.Html;
import dev.docket.report.html.PathData;
import dev.docket.report.html.Shortened;
import dev.docket.weightgain.Baseline;
import dev.docket.weightgain.BmiClass;
import dev.docket.weightgain.Gestation;
import dev.docket.weightgain.Interval;
import dev.docket.weightgain.Standard;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One BMI class's visits over its band.
 *
 * @param density the paths of the bins, under their style classes; they lie beneath the band's edge
 * @param marks the paths of the single visits, likewise
 */
public record ClassPanel(
    String title, long count, String band, Map<String, String> density, Map<String, String> marks) {

  public static final Axes AXES =
      new Axes(GainDistribution.LOWEST_KG, GainDistribution.HIGHEST_KG, 560);

  /** Where the strip of undated visits begins, right of the weeks. */
  public static final int STRIP = AXES.width() + 36;

  public static final int STRIP_WIDTH = 84;
  private static final int SHADES = 5;

  static Html drawAll(GainsByClass all, Tally tally, Standard standard, Words words, Words labels) {
    List<GainDistribution> clouds = Stream.of(BmiClass.values()).map(all::of).toList();
    long drawn = clouds.stream().mapToLong(GainDistribution::count).sum();
    if (drawn == 0) {
      return Html.EMPTY;
    }
    boolean undated = clouds.stream().anyMatch(cloud -> cloud.undated() > 0);
    // One way of drawing for all four, so that they can be compared.
    boolean dense = clouds.stream().anyMatch(GainDistribution::isDense);
    List<ClassPanel> panels = new ArrayList<>();
    for (BmiClass bmiClass : BmiClass.values()) {
      GainDistribution cloud = all.of(bmiClass);
      panels.add(
          new ClassPanel(
              labels.heading("bmi_class", bmiClass.word()),
              cloud.count(),
              band(standard, Baseline.typical(bmiClass), undated),
              dense ? density(cloud) : Map.of(),
              dense ? Map.of() : marks(cloud)));
    }
    return Html.of(
        "weightgain/panels",
        Map.of(
            "panels",
            panels,
            "dense",
            dense,
            "undated",
            undated,
            "reachesTerm",
            standard.band(Baseline.typical(BmiClass.NORMAL), Gestation.TERM).isPresent(),
            "caveat",
            standard.caveat().map(caveat -> words.sentence(caveat, Shortened.SENTENCE)).orElse(""),
            "notDrawn",
            tally.cases() - drawn,
            "offScale",
            clouds.stream().mapToLong(GainDistribution::offScale).sum(),
            "words",
            words,
            "labels",
            labels));
  }

  private static String band(Standard standard, Baseline baseline, boolean undated) {
    PathData strip = new PathData();
    Optional<Interval> whole = standard.band(baseline, Gestation.TERM);
    if (undated && whole.isPresent()) {
      int top = AXES.y(whole.get().max().toDouble());
      strip.box(STRIP, top, STRIP_WIDTH, AXES.y(whole.get().min().toDouble()) - top);
    }
    return AXES.band(standard, baseline) + strip;
  }

  private static Map<String, String> marks(GainDistribution cloud) {
    VisitMarks marks = new VisitMarks();
    int spread = 0;
    for (GainDistribution.Point point : cloud.points()) {
      // Undated visits are dealt across their strip, so that equal gains stay apart.
      int x =
          point.day() == Gestation.UNKNOWN
              ? STRIP + 14 + (28 + 23 * spread++) % (STRIP_WIDTH - 27)
              : AXES.x(point.day());
      marks.add(x, AXES.y(point.kg()), point.rating());
    }
    return marks.layers();
  }

  /** Shades go by the square root of the count, so that the thin edges of the cloud still show. */
  private static Map<String, String> density(GainDistribution cloud) {
    Map<String, PathData> shades = new TreeMap<>();
    double fullest = (double) cloud.fullestBin();
    for (int column = 0; column <= GainDistribution.UNDATED; column++) {
      boolean dated = column < GainDistribution.UNDATED;
      for (int kg = GainDistribution.LOWEST_KG; kg < GainDistribution.HIGHEST_KG; kg++) {
        long count = cloud.bin(column, kg);
        if (count > 0) {
          int shade = (int) Math.ceil(SHADES * Math.sqrt(count / fullest));
          shades
              .computeIfAbsent("shade" + shade, absent -> new PathData())
              .box(
                  dated ? AXES.x(7 * column) : STRIP,
                  AXES.y(kg + 1),
                  dated ? AXES.x(7) : STRIP_WIDTH,
                  AXES.y(kg) - AXES.y(kg + 1));
        }
      }
    }
    Map<String, String> layers = new TreeMap<>();
    shades.forEach((style, path) -> layers.put(style, path.toString()));
    return layers;
  }
}
