package dev.docket.classic;

import dev.docket.core.Decimal;
import dev.docket.weightgain.BmiClass;
import dev.docket.weightgain.ContestTable;
import dev.docket.weightgain.Interval;
import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;

/**
 * "Cegonha", by Antonio Cesar de Barros Munari, from the second phase of Interfatecs 2014.
 *
 * <p>The statement demands {@code float} arithmetic, so a patient on a boundary may get another
 * verdict here than from the exact {@code weight-gain} evaluator. Only the table is shared.
 */
final class Cegonha {
  private static final Pattern NUMBER =
      Pattern.compile("\\+?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

  private Cegonha() {}

  static void run(ContestInput words, Writer out) throws BadInput, IOException {
    long patients = words.nextCount("o número de gestantes");
    for (long patient = 1; patient <= patients; patient++) {
      float height = positive(words, "a altura", patient);
      float before = positive(words, "o peso anterior", patient);
      float now = positive(words, "o peso atual", patient);
      out.write("GANHO " + answer(before / (height * height), now - before) + "\n");
    }
    if (words.hasNext()) {
      String wanted = "o fim da entrada após " + patients + " gestante(s)";
      throw words.unexpected(wanted, words.next(wanted));
    }
  }

  private static float positive(ContestInput words, String measure, long patient)
      throws BadInput, IOException {
    String wanted = measure + " da gestante " + patient + " (número positivo, com ponto decimal)";
    String word = words.next(wanted);
    float value = NUMBER.matcher(word).matches() ? Float.parseFloat(word) : 0;
    if (value == 0 || Float.isInfinite(value)) {
      throw words.unexpected(wanted, word);
    }
    return value;
  }

  private static String answer(float bmi, float gain) {
    BmiClass found = BmiClass.UNDERWEIGHT;
    for (BmiClass next : BmiClass.values()) {
      found = bmi >= toFloat(next.lowestBmi()) ? next : found;
    }
    Interval range = ContestTable.rangeOf(found);
    if (gain < toFloat(range.min())) {
      return "INSUFICIENTE";
    }
    return gain > toFloat(range.max()) ? "EXAGERADO" : "NORMAL";
  }

  private static float toFloat(Decimal value) {
    return (float) value.toDouble();
  }
}
