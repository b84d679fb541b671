package dev.docket.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * Random records in a random dialect, with what each line must read as. It is written from the
 * values, by rules of its own, so it shares nothing with the readers.
 */
final class RandomFile {
  enum Format {
    CSV,
    JSON_LINES,
    JSON_ARRAY
  }

  private static final List<String> WORDS =
      List.of(
          "João",
          "D’Ávila",
          "CONCEIÇÃO",
          "a,b",
          "c;d",
          "e|f",
          "g\th",
          "5'4\"",
          "\"hi\"",
          "x\\y",
          "{k}",
          "[z]",
          "#1",
          "total");

  final String name;
  final Charset charset;
  final String lineEnd;

  /**
   * A record, or a line that is none.
   *
   * @param reading the record as {@link Seen} writes it, less its line number; empty if it is none
   */
  record Piece(String text, String reading) {
    boolean isRecord() {
      return !reading.isEmpty();
    }
  }

  final List<Piece> pieces = new ArrayList<>();

  private final Random random;
  private final Format format;
  private final boolean breaksInText;
  private final String separator;
  private final boolean decimalComma;
  private final boolean quoteAll;
  private final String padding;
  private final String datePattern;
  private final List<Integer> order = new ArrayList<>(List.of(0, 1, 2, 3, 4));
  private final List<String> names;

  /** Makes a file in any dialect and encoding, whose texts may have line breaks. */
  static RandomFile any(Random random, Format format) {
    return new RandomFile(random, format, false);
  }

  /** Makes a file with one line for each record, in an encoding that has ASCII's bytes. */
  static RandomFile plain(Random random, Format format) {
    return new RandomFile(random, format, true);
  }

  private RandomFile(Random random, Format format, boolean plain) {
    this.random = random;
    this.format = format;
    breaksInText = !plain;
    name = format == Format.CSV ? "f.csv" : format == Format.JSON_LINES ? "f.jsonl" : "f.json";
    charset =
        Charset.forName(
            plain
                ? pick("UTF-8", "windows-1252")
                : pick("UTF-8", "windows-1252", "UTF-16LE", "UTF-16BE"));
    lineEnd = pick("\n", "\r\n", "\r");
    separator = pick(",", ";", "\t", "|");
    decimalComma = random.nextBoolean();
    quoteAll = random.nextInt(4) == 0;
    padding = pick("", "", " ", "\u00A0");
    datePattern = plain ? "uuuu-MM-dd" : pick("uuuu-MM-dd", "dd/MM/uuuu", "M/d/uuuu", "dd.MM.uuuu");
    names =
        List.of(
            pick("id", "Prontuário", "PATIENT_ID"),
            pick("height", "Altura", "ESTATURA"),
            pick("weight", "Peso atual", "peso"),
            pick("lmp", "DUM"),
            pick("note", "Note"));
    Collections.shuffle(order, random);

    boolean marked =
        charset.name().startsWith("UTF-16") || (charset.equals(UTF_8) && random.nextBoolean());
    add(marked ? "\uFEFF" : "", "");
    start();
    int count = 3 + random.nextInt(25);
    for (int i = 1; i <= count; i++) {
      record(i, i == count);
    }
    add(format == Format.JSON_ARRAY ? "]" : "", "");
  }

  private void start() {
    if (format == Format.JSON_ARRAY) {
      add("[" + lineEnd, "");
    } else if (format == Format.CSV) {
      add(random.nextInt(5) == 0 ? "sep=" + separator + lineEnd : "", "");
      for (int i = random.nextInt(3) * random.nextInt(14); i > 0; i--) {
        add(
            pick("Relatório", "", "Peso;Todos", "Gerado em,25/12/2026", "UBS \"Norte", ";;;")
                + lineEnd,
            "");
      }
      add(row(names), "");
    }
  }

  private void record(int number, boolean last) {
    String id = pick("00", "P-", "1E") + number;
    String height = BigDecimal.valueOf(140 + random.nextInt(50), 2).toString();
    String weight = BigDecimal.valueOf(400 + random.nextInt(900), 1).toString();
    // The last date is past the 12th, which settles the order of them all.
    LocalDate date = LocalDate.of(2026, 1 + random.nextInt(12), last ? 25 : 1 + random.nextInt(28));
    String note =
        "n"
            + pick("", " ", breaksInText ? "\nand " : " ", breaksInText ? "\r\n\r\n" : "")
            + WORDS.get(random.nextInt(WORDS.size()));
    boolean noted = random.nextBoolean();
    List<String> cells =
        List.of(
            id,
            decimalComma ? height.replace('.', ',') : height,
            decimalComma ? weight.replace('.', ',') : weight,
            date.format(DateTimeFormatter.ofPattern(datePattern, Locale.ROOT)),
            noted ? note : pick("", "-", "NA"));
    String reading =
        String.join(" ", id, height, weight, date.toString()) + (noted ? " " + note : "");
    if (format == Format.CSV) {
      add(row(cells), reading);
      add(random.nextInt(8) == 0 ? pick("", separator.repeat(4)) + lineEnd : "", "");
    } else {
      add(object(cells) + (format == Format.JSON_ARRAY && !last ? "," : "") + lineEnd, reading);
    }
  }

  private String row(List<String> cells) {
    StringJoiner row = new StringJoiner(separator, "", lineEnd);
    for (int column : order) {
      String cell = padding + cells.get(column) + padding;
      boolean quoted =
          quoteAll || cell.contains(separator) || cell.contains("\"") || cell.contains("\n");
      row.add(quoted ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
    }
    return row.toString();
  }

  private String object(List<String> cells) {
    StringJoiner object = new StringJoiner(",", "{", "}");
    for (int column : order) {
      String text =
          cells
              .get(column)
              .replace("\\", "\\\\")
              .replace("\"", "\\\"")
              .replace("\n", "\\n")
              .replace("\r", "\\r")
              .replace("\t", "\\t");
      boolean number = !decimalComma && (column == 1 || column == 2);
      object.add('"' + names.get(column) + "\":" + (number ? text : '"' + text + '"'));
    }
    return object.toString();
  }

  private void add(String piece, String reading) {
    if (!piece.isEmpty()) {
      pieces.add(new Piece(piece, reading));
    }
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  String text() {
    return pieces.stream().map(Piece::text).collect(Collectors.joining());
  }

  byte[] bytes() {
    return text().getBytes(charset);
  }

  /** Returns the records as {@link Seen} writes them. */
  List<String> records() {
    List<String> records = new ArrayList<>();
    int line = 1;
    for (Piece piece : pieces) {
      if (piece.isRecord()) {
        records.add(line + " " + piece.reading());
      }
      line += breaksIn(piece.text());
    }
    return records;
  }

  static int breaksIn(String text) {
    return text.split("\r\n|\r|\n", -1).length - 1;
  }
}
