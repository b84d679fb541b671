package dev.docket.report.html;

import dev.docket.report.wording.RunFacts;
import java.util.List;

/**
 * The parts of the page, for its template.
 *
 * @param groups each section's table of verdicts by group, in the order of the sections
 */
public record Page(
    RunFacts run,
    Assets assets,
    Excerpt failures,
    Excerpt notices,
    Html listings,
    List<Html> groups,
    Html files,
    Html sections,
    Html rejections) {}
