package dev.docket.lightsout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.core.Case;
import dev.docket.core.Origin;
import java.util.Objects;
import java.util.UUID;

/** What tells a level from the others of a run. Its id and its chapter may each be empty. */
public record LevelName(String id, String chapter, Origin origin) {
  public static LevelName of(Case subject) {
    String chapter = Objects.requireNonNullElse(subject.find(PuzzleFields.CHAPTER), "");
    return new LevelName(subject.id(), chapter, subject.origin());
  }

  /** Returns its id or, if it has none, where it was read. */
  public String brief() {
    return id.isEmpty() ? source() : id;
  }

  /** Says where it was read. The records of a JSON file may share a line. */
  public String source() {
    return origin.file() + (origin.index() > 0 ? "#" + origin.index() : ":" + origin.line());
  }

  /** Names it to a reader of another level, in a run where an id alone is not enough. */
  String seenFrom(LevelName other) {
    if (id.isEmpty()) {
      return source();
    } else if (chapter.isEmpty()) {
      return id + " (" + source() + ")";
    }
    return id
        + " ("
        + chapter
        + (origin.file().equals(other.origin.file()) ? "" : ", " + source())
        + ")";
  }

  /** Returns the name of its board in the page, which holds none of the user's text. */
  public String anchor() {
    return "board-" + UUID.nameUUIDFromBytes(toString().getBytes(UTF_8));
  }
}
