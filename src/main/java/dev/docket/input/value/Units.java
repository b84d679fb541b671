package dev.docket.input.value;

import dev.docket.core.Decimal;
import dev.docket.core.Field;
import dev.docket.core.Unit;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One field's units, found by the way that a header or a cell spells them. */
public final class Units {
  private final List<Unit> all;
  private final List<String> names = new ArrayList<>();
  private final Map<String, Unit> bySpelling = new HashMap<>();

  Units(Field<?> field) {
    all = field.units();
    for (Unit unit : all) {
      names.add(unit.name());
      bySpelling.putIfAbsent(plain(unit.name()), unit);
      for (String spelling : unit.spellings()) {
        bySpelling.putIfAbsent(plain(spelling), unit);
      }
    }
  }

  /** Returns the unit; null if none is spelt so. */
  public @Nullable Unit find(String spelling) {
    return all.isEmpty() ? null : bySpelling.get(plain(spelling));
  }

  public List<String> names() {
    return names;
  }

  /**
   * Returns the unit that a file writes, or else the one that is assumed for it. An assumed {@code
   * ft_in} says how to read a written {@code ft}, and so stays.
   */
  public static @Nullable Unit written(@Nullable Unit written, @Nullable Unit assumed) {
    return written == null || (assumed != null && assumed.name().startsWith(written.name() + "_"))
        ? assumed
        : written;
  }

  /** Returns how many of the small unit make the large one, if that is a whole number above 1. */
  public static @Nullable Decimal ratio(Unit large, Unit small) {
    Decimal ratio = large.inBase().dividedBy(small.inBase(), 0, RoundingMode.DOWN);
    boolean exact = ratio.times(small.inBase()).equals(large.inBase());
    return exact && ratio.isGreaterThan(Decimal.ONE) ? ratio : null;
  }

  /** Returns the unit left out of 5'4 or 1m65. There is none in 1m6, which may be 1.06 or 1.6. */
  @Nullable Unit impliedAfter(Unit large, int digits) {
    Unit nearest = null;
    for (Unit unit : all) {
      Decimal ratio = ratio(large, unit);
      if (ratio != null && (nearest == null || unit.inBase().isGreaterThan(nearest.inBase()))) {
        String times = ratio.toString();
        boolean metric = times.replace("0", "").equals("1");
        nearest = metric && times.length() != digits + 1 ? nearest : unit;
      }
    }
    return nearest;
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
