package dev.docket.report.html;

import dev.docket.core.Listing;

/**
 * Draws one listing in a form of its own, in place of a plain table. An implementation is a public
 * class named in {@code META-INF/services/dev.docket.report.html.ListingView}. Like a {@link View},
 * it may have a {@code view.css} and a {@code view.js} beside it.
 */
public interface ListingView {
  /** Returns the name of the listing that it draws. */
  String listing();

  /** Returns the evaluator whose verdicts the listing rests on. Its view's style is in the page. */
  String evaluator();

  Html draw(Listing listing, ListingContext context);
}
