package dev.docket.clinic.shape.observations;

import dev.docket.core.Vocabulary;
import dev.docket.input.bind.Binder;
import dev.docket.input.value.CellText;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells what an observation is of, from its codes and names. Threads may share it. */
final class Concepts {
  /**
   * A code, and where it comes from.
   *
   * @param system the address of its code system; empty if it is not given
   */
  record Coding(String system, String code) {}

  /**
   * A concept that was recognised.
   *
   * @param unit the unit that its name gives, as "Weight (lb)" does; else empty
   */
  record Found(Concept concept, String unit) {}

  static final String CIEL = "ciel";

  private static final String NAME = "name";
  private static final int MOST_REMEMBERED = 10_000;
  private static final Pattern LOINC_CODE = Pattern.compile("\\d{3,6}-\\d");

  /** An ICD-10 code includes those that begin with it. Exports often drop the point. */
  private static final Pattern ICD_CODE = Pattern.compile("(O\\d\\d)\\.?(\\d?)[\\dX]*");

  /** OpenMRS pads a CIEL number to the length of a UUID. */
  private static final Pattern CIEL_PADDING = Pattern.compile("A{20,}$");

  /** SNOMED CT ends a name with its kind. */
  private static final Pattern SNOMED_TAG = Pattern.compile("\\((finding|observable entity)\\)$");

  private static final Map<String, String> SYSTEMS = ObservationWords.tags("systems");
  private static final Map<String, Known> CODES = new HashMap<>();
  private static final Map<String, Concept> NAMES = new HashMap<>();

  private record Known(String system, Concept concept) {}

  static {
    for (Concept concept : Concept.values()) {
      for (Vocabulary.Term term : ObservationWords.ALL.terms(concept.section())) {
        if (term.language().equals(NAME)) {
          NAMES.put(CellText.key(term.text()), concept);
        } else {
          CODES.put(term.text().toUpperCase(Locale.ROOT), new Known(term.language(), concept));
        }
      }
    }
  }

  private final Binder binder;

  /** The job's own codes and names, by their keys. */
  private final Map<String, Found> mapped = new HashMap<>();

  private final Map<String, Optional<Found>> byName = new ConcurrentHashMap<>();

  Concepts(Binder binder) {
    this.binder = binder;
    for (List<String> texts : binder.rules().columns().values()) {
      for (String text : texts) {
        asHeader(text).ifPresent(found -> mapped.put(CellText.key(text), found));
      }
    }
  }

  /**
   * Returns the concept; null if it is none that docket uses. The job's {@code columns} come first,
   * then known codes, then names. A LOINC or SNOMED code says exactly what was measured, so beside
   * an unknown one, a name that resembles a field is of something else.
   */
  @Nullable Found find(List<Coding> codings, List<String> names) {
    Found found = mapped.isEmpty() ? null : byJob(codings, names);
    boolean standard = false;
    for (Coding coding : codings) {
      Concept concept = byCode(coding);
      // A weight at delivery, for one, may also carry the general code for a weight.
      if (concept != null && (found == null || isNarrower(concept, found))) {
        found = new Found(concept, "");
      }
      standard |= isStandard(coding);
    }
    for (String name : names) {
      Found named = found == null ? (standard ? null : byName(name)) : withUnit(found, name);
      found = named == null ? found : named;
    }
    return found;
  }

  /**
   * Returns the concept that a value makes; null if it has none, or is neither a yes nor a no.
   *
   * @param asked a measurement, a status, or a finding that holds unless the answer denies it
   */
  @Nullable Concept answered(Concept asked, List<Coding> codings, String value) {
    if (!asked.field().isEmpty() || asked.isPressure()) {
      return value.isEmpty() ? null : asked;
    }
    Found found = find(codings, value.isEmpty() ? List.of() : List.of(value));
    if (found != null && (found.concept.isEnding() || found.concept == Concept.TWINS)) {
      return found.concept;
    } else if (asked == Concept.CLOSING) {
      return null;
    } else if (found != null && found.concept.field().isEmpty()) {
      return Concept.PREGNANT;
    }
    boolean yes = value.isEmpty() ? asked != Concept.STATUS : ObservationWords.isIn("yes", value);
    boolean no = ObservationWords.isIn("no", value);
    if (asked.isEnding() || asked == Concept.TWINS) {
      return yes ? asked : null;
    }
    return yes ? Concept.PREGNANT : no ? Concept.NOT_PREGNANT : null;
  }

  private static boolean isNarrower(Concept concept, Found than) {
    return switch (than.concept) {
      case WEIGHT -> concept == Concept.PRE_WEIGHT || concept == Concept.DELIVERY_WEIGHT;
      case DUE_DATE -> concept.isDueDate();
      case PREGNANT -> concept == Concept.TWINS;
      default -> false;
    };
  }

  private Found withUnit(Found found, String name) {
    Found named = found.unit.isEmpty() && found.concept.isBodyMeasure() ? byName(name) : null;
    return named != null && named.concept == found.concept ? named : found;
  }

  private @Nullable Found byJob(List<Coding> codings, List<String> names) {
    Found found = null;
    for (int i = 0; found == null && i < codings.size() + names.size(); i++) {
      String text = i < codings.size() ? codings.get(i).code : names.get(i - codings.size());
      found = mapped.get(CellText.key(text));
    }
    return found;
  }

  private static @Nullable Concept byCode(Coding coding) {
    String code = coding.code.toUpperCase(Locale.ROOT);
    boolean padded = code.endsWith("AAAA");
    Known known = CODES.get(padded ? CIEL_PADDING.matcher(code).replaceFirst("") : code);
    Matcher icd = ICD_CODE.matcher(code);
    if (icd.matches()) {
      known = CODES.getOrDefault(icd.group(1) + "." + icd.group(2), CODES.get(icd.group(1)));
    }
    if (known == null) {
      return null;
    }
    // A short number could be anyone's code.
    boolean selfEvident = padded || (coding.system.isEmpty() && !known.system.equals(CIEL));
    return selfEvident || isOf(coding, known.system) ? known.concept : null;
  }

  private static boolean isStandard(Coding coding) {
    return coding.system.isEmpty()
        ? LOINC_CODE.matcher(coding.code).matches()
        : isOf(coding, "loinc") || isOf(coding, "snomed");
  }

  private static boolean isOf(Coding coding, String system) {
    String address = coding.system.toLowerCase(Locale.ROOT);
    return SYSTEMS.entrySet().stream()
        .anyMatch(mark -> mark.getValue().equals(system) && address.contains(mark.getKey()));
  }

  private @Nullable Found byName(String name) {
    if (byName.size() > MOST_REMEMBERED) {
      byName.clear();
    }
    return byName.computeIfAbsent(name, this::lookUp).orElse(null);
  }

  private Optional<Found> lookUp(String name) {
    Concept listed = NAMES.get(CellText.key(SNOMED_TAG.matcher(name).replaceFirst("")));
    return listed != null ? Optional.of(new Found(listed, "")) : asHeader(name);
  }

  private Optional<Found> asHeader(String name) {
    Binder.FieldName match = binder.fieldOf(name).orElse(null);
    for (Concept concept : Concept.values()) {
      if (match != null && concept.isHeldBy(match.field())) {
        return Optional.of(new Found(concept, match.unit() == null ? "" : match.unit().name()));
      }
    }
    return Optional.empty();
  }
}
