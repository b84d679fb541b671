package dev.docket.weightgain.view;

import dev.docket.report.html.PathData;
import dev.docket.weightgain.Rating;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Visits as marks, whose shape tells the verdict: up, down, round or hollow. */
public final class VisitMarks {
  private final Map<Rating, PathData> paths = new EnumMap<>(Rating.class);

  public void add(int x, int y, Rating rating) {
    String shape =
        switch (rating) {
          case EXCESSIVE -> "m0-15l14 24h-28z";
          case INSUFFICIENT -> "m0 15l14-24h-28z";
          case NORMAL -> "m-10 0a10 10 0 0 1 20 0a10 10 0 0 1-20 0";
          case UNRATED -> "m0-12l12 12l-12 12l-12-12z";
        };
    paths.computeIfAbsent(rating, absent -> new PathData()).move(x, y).then(shape);
  }

  /** Returns each path under its style class. */
  public Map<String, String> layers() {
    Map<String, String> layers = new LinkedHashMap<>();
    paths.forEach((rating, path) -> layers.put("mark is-" + rating.kind().name(), path.toString()));
    return layers;
  }
}
