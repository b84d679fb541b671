package dev.docket.clinic.intake;

import dev.docket.clinic.scratch.ByteReader;
import dev.docket.clinic.scratch.ByteWriter;
import dev.docket.clinic.scratch.FactsCodec;
import dev.docket.clinic.scratch.SortedSpool;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Packs what became of some records, on one thread. {@link ResultBlock} unpacks them. */
final class Results {
  enum Kind {
    VISIT,
    REJECTION,
    CONTEXT,
    SKIP,
    PASSED_ON
  }

  private final RecordCodec codec;
  private final ByteWriter out = new ByteWriter();
  private final List<byte[]> packed = new ArrayList<>();

  private String key = "";
  private String group = "";

  Results(RecordCodec codec) {
    this.codec = codec;
  }

  /** Returns the position of a block's first record. Results sort by their positions. */
  static long startOf(int block) {
    return (long) block << Integer.SIZE;
  }

  static int blockOf(long position) {
    return (int) (position >> Integer.SIZE);
  }

  static int blockOf(byte[] result) {
    return blockOf(new ByteReader(result).ordered());
  }

  /** Says whose the visits and rejections are from here on. */
  void belongTo(String patientKey, String herGroup) {
    key = patientKey;
    group = herGroup;
  }

  void moveTo(SortedSpool spool) {
    packed.forEach(spool::add);
  }

  void visit(ClinicRecord.Row row, List<String> texts, HistoryJudge.Subject subject) {
    codec.write(row.origin(), out.ordered(row.position()).choice(Kind.VISIT).text(key).text(group));
    codec.values.write(row.warnings(), out.texts(texts));
    FactsCodec.write(subject.visit().visit(), out);
    out.count(subject.visit().marks()).choice(subject.previous()).decimal(subject.kgPerWeek());
    packed.add(out.take());
  }

  void rejection(long position, Rejection rejection) {
    boolean hers = rejection.group().isEmpty();
    out.ordered(position).choice(Kind.REJECTION);
    codec.write(rejection, out.text(hers ? key : "").text(hers ? group : rejection.group()));
    packed.add(out.take());
  }

  void context(long position, @Nullable Message cause) {
    out.ordered(position).choice(Kind.CONTEXT).flag(cause != null);
    if (cause != null) {
      codec.values.write(cause, out);
    }
    packed.add(out.take());
  }

  void skip(long position, Origin origin, Message why) {
    codec.write(origin, out.ordered(position).choice(Kind.SKIP));
    codec.values.write(why, out);
    packed.add(out.take());
  }

  void passedOn(long position, Origin origin) {
    codec.write(origin, out.ordered(position).choice(Kind.PASSED_ON));
    packed.add(out.take());
  }
}
