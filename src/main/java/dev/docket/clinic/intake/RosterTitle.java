package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.input.shape.TitleLines;
import dev.docket.input.value.CellText;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Whose roster a file is, and of which day.
 *
 * @param day null if neither its title lines nor its name give one
 * @param time as in {@link Roster}
 * @param filters as in {@link Roster}
 */
public record RosterTitle(String team, @Nullable LocalDate day, String time, String filters) {
  /** Year first or day first, and perhaps a time. In "esf-1-10-2026-09-21" the year is first. */
  private static final Pattern DATE =
      Pattern.compile(
          "(?<!\\d)(?:(?<year>(?:19|20)\\d\\d)(?<mark>[-_./ ]?)(?<month>\\d\\d)\\k<mark>(?<day>\\d\\d)"
              + "|(?!\\d[-_. ]\\d\\d?[-_. ]\\d{4}(?:[-_.]\\d\\d){2})"
              + "(?<d>\\d\\d?)(?<sign>[-_./ ]|(?=\\d{6}))(?<m>\\d\\d?)\\k<sign>(?<y>(?:19|20)\\d\\d))"
              + "(?:[T_ -]\\d\\d[-_.:h]?\\d\\d(?:[-_.:m]?\\d\\d)?Z?)?(?!\\d)");

  private static final Pattern TIME = Pattern.compile("(\\d\\d?):\\d\\d");
  private static final Set<String> NO_FILTER = Set.of("todos", "todas");
  private static final Pattern EXTENSION = Pattern.compile("(\\.\\p{Alpha}{3,6})?(\\.gz)?(?=#|$)");
  private static final Pattern LOOSE_MARKS =
      Pattern.compile("^[-_. /]+|[-_. /]+(?=$|#)|[-_. ]+(?=/)|(?<=[-_. /])[-_. /]+");

  /**
   * Recognises a roster: an e-SUS list of pregnancies by its title lines, or a file that the job
   * names.
   */
  static Optional<RosterTitle> of(String file, TitleLines titles, boolean named) {
    String team = value("title team", titles);
    String made = value("title day", titles);
    if (!isESus(titles) && !named) {
      return Optional.empty();
    }
    LocalDate day = made == null ? null : dateIn(made);
    return Optional.of(
        new RosterTitle(
            team != null ? team : teamIn(file),
            day != null ? day : dateIn(file),
            time(titles),
            filters(titles)));
  }

  /** Tells whether these are the title lines of an e-SUS list. */
  public static boolean isESus(TitleLines titles) {
    return value("title theme", titles) != null
        || (namesTeam(titles) && value("title day", titles) != null);
  }

  /** Tells whether a header, or a title line's label, is that of a woman's team. */
  public static boolean isTeamLabel(String label) {
    return ClinicFields.isNamed("title team", label) || ClinicFields.isNamed("team", label);
  }

  static boolean namesTeam(TitleLines titles) {
    return value("title team", titles) != null;
  }

  /** Refuses an e-SUS list of another theme, such as diabetes, whose people are not pregnant. */
  static Optional<Message> refusal(TitleLines titles) {
    return Optional.ofNullable(value("title theme", titles))
        .filter(theme -> !CellText.key(theme).contains("gesta"))
        .map(theme -> CLINIC.get("other-theme", Messages.excerpt(theme)));
  }

  private static String time(TitleLines titles) {
    return titles.lines().stream()
        .filter(line -> ClinicFields.isNamed("title day", line.get(0)))
        .flatMap(line -> TIME.matcher(String.join(" ", line)).results())
        .map(found -> StringUtils.leftPad(found.group(), 5, '0'))
        .findFirst()
        .orElse("");
  }

  /** Spells the filters in one way, whatever their order, case and punctuation. */
  private static String filters(TitleLines titles) {
    SortedSet<String> filters = new TreeSet<>();
    for (List<String> line : titles.lines()) {
      String value = String.join(" ", line.subList(1, line.size()));
      List<String> words = CellText.words(value);
      if (ClinicFields.isNamed("title filter", line.get(0))
          && !words.isEmpty()
          && !NO_FILTER.contains(words.get(0))) {
        filters.add(CellText.key(line.get(0)) + "=" + String.join(" ", words));
      }
    }
    return String.join("; ", filters);
  }

  private static @Nullable String value(String section, TitleLines titles) {
    for (Map.Entry<String, String> title : titles.byLabel().entrySet()) {
      if (ClinicFields.isNamed(section, title.getKey()) && !CellText.isMissing(title.getValue())) {
        return title.getValue();
      }
    }
    return null;
  }

  /** Returns a file's name less its extension and any date. */
  private static String teamIn(String file) {
    String name = EXTENSION.matcher(file).replaceAll("");
    Matcher dates = DATE.matcher(name);
    String rest = dates.replaceAll(match -> date(dates) == null ? "$0" : "");
    String team = LOOSE_MARKS.matcher(rest).replaceAll("");
    return team.isEmpty() ? "roster" : team;
  }

  /** Returns the last date in a text: year first, or else day first. */
  private static @Nullable LocalDate dateIn(String text) {
    LocalDate found = null;
    for (Matcher dates = DATE.matcher(text); dates.find(); ) {
      found = date(dates) != null ? date(dates) : found;
    }
    return found;
  }

  private static @Nullable LocalDate date(Matcher found) {
    List<String> groups =
        found.group("year") != null ? List.of("year", "month", "day") : List.of("y", "m", "d");
    int[] parts = groups.stream().map(found::group).mapToInt(Integer::parseInt).toArray();
    try {
      return LocalDate.of(parts[0], parts[1], parts[2]);
    } catch (DateTimeException e) {
      return null; // Digits that are part of the team's name.
    }
  }
}
