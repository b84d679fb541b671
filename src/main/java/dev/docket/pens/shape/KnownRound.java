package dev.docket.pens.shape;

import dev.docket.core.Origin;
import dev.docket.input.value.GridSize;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a run remembers of one round, and where that stands among its reserve's others. */
final class KnownRound {
  static final Comparator<KnownRound> OLDEST_FIRST =
      Comparator.comparing((KnownRound round) -> round.day == null ? LocalDate.MIN : round.day)
          .thenComparing(round -> round.origin.file())
          .thenComparingInt(round -> round.number)
          .thenComparingLong(round -> round.origin.line())
          .thenComparingLong(round -> round.origin.index());

  private static final Pattern NUMBER_OR_TIME = Pattern.compile("^\\d{1,9}$|\\d\\d?:\\d\\d");

  /** One quota as it was typed, and the names of the lines that it was given for. */
  record Quota(String text, List<String> lines) {}

  final Origin origin;
  final RoundDay written;

  /** Its layout, with rows joined by "/"; empty if it could not be read. */
  final String pens;

  final List<String> animals;
  final List<String> rowNames;
  final List<String> columnNames;
  private final int number;

  // These start as the round says them, and are completed by follow().
  @Nullable GridSize size;
  GridSize furthest;
  @Nullable Quota perRow;
  @Nullable Quota perColumn;

  // Rounds sets these, once it has seen every round.
  @Nullable LocalDate day;
  @Nullable KnownRound previous;
  boolean hasOthers;
  boolean superseded;
  boolean hasRival;

  /** Takes a way to share each text with the other rounds, which mostly repeat it. */
  KnownRound(ReserveRecord record, RoundDay written, UnaryOperator<String> shared) {
    origin = record.origin;
    this.written = written;
    day = written.in(null);
    pens = record.fault == null ? record.pens() : "";
    animals = List.copyOf(record.animals.stream().map(shared).toList());
    rowNames = List.copyOf(record.rowNames.stream().map(shared).toList());
    columnNames = List.copyOf(record.columnNames.stream().map(shared).toList());
    Matcher counted = NUMBER_OR_TIME.matcher(record.round);
    number = counted.find() ? Integer.parseInt(counted.group().replace(":", "")) : 0;
    size = record.size;
    furthest = record.extent();
    perRow = record.perRow.isEmpty() ? null : new Quota(shared.apply(record.perRow), rowNames);
    perColumn =
        record.perColumn.isEmpty() ? null : new Quota(shared.apply(record.perColumn), columnNames);
  }

  /** Takes over the size and the quotas that this round does not give. */
  void follow(KnownRound earlier) {
    size = size == null ? earlier.size : size;
    perRow = perRow == null ? earlier.perRow : perRow;
    perColumn = perColumn == null ? earlier.perColumn : perColumn;
    furthest =
        new GridSize(
            Math.max(furthest.rows(), earlier.furthest.rows()),
            Math.max(furthest.columns(), earlier.furthest.columns()));
  }

  /** Tells whether this is surely older than a round that is sorted after it. */
  boolean precedes(KnownRound later) {
    return Objects.equals(day, later.day)
        ? origin.file().equals(later.origin.file())
        : day != null && later.day != null;
  }
}
