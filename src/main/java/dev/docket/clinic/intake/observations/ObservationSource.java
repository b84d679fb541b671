package dev.docket.clinic.intake.observations;

import dev.docket.core.Block;
import dev.docket.core.CaseSource;
import dev.docket.core.Findings;
import dev.docket.core.Message;
import dev.docket.input.shape.FragmentBlock;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Wraps a job's files, and joins the observations in them into visits. Files that have none are
 * read once and handed straight on. Otherwise all the files are read to gather the observations,
 * and again to hand each on in its place.
 */
public final class ObservationSource implements CaseSource {
  private final CaseSource files;
  private final Supplier<JoinSettings> settings;
  private @Nullable Gathering gathering;
  private List<Findings.Notice> notices = List.of();

  /** The settings are asked for only if there are observations. */
  public ObservationSource(CaseSource files, Supplier<JoinSettings> settings) {
    this.files = files;
    this.settings = settings;
  }

  @Override
  public Findings read(Listener listener) throws IOException {
    Map<String, Optional<Message>> reasonsToSkip = new HashMap<>();
    long handedOn = 0;
    Gathering gathered = gathering;
    if (gathered == null) {
      FirstPass first = new FirstPass(listener, reasonsToSkip);
      Findings found = files.read(first);
      gathered = gathering;
      if (gathered == null) {
        return found;
      }
      if (!first.gathers) {
        files.read(new GatheringPass(listener, reasonsToSkip, gathered));
      }
      notices = gathered.join();
      handedOn = first.handedOn;
    }
    Findings found =
        files.read(new LastPass(listener, reasonsToSkip, gathered.decisions(), handedOn));
    List<Findings.Notice> all = new ArrayList<>(found.notices());
    all.addAll(notices);
    return new Findings(found.facts(), all, found.listings());
  }

  @Override
  public void close() throws IOException {
    try (files) {
      if (gathering != null) {
        gathering.close();
      }
    }
  }

  /** Hands everything on until it meets observations. */
  private final class FirstPass extends FilesPass {
    private boolean anyBlock;
    long handedOn;

    /**
     * Whether it gathers from there on. After other blocks, that takes a reading of its own, since
     * plain rows lend their values too.
     */
    boolean gathers;

    FirstPass(Listener next, Map<String, Optional<Message>> reasonsToSkip) {
      super(next, reasonsToSkip);
    }

    @Override
    boolean handsOn() {
      handedOn += gathering == null ? 1 : 0;
      return gathering == null;
    }

    @Override
    public void block(Block block) {
      if (gathering == null && block instanceof FragmentBlock) {
        gathering = new Gathering(settings.get());
        gathers = !anyBlock;
      }
      anyBlock = true;
      if (handsOn()) {
        next.block(block);
      } else if (gathers && gathering != null) {
        gathering.add(file, block);
      }
    }

    @Override
    public void progress(long done, long total) {
      next.progress(done, gathering == null ? total : 2 * total);
    }
  }

  /** Gathers every block, and hands nothing on. */
  private static final class GatheringPass extends FilesPass {
    private final Gathering gathering;

    GatheringPass(
        Listener next, Map<String, Optional<Message>> reasonsToSkip, Gathering gathering) {
      super(next, reasonsToSkip);
      this.gathering = gathering;
    }

    @Override
    boolean handsOn() {
      return false;
    }

    @Override
    public void block(Block block) {
      gathering.add(file, block);
    }
  }

  /** Takes up where the first reading stopped handing on. */
  private static final class LastPass extends FilesPass {
    private final Decisions decisions;
    private long toPass;

    LastPass(
        Listener next,
        Map<String, Optional<Message>> reasonsToSkip,
        Decisions decisions,
        long handedOn) {
      super(next, reasonsToSkip);
      this.decisions = decisions;
      this.toPass = handedOn;
    }

    @Override
    boolean handsOn() {
      return toPass-- <= 0;
    }

    @Override
    public void block(Block block) {
      if (handsOn()) {
        next.block(block instanceof FragmentBlock ? decisions.applyTo(file, block) : block);
      }
    }

    @Override
    public void progress(long done, long total) {
      next.progress(total + done, 2 * total);
    }
  }
}
