package dev.docket.report.html;

import dev.docket.core.Assessor;
import dev.docket.report.Words;

/**
 * One problem's drawings. An implementation is a public class named in {@code
 * META-INF/services/dev.docket.report.html.View}. A {@code view.css} and a {@code view.js} beside
 * it go into the pages that it draws on. An evaluator needs no view to get a page.
 */
public interface View {
  /** Returns the name of the evaluator whose cases it draws. */
  String evaluator();

  /** Starts one run's drawings. It is called whether or not any case comes, so it does little. */
  Drawings open(Assessor assessor, Words words);
}
