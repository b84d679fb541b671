package dev.docket.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A file that passes one of the limits, or stays just within it.
 *
 * @param words what docket must say of it
 */
public record Oversized(String name, String words, Supplier<byte[]> content) {
  private static final int MEGABYTE = 1 << 20;
  private static final String HEADER = "id,height_m,pre_weight_kg,weight_kg\n";
  private static final String GOOD = "b,1.6,60,72\n";
  private static final String OBJECT =
      "{\"height_m\":1.6,\"pre_weight_kg\":60,\"weight_kg\":72,\"x\":%s}";
  private static final String GOOD_OBJECT = OBJECT.formatted(0);
  private static final String TOO_LARGE = "limit of 16 MB";
  private static final String TOO_WIDE = "limit of 10,000 columns";
  private static final String TOO_DEEP = "limit of 64 levels";

  public static List<Oversized> all() {
    return List.of(
        text("long-line.csv", TOO_LARGE, () -> HEADER + "x".repeat(40 * MEGABYTE) + "\n" + GOOD),
        text("no-breaks.csv", TOO_LARGE, () -> "x".repeat(40 * MEGABYTE)),
        text(
            "long-record.json",
            TOO_LARGE,
            () ->
                "["
                    + OBJECT.formatted("\"" + "x".repeat(40 * MEGABYTE) + "\"")
                    + ","
                    + GOOD_OBJECT
                    + "]"),
        text(
            "open-quote.csv",
            "a quote opens",
            () -> HEADER + "a,\"" + ("x".repeat(MEGABYTE) + "\n").repeat(40)),
        text("wide-header.csv", TOO_WIDE, () -> "c,".repeat(5_000_000) + HEADER),
        text("wide-line.csv", TOO_WIDE, () -> HEADER + "1,".repeat(5_000_000) + "\n" + GOOD),
        text(
            "wide.jsonl",
            TOO_WIDE,
            () ->
                IntStream.range(0, 500_000)
                        .mapToObj(i -> "\"k" + i + "\":1")
                        .collect(Collectors.joining(",", "{", "}\n"))
                    + GOOD_OBJECT),
        text("deep.json", TOO_DEEP, () -> "[".repeat(20 * MEGABYTE)),
        text("deep-objects.json", TOO_DEEP, () -> "{\"a\":".repeat(4 * MEGABYTE)),
        text(
            "long-number.csv",
            "limit of 40 characters",
            () -> HEADER + "a,1.6,60," + "7".repeat(10 * MEGABYTE) + "\n"),
        text(
            "long-number.json",
            "limit of 40 characters",
            () -> GOOD_OBJECT.replace("72", "7".repeat(10 * MEGABYTE))),
        text(
            "large-grid.csv",
            "the limit is 2,000",
            () -> "pens\n" + ("1".repeat(3000) + "/").repeat(2999) + "1".repeat(3000)),
        new Oversized(
            "packed.xlsx", "limit of 200 times", () -> Books.of("<row/>".repeat(8 * MEGABYTE))),
        new Oversized(
            "wide.xlsx", TOO_WIDE, () -> Books.of(Books.row(1, Books.number("1").repeat(12_000)))),
        text(
            "just-within.csv",
            "not a number",
            () ->
                HEADER
                    + ("a,1.6,60,"
                            + "€".repeat(5 * MEGABYTE)
                            + "\n"
                            + "a,1.6,60,"
                            + "x".repeat(15 * MEGABYTE)
                            + "€\n")
                        .repeat(3)),
        text(
            "just-within.jsonl",
            "not a number",
            () ->
                (GOOD_OBJECT.replace("72", "\"" + "x".repeat(15 * MEGABYTE) + "€\"") + "\n")
                    .repeat(4)),
        text(
            "just-within-wide.csv",
            "no header",
            () ->
                IntStream.range(0, 300)
                    .mapToObj(i -> ("c" + i + ",").repeat(9_000) + "\n")
                    .collect(Collectors.joining())));
  }

  private static Oversized text(String name, String words, Supplier<String> text) {
    return new Oversized(name, words, () -> text.get().getBytes(UTF_8));
  }

  /**
   * Checks the file in a 256 MB heap, and returns what docket said.
   *
   * @param docket the command that starts docket, given that heap
   */
  public Run check(List<String> docket, Path folder) throws IOException, InterruptedException {
    Path file = Files.write(folder.resolve(name), content.get());
    Path said = folder.resolve("said.log");
    List<String> command = new ArrayList<>(docket);
    command.addAll(List.of("check", file.toString()));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(said.toFile());
    builder.environment().put("JAVA_TOOL_OPTIONS", "-Xmx256m");
    long start = System.nanoTime();
    int status = builder.start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    Files.delete(file);
    return new Run(status, Files.readString(said), seconds);
  }

  /** How a check ended. */
  public record Run(int status, String said, double seconds) {}

  @Override
  public String toString() {
    return name;
  }
}
