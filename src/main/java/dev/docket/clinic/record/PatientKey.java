package dev.docket.clinic.record;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text that identifies a patient in the history: one part for each column of the job's {@code
 * patientKey}, without what may differ between two spellings of it.
 */
public final class PatientKey {
  /** The ASCII unit separator, which stands between the parts. */
  private static final String SEPARATOR = "\u001f";

  private static final int CPF_DIGITS = 11;
  private static final int CNS_DIGITS = 15;
  private static final Pattern CPF_OR_CNS =
      Pattern.compile("\\d{3}\\.?\\d{3}\\.?\\d{3}-?\\d{2}|\\d{3}( \\d{4}){3}");
  private static final Pattern SHORT_CPF = Pattern.compile("[\\d.]{1,10}-\\d{2}");
  private static final Pattern PUNCTUATION = Pattern.compile("\\D");
  private static final Pattern CPF_COLUMN = Pattern.compile("(?i)(?<![a-z])cpf(?![a-z])");

  /** What a spreadsheet makes of a long number. A plain {@code 1E5} may be a real chart number. */
  private static final Pattern MANGLED = Pattern.compile("\\d([.,]\\d+[Ee]\\+?|[Ee]\\+)\\d+");

  private PatientKey() {}

  /** Joins parts that are already {@link #plain}. */
  public static String of(List<String> parts) {
    return parts.size() == 1 ? parts.get(0) : String.join(SEPARATOR, parts);
  }

  /**
   * Returns the key that some texts make.
   *
   * @param holdingCpf the columns that hold a CPF, though their names do not say so
   */
  public static String spelt(List<String> columns, List<String> typed, BitSet holdingCpf) {
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < typed.size(); i++) {
      String part = plain(typed.get(i));
      parts.add(holdingCpf.get(i) || isCpfColumn(columns.get(i)) ? padded(part) : part);
    }
    return of(parts);
  }

  /** Returns what may be the cells of a line that could not be parsed, each of them plain. */
  public static List<String> cellsOf(String line) {
    return Stream.of(line.split("[,;:|\t\"]", -1)).map(PatientKey::plain).toList();
  }

  public static List<String> parts(String key) {
    return List.of(key.split(SEPARATOR, -1));
  }

  /** Returns a key for a person to read. */
  public static String shown(String key) {
    return key.replace(SEPARATOR, " / ");
  }

  public static boolean isCpfColumn(String column) {
    return CPF_COLUMN.matcher(column).find();
  }

  /** Drops the punctuation of a CPF or CNS, and the {@code .0} that a program gave a number. */
  public static String plain(String typed) {
    if (isDigits(typed)) {
      return typed;
    }
    String part = Normalizer.normalize(typed.strip(), Normalizer.Form.NFC).replace(SEPARATOR, " ");
    if (part.endsWith(".0") && isDigits(part.substring(0, part.length() - 2))) {
      return part.substring(0, part.length() - 2);
    }
    return CPF_OR_CNS.matcher(part).matches() ? PUNCTUATION.matcher(part).replaceAll("") : part;
  }

  /** Gives a plain CPF back its leading zeros, if its check digits hold with them. */
  public static String padded(String plain) {
    if (plain.length() >= CPF_DIGITS && isDigits(plain)) {
      return plain;
    }
    String digits =
        SHORT_CPF.matcher(plain).matches() ? PUNCTUATION.matcher(plain).replaceAll("") : plain;
    if (!isDigits(digits) || digits.length() >= CPF_DIGITS) {
      return plain;
    }
    String whole = "0".repeat(CPF_DIGITS - digits.length()) + digits;
    return isCpf(whole) ? whole : plain;
  }

  /** Tells whether a plain text is eleven digits, of which the last two check the others. */
  public static boolean isCpf(String plain) {
    return plain.length() == CPF_DIGITS && isDigits(plain) && checks(plain, 9) && checks(plain, 10);
  }

  /** Tells whether a plain text has the form of a CNS, the number of the national health card. */
  public static boolean isCns(String plain) {
    return plain.length() == CNS_DIGITS && isDigits(plain);
  }

  /** Tells whether a plain text is a CPF or CNS of one repeated digit. */
  public static boolean isPlaceholder(String plain) {
    return (plain.length() == CPF_DIGITS || plain.length() == CNS_DIGITS)
        && plain.regionMatches(0, plain, 1, plain.length() - 1)
        && isDigits(plain);
  }

  /** Tells whether a spreadsheet has cut a long number short, as in {@code 7,00001E+14}. */
  public static boolean isMangled(String plain) {
    return !isDigits(plain) && MANGLED.matcher(plain).matches();
  }

  private static boolean checks(String cpf, int checkDigitAt) {
    int sum = 0;
    for (int i = 0; i < checkDigitAt; i++) {
      sum += (cpf.charAt(i) - '0') * (checkDigitAt + 1 - i);
    }
    return sum * 10 % 11 % 10 == cpf.charAt(checkDigitAt) - '0';
  }

  private static boolean isDigits(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return false;
      }
    }
    return !text.isEmpty();
  }
}
