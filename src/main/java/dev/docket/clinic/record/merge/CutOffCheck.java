package dev.docket.clinic.record.merge;

import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.RosterCheck;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides whether a roster can be believed to list everyone. One that has lost over half of its
 * women, and at least three, may be an export that was cut off. It is believed only once a later
 * day's roster agrees with it.
 */
public final class CutOffCheck {
  private static final int FEWEST_LOST = 3;

  /** For each roster, its women among those of this run, each by her number within the team. */
  private final Map<Roster, BitSet> members = new HashMap<>();

  private final Map<String, Integer> womenByTeam = new HashMap<>();

  /** Counts one of this run's women, given every roster that has ever had her. */
  public void count(Collection<Roster> hers) {
    Map<String, Integer> numbers = new HashMap<>();
    for (Roster roster : hers) {
      int number =
          numbers.computeIfAbsent(roster.team(), team -> womenByTeam.merge(team, 1, Integer::sum));
      members.computeIfAbsent(roster, same -> new BitSet()).set(number);
    }
  }

  /** Returns how many of the women counted a roster has. */
  public int women(Roster roster) {
    return membersOf(roster).cardinality();
  }

  /**
   * Checks a roster that this run has read whole.
   *
   * @param hasBrokenLine whether a broken line may hide someone, so that even one woman lost is a
   *     sign
   * @param earlier the team's rosters with the same filters before it, the oldest first
   */
  public RosterCheck check(Roster roster, boolean hasBrokenLine, List<RosterCheck> earlier) {
    int last = earlier.size() - 1;
    while (last >= 0 && !earlier.get(last).isBelieved()) {
      last--;
    }
    int had = last < 0 ? 0 : earlier.get(last).women();
    int lost = last < 0 ? 0 : lost(earlier.get(last), roster);
    boolean suspect = hasBrokenLine ? lost > 0 : (lost >= FEWEST_LOST && 2 * lost > had);
    boolean believed =
        !suspect
            || earlier.subList(last + 1, earlier.size()).stream()
                .anyMatch(doubted -> agrees(roster, doubted));
    RosterCheck.State state = believed ? RosterCheck.State.BELIEVED : RosterCheck.State.CUT_OFF;
    return new RosterCheck(roster, state, women(roster), lost, had);
  }

  /** A far shorter roster is no witness: an empty one would agree with any. */
  private boolean agrees(Roster roster, RosterCheck doubted) {
    return doubted.state() == RosterCheck.State.CUT_OFF
        && doubted.roster().day().isBefore(roster.day())
        && 2 * lost(doubted, roster) <= doubted.women()
        && women(roster) <= 2 * doubted.women();
  }

  private int lost(RosterCheck before, Roster roster) {
    BitSet kept = (BitSet) membersOf(before.roster()).clone();
    kept.and(membersOf(roster));
    return Math.max(0, before.women() - kept.cardinality());
  }

  private BitSet membersOf(Roster roster) {
    return members.getOrDefault(roster, new BitSet());
  }
}
