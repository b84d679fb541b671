package dev.docket.input.value;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * How one file writes what could be read two ways: {@code 03/04/2026} and {@code 1,234}.
 *
 * <p>What the job leaves open is settled by the file's first value that can be read only one way.
 * That value may lie in any block, so it is looked for in a pass of its own, made when a cell first
 * needs the answer. The answer is thus the same whichever thread asks.
 */
public final class Conventions {
  /** Reads the file again from its start, typing every record under the given conventions. */
  public interface Rereading {
    void readWith(Conventions conventions) throws IOException;
  }

  /** What a mark before the last three digits of a number means. */
  enum Mark {
    DECIMAL,
    THOUSANDS,
    UNKNOWN
  }

  private enum Question {
    DATE_ORDER,
    DECIMAL_MARK
  }

  private static final char NONE = 0;
  private static final char DAY = 'd';
  private static final char MONTH = 'm';

  private final @Nullable DateOrder givenOrder;
  private final char givenMark;
  private final @Nullable Rereading file;
  private final @Nullable Question sought;
  private volatile @Nullable Character firstPart;
  private volatile @Nullable Character firstMark;
  private char separator = NONE;

  /**
   * Starts with what the job says.
   *
   * @param file null if there is no file to look through
   */
  public Conventions(
      @Nullable DateOrder order, @Nullable Character decimalMark, @Nullable Rereading file) {
    this.givenOrder = order;
    this.givenMark = decimalMark == null ? NONE : decimalMark;
    this.file = file;
    this.sought = null;
  }

  private Conventions(Question sought) {
    this.givenOrder = null;
    this.givenMark = NONE;
    this.file = null;
    this.sought = sought;
  }

  /** Notes, before any cell is typed, that the file is delimited text. */
  public void separatedBy(char cellSeparator) {
    separator = cellSeparator;
  }

  /** Returns the order of day and month; null if nothing settles it. */
  public @Nullable DateOrder dateOrder(boolean dayFirstHeaders) {
    if (givenOrder != null) {
      return givenOrder;
    }
    Character known = firstPart;
    char first = known != null ? known : answer(Question.DATE_ORDER);
    return first == MONTH ? DateOrder.MDY : first == DAY || dayFirstHeaders ? DateOrder.DMY : null;
  }

  Mark meaningOf(char mark) {
    // JSON and workbooks hand over their own numbers with a point, whatever the job says.
    if (mark == '.' && separator == NONE) {
      return Mark.DECIMAL;
    }
    if (givenMark != NONE) {
      return mark == givenMark ? Mark.DECIMAL : Mark.THOUSANDS;
    }
    if (separator == (mark == ',' ? ';' : ',')) {
      return Mark.DECIMAL;
    }
    Character known = firstMark;
    char first = known != null ? known : answer(Question.DECIMAL_MARK);
    return first == mark || (first == NONE && mark == '.') ? Mark.DECIMAL : Mark.UNKNOWN;
  }

  /** Takes note of a date that can be read in one order only. */
  void saw(DateOrder order) {
    if (sought == Question.DATE_ORDER) {
      throw new Found(order == DateOrder.DMY ? DAY : MONTH);
    }
  }

  /** Takes note of a mark that can only be a decimal one. */
  void saw(char decimalMark) {
    if (sought == Question.DECIMAL_MARK && (decimalMark == ',' || separator != NONE)) {
      throw new Found(decimalMark);
    }
  }

  private synchronized char answer(Question question) {
    Character answer = question == Question.DATE_ORDER ? firstPart : firstMark;
    if (answer == null) {
      answer = search(question);
      if (question == Question.DATE_ORDER) {
        firstPart = answer;
      } else {
        firstMark = answer;
      }
    }
    return answer;
  }

  private char search(Question question) {
    try {
      if (file != null) {
        file.readWith(new Conventions(question));
      }
      return NONE;
    } catch (Found found) {
      return found.answer;
    } catch (IOException e) {
      // The main reading meets the same fault, and reports it.
      return NONE;
    }
  }

  /** Ends a search at the first value that answers it. */
  private static final class Found extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final char answer;

    Found(char answer) {
      super(null, null, false, false);
      this.answer = answer;
    }
  }
}
