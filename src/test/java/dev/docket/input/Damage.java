package dev.docket.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Damages random files. It works on texts that have one character for each byte. */
final class Damage {
  /** What means something to CSV or JSON, with quotes the likeliest. */
  private static final String NOISE = "\"\"\"\",;\t|\n\r{}[]:\\ 0x\0";

  /**
   * A damaged file.
   *
   * @param spared the records that were not touched, as {@link Seen} writes them
   */
  record Result(String text, List<String> spared) {
    byte[] bytes() {
      return text.getBytes(ISO_8859_1);
    }
  }

  private Damage() {}

  /** Damages about a fifth of the records of a {@linkplain RandomFile#plain plain} file. */
  static Result toSomeRecords(RandomFile file, Random random) {
    StringBuilder bytes = new StringBuilder();
    List<String> spared = new ArrayList<>();
    for (RandomFile.Piece piece : file.pieces) {
      String line = new String(piece.text().getBytes(file.charset), ISO_8859_1);
      // The file's first accent is spared, as it says what the encoding is.
      boolean hasFirstAccent = hasAccent(line) && !hasAccent(bytes);
      if (piece.isRecord() && !hasFirstAccent && random.nextInt(5) == 0) {
        String record = line.substring(0, line.length() - file.lineEnd.length());
        // The space keeps a stray return from joining the line's own end.
        line = edit(record, random) + " " + file.lineEnd;
      } else if (piece.isRecord()) {
        spared.add(RandomFile.breaksIn(bytes.toString()) + 1 + " " + piece.reading());
      }
      bytes.append(line);
    }
    return new Result(bytes.toString(), spared);
  }

  /** Overwrites up to eight bytes anywhere in a file, and then edits it twice. */
  static byte[] anywhere(RandomFile file, Random random) {
    byte[] bytes = file.bytes();
    for (int i = random.nextInt(8); i >= 0; i--) {
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
    }
    return edit(edit(new String(bytes, ISO_8859_1), random), random).getBytes(ISO_8859_1);
  }

  /** Cuts the end off, drops a few bytes, or inserts one. */
  private static String edit(String text, Random random) {
    if (text.isEmpty()) {
      return text;
    }
    int at = random.nextInt(text.length());
    String start = text.substring(0, at);
    return switch (random.nextInt(4)) {
      case 0 -> start;
      case 1 -> start + text.substring(Math.min(text.length(), at + 1 + random.nextInt(4)));
      default -> start + NOISE.charAt(random.nextInt(NOISE.length())) + text.substring(at);
    };
  }

  private static boolean hasAccent(CharSequence bytes) {
    return bytes.chars().anyMatch(c -> c > 127);
  }
}
