package dev.docket.clinic.view;

import static dev.docket.messages.Bundles.FOLLOW_UP;
import static dev.docket.messages.Bundles.LIST_PAGE;
import static java.util.Objects.requireNonNull;

import dev.docket.core.Carried;
import dev.docket.core.Language;
import dev.docket.report.KeptColumns;
import dev.docket.report.ReportContext;
import dev.docket.report.Summary;
import dev.docket.report.Words;
import java.time.LocalDate;

/**
 * What every line of one follow-up list needs in order to be put into words.
 *
 * @param words this package's words
 * @param labels the list's own words, which name its priorities and outcomes
 */
record ListWording(LocalDate asOf, KeptColumns kept, Words words, Words labels) {
  static ListWording of(LocalDate asOf, Carried carried, Language language) {
    Words shared = new Words(language);
    return new ListWording(
        asOf, new KeptColumns(carried.keep()), shared.from(LIST_PAGE), shared.from(FOLLOW_UP));
  }

  static ListWording of(ReportContext context, Summary summary) {
    LocalDate asOf = (LocalDate) requireNonNull(summary.findings().facts().get("asOf"));
    return of(asOf, context.carried(), context.language());
  }
}
