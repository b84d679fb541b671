package dev.docket.report.html;

import dev.docket.report.wording.RunFacts;
import java.util.List;

/**
 * The parts of the page, for its template.
 *
 * @param openings what stands above the counts: the views' openings, then the listings
 * @param groups each section's table of verdicts by group, in the order of the sections
 */
public record PageContent(
    RunFacts run,
    PageAssets assets,
    FittedRows failures,
    FittedRows notices,
    Html openings,
    List<Html> groups,
    Html files,
    Html sections,
    Html rejections) {}
