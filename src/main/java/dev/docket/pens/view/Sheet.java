package dev.docket.pens.view;

import dev.docket.core.Severity;
import dev.docket.report.KeptColumns;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a reserve's sheet says.
 *
 * @param day null if its round has none
 * @param kind the verdict, or {@code rejected}; {@code label} is that in the reader's language
 * @param details the id and the kept values that the name does not show
 * @param order null for a rejected reserve
 */
public record Sheet(
    String name,
    @Nullable LocalDate day,
    Severity severity,
    String kind,
    String label,
    String group,
    List<KeptColumns.Value> details,
    List<String> sentences,
    @Nullable WorkOrder order) {}
