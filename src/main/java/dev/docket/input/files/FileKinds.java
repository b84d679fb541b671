package dev.docket.input.files;

import java.util.List;
import java.util.Locale;

/** What a file's name promises. Its content decides how it is read. */
public final class FileKinds {
  private static final List<String> CASES =
      List.of(
          "csv", "tsv", "psv", "tab", "json", "jsonl", "ndjson", "xlsx", "xlsm", "xls", "xlsb",
          "ods");

  /** These are as often notes as data, so they are read only if their content is recognised. */
  private static final List<String> MAYBE_CASES = List.of("", "txt", "in", "dat", "sav");

  private FileKinds() {}

  /** Returns the extension in lower case, the one before {@code .gz} if that is the last. */
  public static String extension(String name) {
    String lower = name.substring(name.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    String inner = lower.endsWith(".gz") ? lower.substring(0, lower.length() - 3) : lower;
    return inner.lastIndexOf('.') < 0 ? "" : inner.substring(inner.lastIndexOf('.') + 1);
  }

  static boolean holdsCases(String name) {
    return CASES.contains(extension(name));
  }

  static boolean mayHoldCases(String name) {
    return holdsCases(name) || MAYBE_CASES.contains(extension(name));
  }
}
