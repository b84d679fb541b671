package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.record.PatientKey;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Rejection;
import dev.docket.weightgain.BadValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says whose a record is, by the columns of the job's {@code patientKey}. */
public final class KeyReader {
  /**
   * The key of a record.
   *
   * @param isCns whether it is made of a CNS, for want of a CPF
   * @param cns the key that her CNS would make, if the record has both; else null
   * @param cpfColumns one bit for each part that came from a CPF column
   */
  public record Key(String text, boolean isCns, @Nullable String cns, int cpfColumns) {}

  private final Carried carried;

  /** Where the job names a CPF column among the key's; -1 if it names none. */
  private final int cpfAt;

  public KeyReader(Carried carried) {
    this.carried = carried;
    int at = carried.key().size() - 1;
    while (at >= 0 && !PatientKey.isCpfColumn(carried.key().get(at))) {
      at--;
    }
    cpfAt = at;
  }

  /** Returns the key of a case in a job with no history. */
  static Key byId(Case subject) {
    return new Key(PatientKey.plain(subject.id()), false, null, 0);
  }

  /** Returns a key for a case that has none. Its empty first part keeps it from being anyone's. */
  static Key unknown(Case subject) {
    return new Key(PatientKey.of(List.of("", subject.id())), false, null, 0);
  }

  boolean isByCpf() {
    return cpfAt >= 0;
  }

  /** Reads the key of a case of {@link HistoryEvaluator}. */
  public Key read(Case subject) throws BadValueException {
    List<String> parts = new ArrayList<>(carried.key().size());
    String cns = cpfAt < 0 ? null : subject.find(ClinicFields.CNS);
    int cpfColumns = 0;
    for (int i = 0; i < carried.key().size(); i++) {
      String typed = carried.keyOf(subject, i).strip();
      if (i == cpfAt && typed.isEmpty() && cns != null) {
        parts.add(checked(PatientKey.plain(cns), "cns", cns));
        return new Key(PatientKey.of(withRest(parts, subject)), true, null, 0);
      }
      boolean cpf = i == cpfAt || typed.equals(subject.find(ClinicFields.CPF));
      cpfColumns |= cpf ? 1 << i : 0;
      parts.add(part(typed, i, cpf));
    }
    String key = PatientKey.of(parts);
    if (cpfAt >= 0 && PatientKey.isCns(parts.get(cpfAt))) {
      return new Key(key, true, null, 0);
    }
    String other = cns == null ? "" : PatientKey.plain(cns);
    if (!PatientKey.isCns(other) || PatientKey.isPlaceholder(other)) {
      return new Key(key, false, null, cpfColumns);
    }
    parts.set(cpfAt, other);
    return new Key(key, false, PatientKey.of(parts), cpfColumns);
  }

  /**
   * Returns whose a line may be that could not be cut into its columns: by a cell that is a CPF or
   * a CNS. It is only a guess, since the cells may have shifted.
   */
  @Nullable Key guess(Rejection rejection) {
    if (carried.key().size() > 1) {
      return null;
    }
    List<String> cells = PatientKey.cellsOf(rejection.raw());
    Optional<String> cpf = cells.stream().filter(PatientKey::isCpf).findFirst();
    Optional<String> cns = cells.stream().filter(PatientKey::isCns).findFirst();
    // The id is her CNS where a file has both.
    Optional<String> found = cpfAt >= 0 ? cpf.or(() -> cns) : cns.or(() -> cpf);
    return found.map(key -> new Key(key, cpfAt >= 0 && cpf.isEmpty(), null, 0)).orElse(null);
  }

  private List<String> withRest(List<String> parts, Case subject) throws BadValueException {
    for (int i = parts.size(); i < carried.key().size(); i++) {
      parts.add(part(carried.keyOf(subject, i).strip(), i, false));
    }
    return parts;
  }

  private String part(String typed, int index, boolean cpf) throws BadValueException {
    String plain = PatientKey.plain(typed);
    return checked(cpf ? PatientKey.padded(plain) : plain, carried.key().get(index), typed);
  }

  private static String checked(String part, String column, String typed) throws BadValueException {
    if (part.isEmpty()) {
      throw new BadValueException(CLINIC, "missing-key", column, typed);
    } else if (PatientKey.isMangled(part)) {
      throw new BadValueException(CLINIC, "mangled-key", column, typed);
    } else if (PatientKey.isPlaceholder(part)) {
      throw new BadValueException(CLINIC, "placeholder-key", column, typed);
    }
    return part;
  }
}
