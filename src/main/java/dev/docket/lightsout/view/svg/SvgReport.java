package dev.docket.lightsout.view.svg;

import dev.docket.core.Assessor;
import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Verdict;
import dev.docket.lightsout.BoardResult;
import dev.docket.lightsout.LightsOutEvaluator;
import dev.docket.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/** Writes two pictures of each of a run's first puzzles. */
public final class SvgReport implements Report {
  static final int MOST_PUZZLES = 5000;
  static final int LONGEST_SIDE = 128;

  private static final String FOLDER = LightsOutEvaluator.NAME + "-svg";
  private static final int LONGEST_ID_IN_A_NAME = 40;
  private static final Messages MESSAGES = Messages.of(SvgReport.class);

  /** A case on its way to be drawn. */
  private record Waiting(String id, BoardResult result) {}

  private final Path folder;

  /** How many cases were committed. A picture's number is its case's place among them. */
  private long cases;

  private long tooLarge;

  public SvgReport(Path runFolder) {
    this.folder = runFolder.resolve(FOLDER);
  }

  @Override
  public Batch newBatch() {
    return new Batch() {
      private final List<Waiting> waiting = new ArrayList<>();
      private long beyondLimit;

      @Override
      public void add(Assessor assessor, Case subject, Verdict verdict) {
        if (!(assessor.evaluator() instanceof LightsOutEvaluator)) {
          return;
        } else if (waiting.size() < MOST_PUZZLES) {
          waiting.add(new Waiting(subject.id(), verdict.detail(BoardResult.class)));
        } else {
          beyondLimit++;
        }
      }

      @Override
      public void commit() throws IOException {
        for (Waiting next : waiting) {
          if (++cases <= MOST_PUZZLES) {
            write(next.id, next.result);
          }
        }
        cases += beyondLimit;
      }
    };
  }

  private void write(String id, BoardResult result) throws IOException {
    if (result.puzzle().rules().size().longestSide() > LONGEST_SIDE) {
      tooLarge++;
      return;
    }
    Files.createDirectories(folder);
    String name = fileName(cases, id);
    Files.writeString(folder.resolve(name + "-board.svg"), SvgDrawing.board(result.puzzle(), name));
    Files.writeString(folder.resolve(name + "-answer.svg"), SvgDrawing.answer(result, name));
  }

  /** Returns the number, padded so that names sort, and then the id in ASCII letters and digits. */
  static String fileName(long number, String id) {
    String plain =
        StringUtils.stripAccents(Messages.excerpt(id, LONGEST_ID_IN_A_NAME))
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "-");
    plain = StringUtils.strip(plain, "-");
    String padded = StringUtils.leftPad(Long.toString(number), 4, '0');
    return plain.isEmpty() || id.equals(Long.toString(number)) ? padded : padded + "-" + plain;
  }

  @Override
  public List<Message> notices() {
    List<Message> notices = new ArrayList<>();
    if (cases == 0) {
      notices.add(MESSAGES.get("no-pictures"));
    } else if (cases > MOST_PUZZLES) {
      notices.add(MESSAGES.get("too-many-pictures", FOLDER, (long) MOST_PUZZLES, cases));
    }
    if (tooLarge > 0) {
      notices.add(MESSAGES.get("too-large-for-pictures", FOLDER, tooLarge, LONGEST_SIDE));
    }
    return notices;
  }
}
