package dev.docket.lightsout.view.book;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whoever asks for a book learns what is missing from it without opening it. */
class BookNoticesTest {
  @TempDir Path folder;

  @Test
  void theTerminalAndTheSummarySayWhatTheBookLeavesOut() throws IOException {
    String leftOut =
        "Left out of lights-out.pdf: 1 board with no light on, 2 boards that cannot be solved.";

    assertThat(print("board\n110/100\n00/00\n10\n01\n").err()).contains(leftOut);
    assertThat(inSummary("code")).containsExactly("book-leaves-out");
    assertThat(inSummary("text")).containsExactly(leftOut);
  }

  @Test
  void aRunWithNoBoardSaysWhyItHasNoBook() throws IOException {
    assertThat(print("pens\n1100/1011/0011/0010\n").err()).contains("No PDF was written");
    assertThat(inSummary("code")).containsExactly("no-book");
  }

  @Test
  void aWholeBookNeedsNoNotice() throws IOException {
    print("board\n110/100\n");
    assertThat(inSummary("code")).isEmpty();
  }

  private Invocation print(String csv) throws IOException {
    Path cases = Invocation.write(folder.resolve("cases.csv"), csv);
    Invocation run =
        Invocation.run("check", cases, "--reports", "pdf", "--output", folder.resolve("out"));
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }

  private List<String> inSummary(String key) throws IOException {
    return Invocation.summary(folder.resolve("out/latest")).get("notices").findValuesAsText(key);
  }
}
