package dev.docket.clinic.followup;

import dev.docket.clinic.record.PatientKey;
import dev.docket.core.Carried;
import dev.docket.core.Listing;
import dev.docket.core.Severity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One patient on the follow-up list. */
public final class FollowUp implements Listing.Row {
  private final Line line;
  private final ListSettings settings;
  private final List<FollowUpColumn> columns;
  private final Function<String, Standing> standings;
  private @Nullable Standing standing;

  FollowUp(
      Line line,
      ListSettings settings,
      List<FollowUpColumn> columns,
      Function<String, Standing> standings) {
    this.line = line;
    this.settings = settings;
    this.columns = columns;
    this.standings = standings;
  }

  public Line line() {
    return line;
  }

  /** Returns the text of each of the job's {@code keep} columns. */
  public List<String> kept() {
    return line.labels().subList(0, settings.carried().keep().size());
  }

  /** Returns her {@code groupBy} value; empty if there is none. */
  public String group() {
    return groupOf(line.labels(), settings.carried());
  }

  /** Returns what identifies her again in a file: a text for each column of {@code patientKey}. */
  public Map<String, String> keyColumns() {
    Map<String, String> texts = new LinkedHashMap<>();
    List<String> parts = PatientKey.parts(line.key());
    for (int i = 0; i < parts.size(); i++) {
      texts.put(settings.carried().key().get(i), parts.get(i));
    }
    return texts;
  }

  /** Reads her whole record from the history, which must still be open. */
  public Standing standing() {
    if (standing == null) {
      standing = standings.apply(line.key());
    }
    return standing;
  }

  @Override
  public @Nullable Object cell(int column) {
    return columns.get(column).cell().of(line);
  }

  @Override
  public Severity severity() {
    return line.priority().severity();
  }

  static String groupOf(List<String> labels, Carried carried) {
    return carried.groupBy().isPresent() ? labels.get(labels.size() - 1) : "";
  }
}
