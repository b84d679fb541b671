package dev.docket.clinic.record;

/**
 * Whether a roster is taken to list everyone in its team's care.
 *
 * @param women how many women it has
 * @param lost how many women of the team's last believed roster it lacks
 * @param ofWomen how many that one had
 */
public record RosterCheck(Roster roster, State state, int women, int lost, int ofWomen) {
  /** Histories store these by name. */
  public enum State {
    BELIEVED,
    /** It has lost so many women that it may be cut off. */
    CUT_OFF,
    /** Its file could not be read to the end. */
    BROKEN,
    /** It stands for no file: the job retired the team, which has had nobody since. */
    RETIRED
  }

  public boolean isBelieved() {
    return state == State.BELIEVED || state == State.RETIRED;
  }
}
