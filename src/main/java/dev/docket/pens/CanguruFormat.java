package dev.docket.pens;

import dev.docket.core.Case;
import dev.docket.core.Layout;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.TextFormat;
import dev.docket.grid.Grid;
import dev.docket.grid.MarkedGrid;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.LineNumberReader;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The input file of the contest problem "Canguru": for each case, a line with its number and four
 * lines of four 0s and 1s. It goes by lines, so that a faulty case does not shift those after it.
 */
final class CanguruFormat implements TextFormat {
  private static final int SIDE = 4;
  private static final int LONGEST_LINE = 1000;
  private static final int NOT_A_ROW = -1;
  private static final Pattern UNSPACED_ROW = Pattern.compile("[01]{4}");

  private final Layout layout;

  CanguruFormat(Layout layout) {
    this.layout = layout;
  }

  @Override
  public String name() {
    return "canguru";
  }

  @Override
  public boolean recognises(List<String> firstLines) {
    boolean numbered = false;
    for (String line : firstLines) {
      if (line.isBlank()) {
        continue;
      }
      if (!numbered && !isCaseNumber(line.strip())) {
        return false;
      }
      // Any good row will do, so that a slip in the first one costs that case and not the file.
      if (numbered && rowOf(line.strip()) != NOT_A_ROW) {
        return true;
      }
      numbered = true;
    }
    return false;
  }

  @Override
  public void read(String file, BufferedReader text, Records out) throws IOException {
    PartialCase partial = null;
    long number = 0;
    LineNumberReader lines = new LineNumberReader(text);
    String raw;
    while ((raw = TextFormat.nextLine(lines, LONGEST_LINE)) != null) {
      number++;
      String line = raw.strip();
      if (line.isEmpty()) {
        continue;
      }
      boolean heading = isCaseNumber(line) && (partial == null || !partial.awaits(line));
      if (heading || partial == null) {
        if (partial != null) {
          partial.finish(out);
        }
        partial = new PartialCase(new Origin(file, number), heading ? line : "");
      }
      if (!heading) {
        partial.add(line, number);
      }
    }
    if (partial != null) {
      partial.finish(out);
    }
  }

  private static boolean isCaseNumber(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (line.charAt(i) < '0' || line.charAt(i) > '9') {
        return false;
      }
    }
    return true;
  }

  /** Returns a row's pens as bits, the first lowest. */
  private static int rowOf(String line) {
    int bits = 0;
    int pens = 0;
    boolean spaced = true;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c == '0' || c == '1') {
        if (!spaced) {
          return NOT_A_ROW;
        }
        bits |= (c - '0') << pens++;
        spaced = false;
      } else if (Character.isWhitespace(c)) {
        spaced = true;
      } else {
        return NOT_A_ROW;
      }
    }
    return pens == SIDE ? bits : NOT_A_ROW;
  }

  /** The case being read. */
  private final class PartialCase {
    private final Origin origin;
    private final String id;
    private final Grid.Builder animals = new Grid.Builder(SIDE, SIDE);
    private long rows;
    private @Nullable Rejection fault;

    PartialCase(Origin origin, String id) {
      this.origin = origin;
      this.id = id;
    }

    /** Tells whether a line such as 0101 is a row that lost its spaces, and not a case's number. */
    boolean awaits(String line) {
      return rows < SIDE && UNSPACED_ROW.matcher(line).matches();
    }

    void add(String line, long number) {
      int bits = rowOf(line);
      if (bits == NOT_A_ROW && fault == null) {
        String value = Messages.excerpt(line);
        fault = reject(value, PenMessages.get("contest-row", Long.toString(number), value), line);
      } else if (rows < SIDE) {
        animals.word((int) rows, 0, bits);
      }
      rows++;
    }

    void finish(Records out) {
      if (fault != null) {
        out.reject(fault);
      } else if (rows != SIDE) {
        out.reject(reject("", PenMessages.get("contest-rows", rows), ""));
      } else {
        @Nullable Object[] values = new Object[layout.declaration().fieldCount()];
        values[layout.indexOf(PenLayoutEvaluator.PENS)] =
            new MarkedGrid(animals.build(), Grid.empty(SIDE, SIDE));
        out.add(new Case(layout, origin, id, values, List.of()));
      }
    }

    private Rejection reject(String value, Message reason, String raw) {
      return new Rejection(origin, id, PenLayoutEvaluator.PENS.name(), value, reason, raw);
    }
  }
}
