package dev.docket.pens;

/** Counts the ways to mend a reserve that needs just one move. */
final class SingleMoves {
  private SingleMoves() {}

  static long count(Reserve reserve) {
    // At least one side has a line off quota, so the move must go across that side's lines.
    Axis along = reserve.columns().imbalance() > 0 ? Axis.ROW : Axis.COLUMN;
    Choice lines = Choice.among(reserve.lines(along));
    Choice crossing = Choice.among(reserve.lines(along.crossing()));
    long movers = 0;
    long openings = 0;
    long withinLines = 0;
    for (int line = 0; line < lines.all.size(); line++) {
      if (!lines.areInQuota() && !lines.canGive(line) && !lines.canTake(line)) {
        continue;
      }
      long moversHere = 0;
      long openingsHere = 0;
      for (int other = 0; other < crossing.all.size(); other++) {
        if (crossing.canGive(other) && along.get(reserve.animals(), line, other)) {
          moversHere += along.get(reserve.pinned(), line, other) ? 0 : 1;
        } else if (crossing.canTake(other) && !along.get(reserve.animals(), line, other)) {
          openingsHere += along.get(reserve.closed(), line, other) ? 0 : 1;
        }
      }
      movers += lines.canGive(line) ? moversHere : 0;
      openings += lines.canTake(line) ? openingsHere : 0;
      // If no line is off quota, a move may stay within any line. The product of movers and
      // openings has those moves already for a line that can both give and take.
      if (lines.areInQuota() && !(lines.canGive(line) && lines.canTake(line))) {
        withinLines += moversHere * openingsHere;
      }
    }
    return movers * openings + withinLines;
  }

  /** Which lines the move may leave and enter. A line that is off quota leaves no choice. */
  private record Choice(Lines all, int over, int under) {
    private static final int NONE = -1;

    static Choice among(Lines all) {
      int over = NONE;
      int under = NONE;
      for (int line = 0; line < all.size(); line++) {
        int surplus = all.surplus(line);
        over = surplus > 0 ? line : over;
        under = surplus < 0 ? line : under;
      }
      return new Choice(all, over, under);
    }

    boolean areInQuota() {
      return over == NONE && under == NONE;
    }

    boolean canGive(int line) {
      return over == NONE ? all.count(line) > all.quota(line).least() : line == over;
    }

    boolean canTake(int line) {
      return under == NONE ? all.count(line) < all.quota(line).most() : line == under;
    }
  }
}
