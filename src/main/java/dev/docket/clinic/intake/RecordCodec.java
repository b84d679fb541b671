package dev.docket.clinic.intake;

import static java.util.Objects.requireNonNull;

import dev.docket.clinic.intake.ClinicRecord.Call;
import dev.docket.clinic.intake.ClinicRecord.Link;
import dev.docket.clinic.intake.ClinicRecord.Measured;
import dev.docket.clinic.intake.ClinicRecord.Row;
import dev.docket.clinic.intake.observations.Observed;
import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.PracticeCounts;
import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.FactsCodec;
import dev.docket.clinic.scratch.SpoolCodec;
import dev.docket.clinic.shape.observations.Concept;
import dev.docket.clinic.shape.observations.Provenance;
import dev.docket.core.Decimal;
import dev.docket.core.Origin;
import dev.docket.core.Quantity;
import dev.docket.core.Rejection;
import dev.docket.core.Unit;
import dev.docket.weightgain.Fields;
import dev.docket.weightgain.Visit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Packs records for the spools. Links sort first, and each other kind in input order. */
final class RecordCodec {
  private static final int LINK = 0;
  private static final int ROW = 1;
  private static final int MEASURED = 2;
  private static final List<Concept> CONCEPTS = List.of(Concept.values());
  private static final List<Observed.Soundness> SOUNDNESS = List.of(Observed.Soundness.values());
  private static final List<Unit> HEIGHT_UNITS = Fields.HEIGHT.units();

  final SpoolCodec values = new SpoolCodec();

  ByteWriter write(ClinicRecord record, ByteWriter out) {
    if (record instanceof Row row) {
      writeRow(row, out.count(ROW));
    } else if (record instanceof Link link) {
      write(link.origin(), out.count(LINK).text(link.otherKey()));
    } else if (record instanceof Measured measured) {
      writeRow(measured.row(), out.count(MEASURED));
      write(measured.observed(), out);
      Provenance from = measured.from();
      write(
          measured.keyFault(),
          out.text(from.server()).text(from.resource()).signed(from.version()));
    }
    return out;
  }

  ClinicRecord read(ByteReader in) {
    return switch (in.count()) {
      case LINK -> new Link(in.text(), readOrigin(in));
      case ROW -> readRow(in);
      default -> {
        Row row = readRow(in);
        yield new Measured(
            row,
            readObserved(row.facts().visit(), in),
            new Provenance(List.of(), in.text(), in.text(), in.signed()),
            readRejection(in));
      }
    };
  }

  /** Reads an item past its key, if it holds a link. */
  Optional<Link> linkIn(ByteReader in) {
    return !in.flag() && in.count() == LINK
        ? Optional.of(new Link(in.text(), readOrigin(in)))
        : Optional.empty();
  }

  private void writeRow(Row row, ByteWriter out) {
    write(row.origin(), out.ordered(row.position()).count(row.marks()));
    values.write(row.warnings(), out.texts(row.texts()));
    FactsCodec.write(row.facts(), out);
    Call call = row.call();
    out.flag(call != null);
    if (call != null) {
      out.date(call.date()).flag(call.reached()).text(call.note()).date(call.again());
    }
    BloodPressure pressure = row.pressure();
    out.flag(pressure != null);
    if (pressure != null) {
      out.text(pressure.text()).date(pressure.date());
    }
    write(row.rejection(), out);
    PracticeCounts counts = row.practices();
    out.flag(counts != null);
    if (counts != null) {
      out.date(counts.start()).date(counts.day());
      out.signed(Objects.requireNonNullElse(counts.earlyVisits(), -1));
      out.signed(Objects.requireNonNullElse(counts.measurements(), -1));
    }
  }

  private static @Nullable Integer readCount(ByteReader in) {
    int count = (int) in.signed();
    return count < 0 ? null : count;
  }

  private Row readRow(ByteReader in) {
    return new Row(
        in.ordered(),
        in.count(),
        readOrigin(in),
        in.list(ByteReader::text),
        values.readMessages(in),
        FactsCodec.readFacts(in),
        in.flag() ? new Call(in.date(), in.flag(), in.text(), in.dateOrNull()) : null,
        in.flag() ? BloodPressure.of(in.text(), in.dateOrNull()) : null,
        readRejection(in),
        in.flag()
            ? new PracticeCounts(in.dateOrNull(), in.date(), readCount(in), readCount(in))
            : null);
  }

  private static void write(Observed observed, ByteWriter out) {
    Quantity height = observed.height;
    out.choice(observed.concept).date(observed.day).choice(observed.soundness);
    out.flag(observed.mayBePounds).decimal(height == null ? null : height.amount());
    if (height != null) {
      out.count(height.unit() == null ? 0 : 1 + HEIGHT_UNITS.indexOf(height.unit()));
    }
  }

  private static Observed readObserved(Visit visit, ByteReader in) {
    Observed observed =
        new Observed(
            requireNonNull(in.choice(CONCEPTS)),
            in.dateOrNull(),
            requireNonNull(in.choice(SOUNDNESS)),
            visit);
    observed.mayBePounds = in.flag();
    Decimal height = in.decimalOrNull();
    observed.height = height == null ? null : new Quantity(height, in.choice(HEIGHT_UNITS));
    return observed;
  }

  void write(Origin origin, ByteWriter out) {
    values.writeHeld(origin.file(), out);
    out.count(origin.line()).count(origin.index()).text(origin.group());
  }

  Origin readOrigin(ByteReader in) {
    return new Origin(values.readHeld(String.class, in), in.longCount(), in.longCount(), in.text());
  }

  void write(@Nullable Rejection rejection, ByteWriter out) {
    out.flag(rejection != null);
    if (rejection != null) {
      write(rejection.origin(), out);
      out.text(rejection.id()).text(rejection.field()).text(rejection.value());
      values.write(rejection.reason(), out);
      out.text(rejection.raw());
    }
  }

  @Nullable Rejection readRejection(ByteReader in) {
    return in.flag()
        ? new Rejection(
            readOrigin(in), in.text(), in.text(), in.text(), values.readMessage(in), in.text())
        : null;
  }
}
