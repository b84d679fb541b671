package dev.docket.clinic.followup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.docket.clinic.record.BloodPressure;
import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.SpoolCodec;
import dev.docket.weightgain.Rating;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Packs the list's lines so that their bytes sort as the list does: by priority, urgency and key.
 */
final class LineCodec {
  private static final List<Priority> PRIORITIES = List.of(Priority.values());
  private static final List<Change> CHANGES = List.of(Change.values());
  private static final List<Rating> RATINGS = List.of(Rating.values());

  private final SpoolCodec values = new SpoolCodec();

  byte[] write(Line line, double urgency, ByteWriter out) {
    // The bits of a float that is not negative sort as it does.
    int lessUrgent = Integer.MAX_VALUE - Float.floatToIntBits((float) Math.max(0, urgency));
    long places = (long) line.priority().place() << 8 | line.ownPriority().place();
    byte[] key = line.key().replace('\0', ' ').getBytes(UTF_8);
    out.ordered(places << 32 | lessUrgent).raw(key, 0, key.length).count(0);
    out.texts(line.labels());
    out.text(line.key()).text(line.id()).choice(line.priority()).choice(line.ownPriority());
    values.write(line.reasons(), out);
    out.choice(line.change()).date(line.since()).signed(line.dayNow());
    Line.Latest latest = line.latest();
    out.flag(latest != null);
    if (latest != null) {
      out.date(latest.date()).decimal(latest.kg()).choice(latest.rating()).decimal(latest.gainKg());
      values.write(latest.warnings(), out);
      out.date(latest.previousDate()).decimal(latest.previousKg());
      out.choice(latest.previousRating()).decimal(latest.kgPerWeek());
    }
    BloodPressure pressure = line.pressure();
    out.flag(pressure != null);
    if (pressure != null) {
      out.text(pressure.text()).date(pressure.date());
    }
    Line.Call call = line.call();
    out.flag(call != null);
    if (call != null) {
      out.date(call.date()).flag(call.reached()).text(call.note());
    }
    return out.date(line.callAgain())
        .flag(line.lacksPreWeight())
        .flag(line.lacksHeight())
        .count(line.years())
        .take();
  }

  /** Returns the line; null if its labels are not wanted. */
  @Nullable Line read(byte[] packed, Predicate<List<String>> wanted) {
    int end = Long.BYTES;
    while (packed[end] != 0) {
      end++;
    }
    ByteReader in = new ByteReader(packed).skip(end + 1);
    List<String> labels = in.list(ByteReader::text);
    if (!wanted.test(labels)) {
      return null;
    }
    return new Line(
        in.text(),
        in.text(),
        labels,
        requireNonNull(in.choice(PRIORITIES)),
        requireNonNull(in.choice(PRIORITIES)),
        values.readMessages(in),
        requireNonNull(in.choice(CHANGES)),
        in.date(),
        (int) in.signed(),
        in.flag() ? latest(in) : null,
        in.flag() ? BloodPressure.of(in.text(), in.dateOrNull()) : null,
        in.flag() ? new Line.Call(in.date(), in.flag(), in.text()) : null,
        in.dateOrNull(),
        in.flag(),
        in.flag(),
        in.count());
  }

  private Line.Latest latest(ByteReader in) {
    return new Line.Latest(
        in.date(),
        in.decimalOrNull(),
        requireNonNull(in.choice(RATINGS)),
        in.decimalOrNull(),
        values.readMessages(in),
        in.dateOrNull(),
        in.decimalOrNull(),
        in.choice(RATINGS),
        in.decimalOrNull());
  }
}
