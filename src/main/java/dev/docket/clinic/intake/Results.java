package dev.docket.clinic.intake;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.timeline.CompletedVisit;
import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.FactsCodec;
import dev.docket.clinic.scratch.SortedSpool;
import dev.docket.clinic.scratch.SpoolCodec;
import dev.docket.core.Case;
import dev.docket.core.Layout;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import dev.docket.weightgain.Rating;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of each record, kept until it is handed on in input order. Packing and unpacking may
 * be done on any thread.
 */
final class Results implements AutoCloseable {
  private enum Kind {
    VISIT,
    REJECTION,
    CONTEXT,
    SKIP,
    OTHER_CASE
  }

  private static final List<Kind> KINDS = List.of(Kind.values());
  private static final List<Rating> RATINGS = List.of(Rating.values());
  private static final Layout LAYOUT = new Layout(HistoryEvaluator.DECLARATION);

  /** A completed visit's values are in its attachment, so its case has none. */
  private static final Object[] NO_VALUES = new Object[HistoryEvaluator.DECLARATION.fieldCount()];

  private final SpoolCodec values;
  private final SortedSpool spool = new SortedSpool();

  Results(SpoolCodec values) {
    this.values = values;
  }

  /** Returns the position of a record, by which results sort. */
  static long position(int block, int record) {
    return (long) block << Integer.SIZE | record;
  }

  static int blockOf(long position) {
    return (int) (position >> Integer.SIZE);
  }

  void add(byte[] packed) {
    spool.add(packed);
  }

  Iterator<byte[]> inOrder() {
    return spool.iterator();
  }

  @Override
  public void close() {
    spool.close();
  }

  byte[] visit(Incoming record, List<String> texts, HistoryJudge.Subject subject, ByteWriter out) {
    write(record.origin(), values, out.ordered(record.position()).choice(Kind.VISIT));
    write(texts, out);
    values.write(record.warnings(), out);
    FactsCodec.write(subject.visit().visit(), out);
    out.count(subject.visit().marks()).choice(subject.previous()).decimal(subject.kgPerWeek());
    return out.take();
  }

  byte[] rejection(long position, Rejection rejection, ByteWriter out) {
    write(rejection, values, out.ordered(position).choice(Kind.REJECTION));
    return out.take();
  }

  byte[] context(long position, @Nullable Message cause, ByteWriter out) {
    out.ordered(position).choice(Kind.CONTEXT).flag(cause != null);
    if (cause != null) {
      values.write(cause, out);
    }
    return out.take();
  }

  byte[] skip(long position, Origin origin, Message why, ByteWriter out) {
    write(origin, values, out.ordered(position).choice(Kind.SKIP));
    values.write(why, out);
    return out.take();
  }

  /** Another evaluator's case has no packed form, and waits in memory. */
  byte[] otherCase(long position, Case subject, ByteWriter out) {
    values.writeHeld(subject, out.ordered(position).choice(Kind.OTHER_CASE));
    return out.take();
  }

  /** Gives a result of a file to {@code out}. */
  void unpack(byte[] packed, SourceFile file, Records out) {
    ByteReader in = new ByteReader(packed).skip(Long.BYTES);
    switch (requireNonNull(in.choice(KINDS))) {
      case VISIT -> out.add(readVisit(in));
      case REJECTION -> out.reject(byHeader(readRejection(values, in), file));
      case SKIP -> out.skip(readOrigin(values, in), values.readMessage(in));
      case OTHER_CASE -> out.add(values.readHeld(Case.class, in));
      case CONTEXT -> {
        if (in.flag()) {
          out.context(values.readMessage(in));
        } else {
          out.context();
        }
      }
    }
  }

  private Case readVisit(ByteReader in) {
    Origin origin = readOrigin(values, in);
    List<String> texts = in.list(ByteReader::text);
    List<Message> warnings = values.readMessages(in);
    CompletedVisit visit = new CompletedVisit(FactsCodec.readVisit(in), in.count());
    Case subject =
        new Case(LAYOUT, origin, texts.get(0), NO_VALUES, texts.subList(1, texts.size()))
            .attach(new HistoryJudge.Subject(visit, in.choice(RATINGS), in.decimalOrNull()));
    return warnings.isEmpty() ? subject : subject.withWarnings(warnings);
  }

  /** Names a key at fault by the file's own header, which is what its reader knows it by. */
  private static Rejection byHeader(Rejection rejection, SourceFile file) {
    Message reason = rejection.reason();
    List<String> headers = file.columns().getOrDefault(rejection.field(), List.of());
    if (!reason.code().endsWith("-key") || headers.isEmpty()) {
      return rejection;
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

  static void write(List<String> texts, ByteWriter out) {
    out.count(texts.size());
    for (int i = 0; i < texts.size(); i++) {
      out.text(texts.get(i));
    }
  }

  static void write(Origin origin, SpoolCodec values, ByteWriter out) {
    values.writeHeld(origin.file(), out);
    out.count(origin.line()).count(origin.index()).text(origin.group());
  }

  static Origin readOrigin(SpoolCodec values, ByteReader in) {
    return new Origin(values.readHeld(String.class, in), in.longCount(), in.longCount(), in.text());
  }

  static void write(Rejection rejection, SpoolCodec values, ByteWriter out) {
    write(rejection.origin(), values, out);
    values.write(
        rejection.reason(),
        out.text(rejection.id()).text(rejection.field()).text(rejection.value()));
    out.text(rejection.raw());
  }

  static Rejection readRejection(SpoolCodec values, ByteReader in) {
    return new Rejection(
        readOrigin(values, in), in.text(), in.text(), in.text(), values.readMessage(in), in.text());
  }
}
