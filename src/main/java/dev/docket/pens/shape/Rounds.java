package dev.docket.pens.shape;

import static dev.docket.messages.Bundles.PEN_SHAPES;

import dev.docket.core.AbortException;
import dev.docket.core.Block;
import dev.docket.core.CaseSource;
import dev.docket.core.Origin;
import dev.docket.core.SourceFile;
import dev.docket.input.FileSource;
import dev.docket.input.value.DateOrder;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rounds of every named reserve in one run. A round depends on others that may be in any file,
 * so when the first is met, all the files are read ahead once. It serves the reading thread only.
 */
public final class Rounds {
  // These bound the memory that a run's rounds take.
  private static final long MOST_ROUNDS = 120_000;
  private static final long MOST_PENS = 20_000_000;

  private final Map<Origin, KnownRound> known = new HashMap<>();
  private final Map<String, List<KnownRound>> byReserve = new HashMap<>();
  private final Map<String, String> texts = new HashMap<>();
  private final Map<RoundDay, RoundDay> days = new HashMap<>();
  private @Nullable FileSource unread;
  private boolean readingAhead;
  private long pens;

  /** Sets the files that hold the rounds. Without them, every layout stands alone. */
  public void areIn(FileSource files) {
    unread = files;
  }

  /** Learns every round, unless that has been done. */
  void readAhead() {
    FileSource files = unread;
    if (files == null) {
      return;
    }
    unread = null;
    readingAhead = true;
    // Lists and sheets are joined as they are read, so no block needs to be parsed.
    files.read(
        new CaseSource.Listener() {
          @Override
          public void block(Block block) {}

          @Override
          public void endOf(SourceFile file) {}
        });
    readingAhead = false;
    Set<DateOrder> shown = EnumSet.noneOf(DateOrder.class);
    days.keySet().stream().map(RoundDay::clearOrder).filter(Objects::nonNull).forEach(shown::add);
    DateOrder order = shown.size() == 1 ? shown.iterator().next() : null;
    known.values().forEach(round -> round.day = round.written.in(order));
    byReserve.values().forEach(Rounds::link);
  }

  /** Returns a layout's place among its reserve's rounds; null while they are being learnt. */
  @Nullable KnownRound place(ReserveRecord record, RoundDay day) {
    if (!record.key().isEmpty()) {
      readAhead();
    }
    if (!readingAhead) {
      KnownRound round = known.get(record.origin);
      return round == null ? new KnownRound(record, day, text -> text) : round;
    }
    if (!record.key().isEmpty() && !known.containsKey(record.origin)) {
      learn(record, days.computeIfAbsent(day, same -> same));
    }
    return null;
  }

  private void learn(ReserveRecord record, RoundDay day) {
    KnownRound round =
        new KnownRound(record, day, text -> texts.computeIfAbsent(text, same -> same));
    known.put(record.origin, round);
    byReserve.computeIfAbsent(record.key(), name -> new ArrayList<>()).add(round);
    pens += (long) round.furthest.rows() * round.furthest.columns();
    if (known.size() > MOST_ROUNDS || pens > MOST_PENS) {
      throw new AbortException(PEN_SHAPES.get("too-many-rounds", MOST_ROUNDS, MOST_PENS));
    }
  }

  /** Orders one reserve's rounds. Where their order is in doubt, neither supersedes the other. */
  private static void link(List<KnownRound> rounds) {
    rounds.sort(KnownRound.OLDEST_FIRST);
    KnownRound last = rounds.get(rounds.size() - 1);
    for (int i = 1; i < rounds.size(); i++) {
      KnownRound before = rounds.get(i - 1);
      KnownRound round = rounds.get(i);
      round.follow(before);
      before.superseded = before.precedes(round) || before.precedes(last);
      KnownRound previous =
          before.precedes(round) && !before.pens.isEmpty() ? before : before.previous;
      round.previous = previous != null && previous.precedes(round) ? previous : null;
    }
    long newest = rounds.stream().filter(round -> !round.superseded).count();
    for (KnownRound round : rounds) {
      round.hasOthers = rounds.size() > 1;
      round.hasRival = newest > 1 && !round.superseded;
    }
  }
}
