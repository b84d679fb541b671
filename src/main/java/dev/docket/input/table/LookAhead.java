package dev.docket.input.table;

import dev.docket.core.Block;
import dev.docket.input.bind.Header;
import dev.docket.input.shape.Captured;
import dev.docket.input.shape.TitleLines;
import dev.docket.input.value.FileConventions;
import dev.docket.input.value.FileConventions.Question;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/**
 * Settles what a cell leaves open, such as the order of day and month in 03/04/2026, by the file's
 * first value that can be read only one way. That value may lie anywhere, so the file is read again
 * from its start, when a cell first needs the answer. Every thread thus gets the same answer, and a
 * file with no such cell is read only once.
 */
public final class LookAhead {
  /** Reads the file from its start, for as long as the pass wants more. */
  public interface Rereading {
    void read(Pass pass) throws IOException;
  }

  private final Rereading file;
  private final Map<Question, Search> searches = new EnumMap<>(Question.class);

  public LookAhead(Rereading file) {
    this.file = file;
  }

  /** Does the work of {@link Pass#settle} for the pass that gives the records. */
  public synchronized FileConventions settle(
      FileConventions conventions, Question question, String name) {
    Search search = searches.computeIfAbsent(question, this::search);
    FileConventions answer = search.answers.get(search.scopeOf(name));
    return answer == null ? conventions.withoutAnswer(question) : conventions.withAnswersOf(answer);
  }

  private Search search(Question question) {
    Search search = new Search(question);
    try {
      file.read(search);
    } catch (IOException e) {
      // The main pass meets the same fault, and reports it.
    }
    return search;
  }

  private static final class Search implements Pass {
    private final Question question;
    private final Map<String, FileConventions> answers = new HashMap<>();
    private String scope = "";

    /** How many rows of the current file or sheet were looked at. */
    private long rows;

    Search(Question question) {
      this.question = question;
    }

    /**
     * An answer holds for the whole file, except that each sheet may have had its own dates
     * swapped.
     */
    String scopeOf(String name) {
      return question == Question.ORDER_OF_TEXTS ? name : "";
    }

    @Override
    public void startOf(String name, TitleLines titles) {
      scope = scopeOf(name);
      rows = 0;
    }

    @Override
    public void take(Block block) {
      block.parse(new Captured());
    }

    @Override
    public boolean wantsMore() {
      return !answers.containsKey(scope) && rows < question.mostRows();
    }

    @Override
    public void see(Header header, String[] cells, FileConventions conventions) {
      if (wantsMore()) {
        rows++;
        header.answer(question, cells, conventions).ifPresent(found -> answers.put(scope, found));
      }
    }

    /** Its records are dropped, so a cell's own doubt does not matter. */
    @Override
    public FileConventions settle(FileConventions conventions, Question open, String name) {
      return conventions.withoutAnswer(open);
    }
  }
}
