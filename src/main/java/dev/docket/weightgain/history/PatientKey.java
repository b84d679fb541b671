package dev.docket.weightgain.history;

import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.weightgain.BadValueException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The text that identifies a patient in the history, made from the job's key columns. */
final class PatientKey {
  private static final Pattern CPF_OR_CNS =
      Pattern.compile("\\d{3}\\.?\\d{3}\\.?\\d{3}-?\\d{2}|\\d{3}( \\d{4}){3}");
  private static final Pattern PUNCTUATION = Pattern.compile("\\D");

  /** What a spreadsheet makes of a long number. A plain {@code 1E5} may be a real chart number. */
  private static final Pattern MANGLED = Pattern.compile("\\d([.,]\\d+[Ee]\\+?|[Ee]\\+)\\d+");

  private PatientKey() {}

  static String of(Case subject, Carried carried) throws BadValueException {
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < carried.key().size(); i++) {
      String part = carried.keyOf(subject, i).strip();
      if (part.isEmpty()) {
        throw new BadValueException(Text.HISTORY, "missing-key", carried.key().get(i), part);
      }
      if (MANGLED.matcher(part).matches()) {
        throw new BadValueException(Text.HISTORY, "mangled-key", carried.key().get(i), part);
      }
      parts.add(part);
    }
    return of(parts);
  }

  static String of(List<String> parts) {
    List<String> plain = new ArrayList<>();
    for (String part : parts) {
      plain.add(plain(part));
    }
    return Joined.of(plain);
  }

  /** Returns one column's text without what may differ between two spellings of it. */
  static String plain(String typed) {
    String part = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
    return CPF_OR_CNS.matcher(part).matches() ? PUNCTUATION.matcher(part).replaceAll("") : part;
  }

  static String shown(String key) {
    return String.join(" / ", Joined.split(key));
  }
}
