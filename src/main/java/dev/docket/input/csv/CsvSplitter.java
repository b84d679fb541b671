package dev.docket.input.csv;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Commons CSV, set up to agree with {@link CsvScanner} on where each record ends. */
final class CsvSplitter {
  private static final Map<Character, CsvSplitter> KNOWN = new ConcurrentHashMap<>();

  private final CSVFormat strict;
  private final CSVFormat padded;

  private CsvSplitter(char separator) {
    this.strict = CSVFormat.DEFAULT.builder().setDelimiter(separator).get();
    this.padded = strict.builder().setIgnoreSurroundingSpaces(true).get();
  }

  static CsvSplitter of(char separator) {
    return KNOWN.computeIfAbsent(separator, CsvSplitter::new);
  }

  /** Parses records that the scanner found sound. */
  Iterator<CSVRecord> records(String text) {
    return parse(strict, text);
  }

  /** Parses one record; null if it is not sound. */
  String @Nullable [] split(String record) {
    try {
      Iterator<CSVRecord> records = parse(padded, record);
      String[] cells = records.hasNext() ? records.next().values() : new String[] {""};
      return records.hasNext() ? null : cells;
    } catch (UncheckedIOException e) {
      return null;
    }
  }

  /** The parser holds nothing but the text, so it needs no closing. */
  private static Iterator<CSVRecord> parse(CSVFormat format, String text) {
    try {
      return format.parse(new StringReader(text)).iterator();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
