package dev.docket.core;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * The first rows of one table, which an evaluator {@linkplain Evaluator#examine examines} before
 * any of them is judged. It may settle how a column is read, or ask.
 */
public interface Sample {
  /** Tells whether a column feeds the field. */
  boolean has(Field<?> field);

  /** Tells whether the field's best column has a name from the section {@code [FIELD section]}. */
  boolean isNamed(Field<?> field, String section);

  /** Returns the header of the field's best column. */
  String header(Field<?> field);

  /** Returns the unit that the job or the header gives the field's best column. */
  Optional<Unit> unit(Field<Quantity> field);

  /** Tells whether the job's {@code columns} chose the field's column. */
  boolean isMapped(Field<?> field);

  /** Tells whether the job maps the field to no column, which dismisses the questions about it. */
  boolean isDismissed(Field<?> field);

  /** Returns the text that the job gives an option, or else its default. */
  String option(Option option);

  /** Reads the rows as things stand. A cell that cannot be read leaves its field empty. */
  List<Case> cases();

  /** Settles the unit of the field's numbers that have none. */
  void assume(Field<Quantity> field, Unit unit);

  /** Returns the cells of the field's columns as they are typed, but for the blank ones. */
  List<String> texts(Field<?> field);

  /** Settles that each cell of the field is changed so before it is read. */
  void rewrite(Field<?> field, UnaryOperator<String> change);

  /**
   * Has runs of digits cut into rows by the job's {@code gridSize}, or asks if one may be square.
   */
  void cutRuns(Field<?> grid);

  /** Settles that the columns of one field hold another. */
  void readAs(Field<?> field, Field<?> other);

  /** Says that an unused column changes no verdict, even if it could be this field. */
  void ignore(Field<?> field);

  /**
   * Says that a field's absence decides verdicts. If it is absent, docket asks about the unused
   * columns that could hold it: those whose header has a word for it, and whose values fit it.
   *
   * @param telling the values that make a column a suspect whatever its header, unless that header
   *     shows it to be something else
   * @param dismissedBy the field that the job maps to no column, to say that none holds this one
   */
  <T> void lookFor(Field<T> field, Predicate<T> telling, Field<?> dismissedBy);

  /** Asks about the field's columns, which the question shows with some of their values. */
  void ask(Field<?> field, Message text, List<Question.Answer> answers);
}
