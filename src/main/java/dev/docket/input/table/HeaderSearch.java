package dev.docket.input.table;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Message;
import dev.docket.input.rows.Limits;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.TableReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the header among the first lines of a table: the best guess before the first record. It
 * only previews the lines, so the reader can still be used from its start.
 */
final class HeaderSearch<G extends HeaderSearch.Guess> {
  /** A row, taken for the header. */
  interface Guess {
    /** Returns the row, which is the lower one in a header of two rows. */
    Row row();

    /** Returns how much it looks like a header. Of two that are equal, the first wins. */
    long worth();

    /** Tells whether a later line is a record under it, which ends the search. */
    boolean isProvedBy(Row line);
  }

  /** Takes a row for the header. */
  interface Guesser<G> {
    /**
     * Returns the guess; null if the row cannot be a header.
     *
     * @param above the row just above it, cut by the same separator; null if there is none
     */
    @Nullable G guess(Row row, @Nullable Row above);
  }

  /** How many lines, not counting empty ones, and how many cells with a text are searched. */
  private static final int LINES = 200;

  private static final int CELLS = 30_000;

  private static final int LONGEST_TITLE = 30_000;

  /** The lines that were searched, and those before them that the job says to pass over. */
  final List<Row> lines = new ArrayList<>();

  final List<Row> passedOver = new ArrayList<>();

  @Nullable G best;

  /** The limit that a line ran into, which may be why no header was found. */
  @Nullable Message limit;

  private final List<Row> rows = new ArrayList<>();
  private long cells;

  /** Searches. A job that gives the header's line leaves only its separator to be found. */
  HeaderSearch(TableReader reader, @Nullable Integer headerLine, Guesser<G> guesser)
      throws IOException {
    Row line = reader.preview();
    for (;
        headerLine != null && line != null && line.line() < headerLine;
        line = reader.preview()) {
      reader.next();
      if (passedOver.size() < LINES && line.text().length() < LONGEST_TITLE) {
        passedOver.add(line);
      }
    }
    for (; line != null; line = hasRoom() ? reader.preview() : null) {
      lines.add(line);
      if (isProvedBy(line)) {
        return;
      } else if (headerLine == null || lines.size() == 1) {
        offer(reader.readings(line), guesser);
      } else {
        cells += line.cells().length;
      }
    }
    limit = reader.fault() != null ? reader.fault() : limit;
  }

  private boolean hasRoom() {
    return lines.size() < LINES && cells < CELLS;
  }

  private boolean isProvedBy(Row line) {
    return best != null
        && line.line() > best.row().lastLine()
        && best.isProvedBy(line.splitBy(best.row().separator()));
  }

  private void offer(List<Row> readings, Guesser<G> guesser) {
    for (Row row : readings) {
      Message fault = row.fault();
      if (fault != null && fault.code().equals(Limits.tooManyColumns().code())) {
        limit = fault;
        continue;
      }
      G guess = guesser.guess(row, above(row));
      if (guess != null && (best == null || guess.worth() > best.worth())) {
        best = guess;
      }
      rows.add(row);
      cells += TableRows.countFilled(row.cells());
    }
  }

  private @Nullable Row above(Row row) {
    for (Row earlier : rows) {
      if (earlier.lastLine() == row.line() - 1 && earlier.separator() == row.separator()) {
        return earlier;
      }
    }
    return null;
  }

  /** Returns those of some lines that lie between two numbers, cut as the best guess is. */
  List<Row> between(List<Row> some, long after, long before) {
    return some.stream()
        .filter(line -> line.line() > after && line.line() < before)
        .map(line -> line.splitBy(requireNonNull(best).row().separator()))
        .toList();
  }
}
