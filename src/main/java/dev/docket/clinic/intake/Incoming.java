package dev.docket.clinic.intake;

import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.record.Facts;
import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.FactsCodec;
import dev.docket.clinic.scratch.SpoolCodec;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record on its way from its file to its patient.
 *
 * @param position its place in the input, by which its result is put back in order
 * @param marks the sum of those constants of this class that apply to it
 * @param texts its id, and then the text of each of the job's kept and group columns
 * @param warnings what was found wrong in reading it
 * @param rejection null for a record that is good so far
 */
record Incoming(
    long position,
    int marks,
    Origin origin,
    List<String> texts,
    List<Message> warnings,
    Facts facts,
    @Nullable Call call,
    @Nullable BloodPressure pressure,
    @Nullable Rejection rejection) {

  static final int BY_CNS = 1;
  static final int LEAVES_END_EMPTY = 2;
  static final int LEAVES_OUTCOME_EMPTY = 4;
  static final int IN_WORKSHEET = 8;

  /** Its key is a guess, which counts only if it is a known patient's. */
  static final int GUESSED = 16;

  /** One of its cells could not be read, and was left out. */
  static final int PARTLY_READ = 32;

  /** The call that a record tells of. */
  record Call(LocalDate date, boolean reached, String note, @Nullable LocalDate again) {}

  boolean has(int mark) {
    return (marks & mark) != 0;
  }

  void write(SpoolCodec values, ByteWriter out) {
    out.ordered(position).count(marks);
    Results.write(origin, values, out);
    Results.write(texts, out);
    values.write(warnings, out);
    FactsCodec.write(facts, out);
    out.flag(call != null);
    if (call != null) {
      out.date(call.date()).flag(call.reached()).text(call.note()).date(call.again());
    }
    out.flag(pressure != null);
    if (pressure != null) {
      out.text(pressure.text()).date(pressure.date());
    }
    out.flag(rejection != null);
    if (rejection != null) {
      Results.write(rejection, values, out);
    }
  }

  static Incoming read(SpoolCodec values, ByteReader in) {
    return new Incoming(
        in.ordered(),
        in.count(),
        Results.readOrigin(values, in),
        in.list(ByteReader::text),
        values.readMessages(in),
        FactsCodec.readFacts(in),
        in.flag() ? new Call(in.date(), in.flag(), in.text(), in.dateOrNull()) : null,
        in.flag() ? new BloodPressure(in.text(), in.dateOrNull()) : null,
        in.flag() ? Results.readRejection(values, in) : null);
  }
}
