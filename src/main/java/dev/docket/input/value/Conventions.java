package dev.docket.input.value;

import dev.docket.input.value.FileConventions.Question;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers the open questions of {@link FileConventions} by reading the file again. */
public final class Conventions {
  /** Reads the file again from its start, typing every record under the given conventions. */
  public interface Rereading {
    void readWith(Conventions conventions) throws IOException;
  }

  private final @Nullable Rereading file;
  private volatile FileConventions known;
  private @Nullable Question sought;

  public Conventions(
      @Nullable DateOrder order, @Nullable Character decimalMark, @Nullable Rereading file) {
    this.known = FileConventions.NONE.withDateOrder(order).withDecimalMark(decimalMark);
    this.file = file;
  }

  public synchronized void separatedBy(char separator) {
    known = known.separatedBy(separator);
  }

  public FileConventions known() {
    return known;
  }

  public boolean isSearching() {
    return sought != null;
  }

  public synchronized void offer(Function<Question, Optional<FileConventions>> row) {
    if (sought != null && known.isOpen(sought)) {
      known = row.apply(sought).orElse(known);
    }
  }

  public synchronized FileConventions settle(Question question) {
    if (known.isOpen(question) && file != null && sought == null) {
      Conventions search = new Conventions(null, null, null);
      search.sought = question;
      try {
        file.readWith(search);
      } catch (IOException e) {
        // The main reading meets the same fault, and reports it.
      }
      known = known.withAnswersOf(search.known);
    }
    if (sought != null) {
      return known.closed();
    }
    known = known.isOpen(question) ? known.withoutAnswer(question) : known;
    return known;
  }
}
