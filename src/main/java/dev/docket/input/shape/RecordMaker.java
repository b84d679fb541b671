package dev.docket.input.shape;

import dev.docket.core.Message;
import dev.docket.core.Question;
import dev.docket.core.Records;
import dev.docket.input.bind.Header;
import java.util.List;

/** Makes records of the rows under one header. Threads share it, unless its shape joins rows. */
public interface RecordMaker {
  /** Gives a row's records to {@code out}. */
  void read(TableRow row, Records out);

  /** Returns the bound headers that say, in the reports, which column feeds which field. */
  default List<Header> headers() {
    return List.of();
  }

  /** Returns why the table cannot be read; empty if it can. */
  default List<Message> refusal() {
    return headers().stream().flatMap(header -> header.refusal().stream()).toList();
  }

  /**
   * Returns what the table's first rows leave open, besides what its {@link #headers} ask. It is
   * called once, before any row is read.
   */
  default List<Question> questions(List<String[]> firstRows) {
    return List.of();
  }

  /** Returns what deserves a look, besides what its {@link #headers} remark on. */
  default List<Message> remarks() {
    return List.of();
  }
}
