package dev.docket.clinic.record.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.RosterCheck;
import dev.docket.clinic.record.Women;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CutOffCheckTest {
  /** Each roster is written {@code DAY:FIRST-LAST}, by the numbers of its women. */
  @ParameterizedTest
  @CsvSource({
    "1:1-10 2:1-5, BELIEVED",
    "1:1-10 2:1-4, CUT_OFF",
    "1:1-9 2:1-1, CUT_OFF",
    "1:1-3 2:1-0, CUT_OFF",
    "1:1-3 2:1-1, BELIEVED",
    "1:1-9 2:1-0 3:1-2, CUT_OFF",
    "1:1-10 2:7-20, CUT_OFF",
    "1:1-10 2:1-4 3:1-4, BELIEVED",
    "1:1-10 2:1-4 2:1-3, CUT_OFF",
    "1:1-10 2:1-4 3:7-10, CUT_OFF",
    "1:1-10 2:1-4 3:1-10, BELIEVED"
  })
  void aRosterThatLostOverHalfIsBelievedOnlyOnceALaterDayAgrees(
      String rosters, RosterCheck.State last) {
    List<Roster> all = new ArrayList<>();
    Map<Integer, List<Roster>> byWoman = new HashMap<>();
    for (String written : rosters.split(" ", -1)) {
      int[] parts = Stream.of(written.split("[:-]", -1)).mapToInt(Integer::parseInt).toArray();
      Roster roster =
          new Roster(all.size(), "North", Women.LMP.plusDays(parts[0]), all.size(), "", "");
      all.add(roster);
      for (int woman = parts[1]; woman <= parts[2]; woman++) {
        byWoman.computeIfAbsent(woman, none -> new ArrayList<>()).add(roster);
      }
    }
    CutOffCheck check = new CutOffCheck();
    byWoman.values().forEach(check::count);

    List<RosterCheck> checked = new ArrayList<>();
    all.forEach(roster -> checked.add(check.check(roster, false, checked)));

    assertThat(checked.get(all.size() - 1).state()).isEqualTo(last);
  }
}
