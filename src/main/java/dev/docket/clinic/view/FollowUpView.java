package dev.docket.clinic.view;

import dev.docket.core.Listing;
import dev.docket.report.html.Html;
import dev.docket.report.html.ListingContext;
import dev.docket.report.html.ListingView;
import dev.docket.weightgain.WeightGainEvaluator;

/** Draws the follow-up list in the page. */
public final class FollowUpView implements ListingView {
  static final String LISTING = "follow-up";

  @Override
  public String listing() {
    return LISTING;
  }

  @Override
  public String evaluator() {
    return WeightGainEvaluator.DECLARATION.name();
  }

  @Override
  public Html draw(Listing listing, ListingContext context) {
    return FollowUpSection.draw(listing, context);
  }
}
