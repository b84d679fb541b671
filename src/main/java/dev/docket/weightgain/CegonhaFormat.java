package dev.docket.weightgain;

import dev.docket.core.Case;
import dev.docket.core.Decimal;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Quantity;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.TextFormat;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.LineNumberReader;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The contest's input: a count, then that many lines of height, weight before and weight now. */
final class CegonhaFormat implements TextFormat {
  private static final int LONGEST_LINE = 1000;
  private static final int LONGEST_NUMBER = 40;
  private static final int LONGEST_COUNT = 9;

  @Override
  public String name() {
    return "cegonha";
  }

  @Override
  public boolean recognises(List<String> firstLines) {
    boolean counted = false;
    for (String line : firstLines) {
      List<String> words = words(line);
      if (!counted && !words.isEmpty()) {
        if (count(words) < 0) {
          return false;
        }
        counted = true;
      } else if (measures(words).size() == Fields.REQUIRED.size() && line.indexOf('.') >= 0) {
        // The decimal point tells a patient from a row of a grid.
        return true;
      }
    }
    return false;
  }

  @Override
  public void read(String file, BufferedReader text, Records out) throws IOException {
    Origin countedAt = null;
    int promised = 0;
    int found = 0;
    LineNumberReader lines = new LineNumberReader(text);
    for (long number = 1; ; number++) {
      String line = nextLine(lines);
      if (line == null) {
        break;
      }
      Origin origin = new Origin(file, number);
      List<String> words = words(line);
      if (words.isEmpty()) {
        continue;
      }
      if (countedAt == null) {
        countedAt = origin;
        promised = count(words);
      } else {
        found++;
        patient(origin, Integer.toString(found), line, out);
      }
    }
    if (countedAt != null && found != promised) {
      Message reason = GainMessages.get("wrong-count", promised, found);
      out.reject(new Rejection(countedAt, "", "", Integer.toString(promised), reason, ""));
    }
  }

  private static void patient(Origin origin, String id, String line, Records out) {
    List<Decimal> measures = line.length() > LONGEST_LINE ? List.of() : measures(words(line));
    if (measures.size() != Fields.REQUIRED.size()) {
      out.reject(new Rejection(origin, id, "", "", GainMessages.get("not-three-numbers"), line));
      return;
    }
    out.add(
        Case.blank(WeightGainEvaluator.DECLARATION, origin, id)
            .with(Fields.HEIGHT, new Quantity(measures.get(0), Fields.METRE))
            .with(Fields.PRE_WEIGHT, new Quantity(measures.get(1), Fields.KILOGRAM))
            .with(Fields.WEIGHT, new Quantity(measures.get(2), Fields.KILOGRAM)));
  }

  /** Reads a line, but keeps only enough of an overlong one to show that it is. */
  private static @Nullable String nextLine(LineNumberReader lines) throws IOException {
    int c = lines.read();
    if (c < 0) {
      return null;
    }
    StringBuilder line = new StringBuilder();
    for (; c >= 0 && c != '\n'; c = lines.read()) {
      if (line.length() <= LONGEST_LINE) {
        line.append((char) c);
      }
    }
    return line.toString();
  }

  private static List<String> words(String line) {
    return List.of(StringUtils.split(line, " \t\n\r\f"));
  }

  /** Returns the count that a line holds alone; else -1. */
  private static int count(List<String> words) {
    return words.size() == 1 && isDigits(words.get(0), LONGEST_COUNT)
        ? Integer.parseInt(words.get(0))
        : -1;
  }

  /** Returns the words as numbers; none if any of them is not a number. */
  private static List<Decimal> measures(List<String> words) {
    List<Decimal> numbers = new ArrayList<>();
    for (String word : words) {
      if (word.indexOf('.') != word.lastIndexOf('.')
          || !isDigits(word.replace(".", ""), LONGEST_NUMBER)) {
        return List.of();
      }
      numbers.add(Decimal.parse(word));
    }
    return numbers;
  }

  private static boolean isDigits(String word, int most) {
    return !word.isEmpty()
        && word.length() <= most
        && word.chars().allMatch(c -> c >= '0' && c <= '9');
  }
}
