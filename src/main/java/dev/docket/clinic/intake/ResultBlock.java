package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;
import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.PatientKey;
import dev.docket.clinic.record.timeline.CompletedVisit;
import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.FactsCodec;
import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.Layout;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.weightgain.Rating;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The results of one block's records.
 *
 * @param again the block as it was read again, if its file has cases that are passed on
 * @param groups null without a history
 */
record ResultBlock(
    List<byte[]> packed,
    long size,
    @Nullable Block again,
    InputFile file,
    @Nullable Groups groups,
    RecordCodec codec,
    IntakeSettings settings)
    implements Block {
  private static final List<Results.Kind> KINDS = List.of(Results.Kind.values());
  private static final List<Rating> RATINGS = List.of(Rating.values());
  private static final Layout LAYOUT = new Layout(HistoryEvaluator.DECLARATION);

  /** A history's judge takes the visit from the attachment, so its case needs no values. */
  private static final Object[] NO_VALUES = new Object[HistoryEvaluator.DECLARATION.fieldCount()];

  @Override
  public void parse(Records out) {
    PassedOn passed = new PassedOn(settings, new HashMap<>());
    if (again != null) {
      again.parse(passed);
    }
    for (byte[] result : packed) {
      ByteReader in = new ByteReader(result).skip(Long.BYTES);
      switch (requireNonNull(in.choice(KINDS))) {
        case VISIT -> out.add(readVisit(in));
        case REJECTION -> {
          String group = readGroup(in.text(), in);
          Rejection rejection = byHeader(requireNonNull(codec.readRejection(in)));
          boolean byFile = group.isEmpty() || file.team.isPresent();
          out.reject(rejection.in(byFile && groups != null ? groups.ofFile(file) : group));
        }
        case SKIP -> out.skip(codec.readOrigin(in), codec.values.readMessage(in));
        case PASSED_ON -> passed.give(codec.readOrigin(in), out);
        case CONTEXT -> {
          if (in.flag()) {
            out.context(codec.values.readMessage(in));
          } else {
            out.context();
          }
        }
      }
    }
  }

  private String readGroup(String key, ByteReader in) {
    String group = in.text();
    return groups == null ? group : groups.settled(key, group);
  }

  private Case readVisit(ByteReader in) {
    String key = in.text();
    String group = readGroup(key, in);
    Origin origin = codec.readOrigin(in);
    List<String> texts = new ArrayList<>(in.list(ByteReader::text));
    List<String> columns = settings.carried().columns();
    for (int i = 1; !group.isEmpty() && i < texts.size(); i++) {
      if (settings.carried().groupBy().equals(Optional.of(columns.get(i - 1)))) {
        texts.set(i, group);
      }
    }
    if (settings.remembers()) {
      texts.addAll(PatientKey.parts(key));
    }
    List<Message> warnings = codec.values.readMessages(in);
    CompletedVisit visit = new CompletedVisit(FactsCodec.readVisit(in), in.count());
    Case subject =
        new Case(LAYOUT, origin, texts.get(0), NO_VALUES, texts.subList(1, texts.size()));
    subject =
        settings.remembers()
            ? subject.attach(
                new HistoryJudge.Subject(visit, in.choice(RATINGS), in.decimalOrNull()))
            : visit.visit().shownIn(subject).attach(visit.assess(settings.rules().assessment()));
    return warnings.isEmpty() ? subject : subject.withWarnings(warnings);
  }

  /** Names what is at fault by the file's own header, which is what its reader knows it by. */
  private Rejection byHeader(Rejection rejection) {
    Message reason = rejection.reason();
    List<String> headers = file.ended().columns().getOrDefault(rejection.field(), List.of());
    if (!reason.code().endsWith("-key") || headers.isEmpty()) {
      return rejection.explainedBy(file.ended().columns());
    }
    String header = String.join(" / ", headers);
    return new Rejection(
        rejection.origin(),
        rejection.id(),
        header,
        rejection.value(),
        reason.bundle().get(reason.code(), header, Messages.excerpt(rejection.value())),
        rejection.raw());
  }

  /** Takes the cases that are passed on. Every other record has its result already. */
  private record PassedOn(IntakeSettings settings, Map<Origin, Queue<Case>> cases)
      implements Records {
    @Override
    public void add(Case subject) {
      if (settings.passesOn(subject)) {
        cases.computeIfAbsent(subject.origin(), origin -> new ArrayDeque<>(1)).add(subject);
      }
    }

    @Override
    public void reject(Rejection rejection) {}

    @Override
    public void context() {}

    @Override
    public void skip(Origin origin, Message why) {}

    void give(Origin origin, Records out) {
      Queue<Case> there = cases.get(origin);
      if (there != null && !there.isEmpty()) {
        out.add(there.remove());
      } else {
        out.reject(new Rejection(origin, "", "", "", CLINIC.get("observation-changed"), ""));
      }
    }
  }
}
