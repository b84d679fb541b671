package dev.docket.report;

import dev.docket.core.Language;
import dev.docket.core.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Tells a person at a terminal of rejections, as {@code file:line: reason}, in input order. */
public final class PrintedRejections implements Report {
  private final Language language;
  private final long most;
  private final boolean discreet;
  private final Consumer<String> lines;
  private long printed;

  /**
   * Gives the first {@code most} rejections to {@code lines}.
   *
   * @param discreet whether to name only the cause and the field, and no value
   */
  public PrintedRejections(Language language, long most, boolean discreet, Consumer<String> lines) {
    this.language = language;
    this.most = most;
    this.discreet = discreet;
    this.lines = lines;
  }

  @Override
  public Batch newBatch() {
    return new Batch() {
      private final List<Rejection> rejections = new ArrayList<>();

      @Override
      public void reject(Rejection rejection) {
        if (rejections.size() < most) {
          rejections.add(rejection);
        }
      }

      @Override
      public void commit() {
        for (int i = 0; i < rejections.size() && printed < most; i++, printed++) {
          Rejection rejection = rejections.get(i);
          String reason = discreet ? cause(rejection) : RejectedCsv.reason(rejection).in(language);
          lines.accept(Cells.printable(TextRows.place(rejection.origin()) + " " + reason));
        }
      }
    };
  }

  private String cause(Rejection rejection) {
    String code = rejection.reason().code();
    String cause =
        rejection
            .reason()
            .bundle()
            .find("rejection." + code)
            .map(heading -> heading.in(language))
            .orElse(code);
    return rejection.field().isEmpty() ? cause : cause + " (" + rejection.field() + ")";
  }
}
