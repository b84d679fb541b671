package dev.docket.lightsout;

import dev.docket.core.Field;
import dev.docket.core.Messages;
import dev.docket.core.UnreadableValueException;
import dev.docket.core.Vocabulary;
import dev.docket.grid.DigitGrid;
import dev.docket.grid.GridFormatException;
import dev.docket.grid.Position;
import dev.docket.lightsout.rules.Neighbours;
import dev.docket.lightsout.rules.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The fields of a Lights Out case. No alias may be the name of a different output column, or a
 * verdict file would not be read back as it was written.
 */
public final class PuzzleFields {
  private static final Vocabulary WORDS = Vocabulary.of(PuzzleFields.class);

  /** The cells that are on, by their index from 0. With {@link #SIZE}, it stands for the board. */
  public static final Field<List<Integer>> LIT_CELLS =
      Field.text("lit_cells").readBy(PuzzleFields::indices).withAliases(WORDS);

  public static final Field<WrittenGrid> BOARD =
      Field.grid("board").readBy(WrittenGrid::parse).withAliases(WORDS).orElse(LIT_CELLS);

  public static final Field<List<Position>> ATTEMPT = Field.positions("attempt").withAliases(WORDS);

  public static final Field<Size> SIZE =
      Field.text("size").readBy(PuzzleFields::size).withAliases(WORDS);

  /** With {@link #COLUMNS}, it stands for {@link #SIZE}. */
  public static final Field<Integer> ROWS = Field.integer("size_rows").withAliases(WORDS);

  public static final Field<Integer> COLUMNS = Field.integer("size_columns").withAliases(WORDS);

  public static final Field<Integer> STATES = Field.integer("states").withAliases(WORDS);

  public static final Field<Neighbours> NEIGHBOURS =
      Field.grid("neighbours").readBy(PuzzleFields::neighbours).withAliases(WORDS);

  public static final Field<Boolean> WRAP =
      Field.text("wrap").readBy(PuzzleFields::yesOrNo).withAliases(WORDS);

  public static final Field<WrittenGrid> TARGET =
      Field.grid("target").readBy(WrittenGrid::parse).withAliases(WORDS);

  /** The fewest taps, as the pack claims. */
  public static final Field<Integer> PAR = Field.integer("par").withAliases(WORDS);

  public static final Field<String> CHAPTER = Field.text("chapter").withAliases(WORDS);

  static final List<Field<?>> OPTIONAL =
      List.of(
          ATTEMPT, STATES, NEIGHBOURS, WRAP, TARGET, SIZE, LIT_CELLS, PAR, CHAPTER, ROWS, COLUMNS);

  private static final Pattern SIDES =
      Pattern.compile("\\[? *(\\d{1,9})(?:\\.0)?(?: *[xX×,] *(\\d{1,9}))? *]?");

  private PuzzleFields() {}

  /** Reads a pattern's name or a mask. */
  static Neighbours neighbours(String text) throws UnreadableValueException {
    Neighbours named = Neighbours.named(text);
    if (named != null) {
      return named;
    }
    try {
      DigitGrid mask = DigitGrid.parse(text);
      if (mask.isBinary()) {
        return Neighbours.of(mask.nonZero());
      }
    } catch (GridFormatException e) {
      // The message below serves this too.
    }
    throw unreadable("not-neighbours", text);
  }

  private static Size size(String text) throws UnreadableValueException {
    Matcher sides = SIDES.matcher(text);
    // Without brackets, a comma is a decimal mark.
    if (!sides.matches() || (text.contains(",") && !text.startsWith("["))) {
      throw unreadable("not-a-size", text);
    }
    int rows = Integer.parseInt(sides.group(1));
    return new Size(rows, sides.group(2) == null ? rows : Integer.parseInt(sides.group(2)));
  }

  private static List<Integer> indices(String text) throws UnreadableValueException {
    List<Integer> indices = new ArrayList<>();
    for (String index : StringUtils.split(StringUtils.strip(text, "[]"), " ,;\t\r\n")) {
      if (!StringUtils.isNumeric(index) || index.length() > 9 || text.startsWith("[[")) {
        throw unreadable("not-indices", text);
      }
      indices.add(Integer.valueOf(index));
    }
    return indices;
  }

  private static Boolean yesOrNo(String text) throws UnreadableValueException {
    String word = text.toLowerCase(Locale.ROOT);
    if (!WORDS.words("yes").contains(word) && !WORDS.words("no").contains(word)) {
      throw unreadable("not-yes-or-no", text);
    }
    return WORDS.words("yes").contains(word);
  }

  private static UnreadableValueException unreadable(String code, String text) {
    return new UnreadableValueException(LightsOutMessages.get(code, Messages.excerpt(text)));
  }
}
