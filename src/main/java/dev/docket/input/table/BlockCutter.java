package dev.docket.input.table;

import static java.util.Objects.requireNonNull;

import dev.docket.core.Block;
import dev.docket.core.Question;
import dev.docket.core.Records;
import dev.docket.input.rows.Row;
import dev.docket.input.rows.RowReader;
import dev.docket.input.shape.FragmentBlock;
import dev.docket.input.shape.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the rows of any format into blocks, which are parsed on other threads. A table's first
 * blocks are held back until their rows have settled its {@link Reading}.
 */
final class BlockCutter implements Scan.RowSink {
  /** Reads some rows that are already cut into cells. Any thread may ask. */
  interface RowParser {
    void read(List<Row> rows, Records out);

    /**
     * Works out from the first rows how all are to be read, and returns what they leave open.
     *
     * @param isWhole whether the table has no other rows
     */
    List<Question> settle(List<Row> first, boolean isWhole);
  }

  private record RowBlock(List<Row> rows, RowReader reader, RowParser parser, long size)
      implements Block {
    @Override
    public void parse(Records out) {
      reader.splitAll(rows);
      parser.read(rows, out);
    }
  }

  private final RowReader reader;
  private final Scan scan;
  private final ParsedBlocks parsed;
  private @Nullable RowParser parser;
  private @Nullable Shape shape;
  private List<Row> rows = new ArrayList<>();
  private long lastCut;

  /** The table's rows so far, and what is held back for them; null once its reading is settled. */
  private @Nullable List<Row> first;

  private final List<Runnable> held = new ArrayList<>();
  private long tableStart;

  BlockCutter(RowReader reader, Scan scan) {
    this.reader = reader;
    this.scan = scan;
    this.parsed = new ParsedBlocks(scan);
  }

  /** Says how the rows from here on are read, and their shape unless each is one record. */
  void readBy(RowParser nextParser, @Nullable Shape nextShape) {
    settle(true);
    parser = nextParser;
    shape = nextShape;
    first = scan.pass instanceof ClueSearch ? null : new ArrayList<>();
    tableStart = lastCut;
  }

  @Override
  public void add(Row row) {
    rows.add(row);
    if (first != null) {
      first.add(row);
      if (first.size() == FirstRows.MOST
          || reader.bytesRead() - tableStart >= FirstRows.MOST_BYTES) {
        settle(false);
      }
    }
    if (reader.bytesRead() - lastCut >= scan.setup.blockBytes()) {
      cut();
    }
  }

  /** Gives out, in its place among the rows, what became of a row that is not to be parsed. */
  void insert(Consumer<Records> outcome) {
    cut();
    give(
        () -> {
          outcome.accept(parsed);
          parsed.flush();
        });
  }

  /** Hands over the last rows, and the records that shapes were still joining. */
  @Override
  public void end(boolean whole) {
    settle(true);
    for (Shape joining : scan.notes.isUnanswered() ? List.<Shape>of() : scan.shapes) {
      joining.end(whole && !scan.hasLostRow(), parsed);
    }
    parsed.flush();
  }

  private void settle(boolean isWhole) {
    cut();
    if (first != null && !first.isEmpty()) {
      reader.splitAll(first);
      List<Question> open = requireNonNull(parser).settle(first, isWhole);
      if (!open.isEmpty()) {
        scan.notes.ask(open);
      }
    }
    first = null;
    held.forEach(this::give);
    held.clear();
  }

  private void give(Runnable step) {
    if (first != null && !first.isEmpty()) {
      held.add(step);
    } else if (!scan.notes.isUnanswered()) {
      step.run();
    }
  }

  private void cut() {
    if (rows.isEmpty()) {
      return;
    }
    Block block = new RowBlock(rows, reader, requireNonNull(parser), reader.bytesRead() - lastCut);
    rows = new ArrayList<>(rows.size());
    lastCut = reader.bytesRead();
    if (shape != null && shape.joinsRows()) {
      insert(block::parse);
    } else {
      Block marked = shape != null && shape.makesFragments() ? new FragmentBlock(block) : block;
      give(() -> scan.give(marked));
    }
  }
}
