package dev.docket.report.crates;

import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Decimal;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Judge;
import dev.docket.core.Layout;
import dev.docket.core.Listing;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.core.Origin;
import dev.docket.core.Outcome;
import dev.docket.core.Rejection;
import dev.docket.core.Severity;
import dev.docket.core.Verdict;
import dev.docket.core.VerdictKind;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A small evaluator that has no view: it weighs crates against a limit. */
public final class Crates implements Evaluator {
  public static final Messages WORDS = Messages.of(Crates.class);

  private static final Field<Decimal> KG = Field.decimal("kg");
  private static final Field<String> NOTE = Field.text("note");
  private static final Option LIMIT = Option.of("limit", Option.Type.INTEGER, "100");
  private static final VerdictKind LIGHT = new VerdictKind("light", Severity.FINE);
  private static final VerdictKind HEAVY = new VerdictKind("heavy", Severity.ATTENTION);
  private static final Declaration DECLARATION =
      new Declaration(
          "crates",
          WORDS,
          List.of(KG),
          List.of(NOTE),
          List.of(LIMIT),
          List.of(LIGHT, HEAVY),
          List.of("empty"));
  private static final Layout LAYOUT = new Layout(DECLARATION);

  public static Case crate(long line, String id, String kg, String note, String... carried) {
    Object[] values = {Decimal.parse(kg), note};
    return new Case(LAYOUT, new Origin("yard.csv", line), id, values, List.of(carried));
  }

  public static Case crate(long line, long kg) {
    return crate(line, "c" + line, Long.toString(kg), "");
  }

  public static Rejection rejection(long line, String code, String value) {
    return new Rejection(
        new Origin("yard.csv", line), "r" + line, "kg", value, WORDS.get(code, value), "RAW-LINE");
  }

  /** Returns a listing of crates to reweigh, of which those past the second can wait. */
  public static Listing reweigh(int rows) {
    record Entry(int number) implements Listing.Row {
      @Override
      public Object cell(int column) {
        return column == 0 ? (number <= 2 ? "today" : "some-day") : "c" + number;
      }

      @Override
      public Severity severity() {
        return number <= 2 ? Severity.SERIOUS : Severity.FINE;
      }
    }
    return new Listing() {
      @Override
      public String name() {
        return "reweigh";
      }

      @Override
      public Messages messages() {
        return WORDS;
      }

      @Override
      public List<Column> columns() {
        return List.of(new Column("when", Column.Type.WORD), new Column("id", Column.Type.TEXT));
      }

      @Override
      public void forEach(Consumer<Row> action) {
        IntStream.rangeClosed(1, rows).mapToObj(Entry::new).forEach(action);
      }
    };
  }

  @Override
  public Declaration declaration() {
    return DECLARATION;
  }

  @Override
  public Judge configure(Options options) {
    Decimal limit = Decimal.of(options.integer(LIMIT));
    return new Judge() {
      @Override
      public List<Column> columns() {
        return List.of(
            new Column("kg", Column.Type.DECIMAL),
            new Column("weighed", Column.Type.DATE),
            new Column("note", Column.Type.TEXT));
      }

      @Override
      public Outcome evaluate(Case subject) {
        Decimal kg = subject.get(KG);
        Decimal over = kg.minus(limit);
        Object[] cells = {kg, LocalDate.of(2026, 3, 9), subject.find(NOTE)};
        List<Message> warnings = kg.signum() == 0 ? List.of(WORDS.get("empty")) : List.of();
        return new Verdict(
            over.signum() > 0 ? HEAVY : LIGHT, cells, warnings, Math.max(0, over.toDouble()), over);
      }

      @Override
      public Optional<Message> describe(Verdict verdict) {
        return verdict.kind().equals(HEAVY)
            ? Optional.of(WORDS.get("over", verdict.detail(Decimal.class)))
            : Optional.empty();
      }

      @Override
      public List<Message> method() {
        return List.of(WORDS.get("method", limit));
      }
    };
  }
}
