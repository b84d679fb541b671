package dev.docket.job.folder;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name of a run folder: the second when the run started, in UTC. Further runs that start in the
 * same second end in -2, -3 and so on. Release 1.1.0 named reviews with a fraction of a second.
 */
record RunName(String second, int number) implements Comparable<RunName> {
  private static final Pattern FORM =
      Pattern.compile("(\\d{4}-\\d\\d-\\d\\dT\\d{6}(?:\\.\\d{1,9})?Z)(?:-([1-9]\\d{0,8}))?");

  static Optional<RunName> parse(String folder) {
    Matcher name = FORM.matcher(folder);
    if (!name.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        new RunName(name.group(1), name.group(2) == null ? 1 : Integer.parseInt(name.group(2))));
  }

  /** Returns a name that sorts after every one of that second among {@code existing}. */
  static RunName next(Instant started, List<String> existing) {
    String second = started.truncatedTo(ChronoUnit.SECONDS).toString().replace(":", "");
    int last = 0;
    for (String folder : existing) {
      Optional<RunName> name = parse(folder);
      if (name.isPresent() && name.get().second.equals(second)) {
        last = Math.max(last, name.get().number);
      }
    }
    return new RunName(second, last + 1);
  }

  @Override
  public int compareTo(RunName other) {
    int bySecond = second.compareTo(other.second);
    return bySecond != 0 ? bySecond : Integer.compare(number, other.number);
  }

  @Override
  public String toString() {
    return number == 1 ? second : second + "-" + number;
  }
}
