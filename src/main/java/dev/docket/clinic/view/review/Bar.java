package dev.docket.clinic.view.review;

import dev.docket.clinic.review.Indicator;
import dev.docket.clinic.review.IndicatorCounts;
import dev.docket.report.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One bar of a chart, and what is printed beside it.
 *
 * @param segments for a share of too few women, one small block for each
 * @param figure a percentage or a count; empty for a share of too few women
 * @param counts the counts behind a percentage; else empty
 * @param parts the count of each part, for a bar of several; else empty
 * @param young whether the history was too young to have seen these pregnancies whole
 * @param behind whether the team is well below the others
 */
public record Bar(
    List<Segment> segments,
    String figure,
    String counts,
    List<Part> parts,
    boolean young,
    boolean behind) {

  /** Nine blocks, and the gaps between them, fill a chart. */
  private static final int BLOCK = 9;

  private static final int BLOCK_AND_GAP = 11;

  /** A stretch of a bar, in hundredths of the chart's scale. */
  public record Segment(String indicator, long start, long length) {}

  /** One of the counts that a bar stacks. */
  public record Part(String indicator, String count) {}

  /**
   * Draws a team's figure beside that of all the teams that can be compared.
   *
   * @param scale the count that fills the chart, for a measure that is not a share
   */
  static Bar of(
      Measure measure,
      IndicatorCounts team,
      IndicatorCounts all,
      boolean historyYoung,
      long scale,
      Words words) {
    if (measure.whole().isEmpty()) {
      String count = words.of(team.get(measure.lead()));
      List<Part> others = parts(measure, team, words).stream().skip(1).toList();
      return new Bar(segments(measure, team, scale), count, "", others, false, false);
    }
    Share share = Share.of(measure, team);
    if (share.whole() == 0) {
      return new Bar(List.of(), "", words.say("nobody"), List.of(), false, false);
    }
    boolean young = historyYoung && measure.estimated(team) > 0;
    boolean large = share.isLargeEnough();
    return new Bar(
        large ? segments(measure, team, share.whole()) : blocks(measure, team, share.whole()),
        large ? words.percent(share.part(), share.whole()) : "",
        words.say("so-many-of", share.part(), share.whole()),
        measure.parts().size() > 1 ? parts(measure, team, words) : List.of(),
        young,
        measure.ratesCare() && !young && share.isBehind(Share.of(measure, all).without(share)));
  }

  /** Returns its classes in the style sheet. */
  public String style() {
    return (figure.isEmpty() ? " few" : "") + (young ? " young" : "") + (behind ? " behind" : "");
  }

  private static List<Segment> segments(Measure measure, IndicatorCounts counts, long scale) {
    List<Segment> segments = new ArrayList<>();
    long sum = 0;
    long start = 0;
    for (Indicator part : measure.parts()) {
      sum += counts.get(part);
      long end = Math.round(100.0 * sum / Math.max(1, scale));
      if (end > start) {
        segments.add(new Segment(part.word(), start, end - start));
      }
      start = end;
    }
    return segments;
  }

  private static List<Segment> blocks(Measure measure, IndicatorCounts counts, long whole) {
    List<String> women = new ArrayList<>();
    for (Indicator part : measure.parts()) {
      women.addAll(Collections.nCopies((int) counts.get(part), part.word()));
    }
    women.addAll(Collections.nCopies((int) whole - women.size(), "rest"));
    return IntStream.range(0, women.size())
        .mapToObj(i -> new Segment(women.get(i), (long) i * BLOCK_AND_GAP, BLOCK))
        .toList();
  }

  private static List<Part> parts(Measure measure, IndicatorCounts counts, Words words) {
    return measure.parts().stream()
        .map(part -> new Part(part.word(), words.of(counts.get(part))))
        .toList();
  }
}
