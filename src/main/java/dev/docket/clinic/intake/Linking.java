package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;
import static java.util.Objects.requireNonNullElse;

import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.store.History;
import dev.docket.clinic.store.Links;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The second step, where {@code patientKey} is a CPF: links each CNS to the CPF that a record gives
 * beside it, and moves the records that have only a CNS to their patients' keys.
 */
final class Linking {
  private static final int REFUSALS_TOLD = 10;

  private final History history;
  private final Spools spools;
  private final TeamLimits limits;
  private final ByteWriter out = new ByteWriter();
  private final List<Message> refusals = new ArrayList<>();
  private long refused;

  /** The CNS at hand, the CPFs that records give with it, and the key that its records go to. */
  private String cns = "";

  private final Map<String, Origin> claims = new TreeMap<>();
  private @Nullable String target;

  Linking(History history, Spools spools, TeamLimits limits) {
    this.limits = limits;
    this.history = history;
    this.spools = spools;
  }

  void run() {
    for (byte[] item : spools.byCns) {
      ByteReader in = new ByteReader(item);
      String key = in.text();
      if (!key.equals(cns)) {
        settle();
        cns = key;
        target = null;
      }
      if (in.flag()) {
        out.text(settle()).flag(true).raw(item, in.position(), item.length);
        spools.byKey.add(out.take());
      } else if (spools.codec.read(in) instanceof ClinicRecord.Link link) {
        if (limits.mayLink(link.origin(), cns, link.otherKey())) {
          claims.putIfAbsent(link.otherKey(), link.origin());
        } else if (!link.otherKey().equals(history.links().cpfOf(cns))) {
          refuse("link-other-team", link.origin());
        }
      }
    }
    settle();
  }

  /** Notes that a link was refused. The code says why. */
  void refuse(String code, Origin origin) {
    if (refused++ < REFUSALS_TOLD) {
      refusals.add(CLINIC.get(code, origin.file(), Long.toString(origin.line())));
    }
  }

  List<Message> notices() {
    List<Message> notices = new ArrayList<>(refusals);
    if (refused > REFUSALS_TOLD) {
      notices.add(CLINIC.get("more-links-refused", refused - REFUSALS_TOLD));
    }
    return notices;
  }

  /** Decides the claims on the CNS at hand, once, and returns the key of its patient. */
  private String settle() {
    if (target != null) {
      return target;
    }
    Links links = history.links();
    String partner = links.cpfOf(cns);
    for (Map.Entry<String, Origin> claim : claims.entrySet()) {
      String cpf = claim.getKey();
      if (partner == null && claims.size() == 1 && links.cnsOf(cpf) == null) {
        partner = cpf;
        links.add(cns, cpf);
        // Birth dates can be compared only once all the records of both are at hand.
        spools.codec.write(new ClinicRecord.Link(cns, claim.getValue()), out.text(cpf).flag(false));
        spools.byKey.add(out.take());
      } else if (!cpf.equals(partner)) {
        refuse("link-taken", claim.getValue());
      }
    }
    claims.clear();
    target = requireNonNullElse(partner, cns);
    return target;
  }
}
