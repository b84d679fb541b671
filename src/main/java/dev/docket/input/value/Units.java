package dev.docket.input.value;

import dev.docket.core.Field;
import dev.docket.core.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a field's unit by the way that a header or a cell spells it. */
public final class Units {
  private Units() {}

  /** Returns the unit; null if the field declares none that is spelt so. */
  public static @Nullable Unit find(Field<?> field, String spelling) {
    String wanted = plain(spelling);
    for (Unit unit : field.units()) {
      if (plain(unit.name()).equals(wanted)) {
        return unit;
      }
      for (String other : unit.spellings()) {
        if (plain(other).equals(wanted)) {
          return unit;
        }
      }
    }
    return null;
  }

  /** Returns the names of a field's units. */
  public static List<String> names(Field<?> field) {
    return field.units().stream().map(Unit::name).toList();
  }

  /** Words are compared as headers are. Marks stay, in the form that a keyboard types. */
  private static String plain(String spelling) {
    String key = CellText.key(spelling);
    if (!key.isEmpty()) {
      return spelling.indexOf('/') < 0 && spelling.indexOf('²') < 0 ? key : spelling;
    }
    return CellText.trim(spelling)
        .replace('’', '\'')
        .replace('′', '\'')
        .replace('´', '\'')
        .replace('”', '"')
        .replace('″', '"')
        .replace("''", "\"");
  }
}
