package dev.docket.clinic.intake.observations;

import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.core.Decimal;
import dev.docket.core.Quantity;
import dev.docket.core.Unit;
import dev.docket.weightgain.Fields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values that the temporary store holds and a history does not, as bytes. */
final class ObservationCodec {
  private static final List<Unit> UNITS = Fields.HEIGHT.units();

  private ObservationCodec() {}

  static void writeTexts(List<String> texts, ByteWriter out) {
    out.count(texts.size());
    texts.forEach(out::text);
  }

  static void writeHeight(@Nullable Quantity height, ByteWriter out) {
    out.decimal(height == null ? null : height.amount());
    if (height != null) {
      out.count(height.unit() == null ? 0 : 1 + UNITS.indexOf(height.unit()));
    }
  }

  static @Nullable Quantity readHeight(ByteReader in) {
    Decimal amount = in.decimalOrNull();
    return amount == null ? null : new Quantity(amount, in.choice(UNITS));
  }
}
