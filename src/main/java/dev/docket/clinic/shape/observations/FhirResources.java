package dev.docket.clinic.shape.observations;

import static dev.docket.messages.Bundles.VISIT_SHAPES;

import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.input.bind.Binder;
import dev.docket.input.shape.RecordMaker;
import dev.docket.input.shape.RowFilter;
import dev.docket.input.shape.TableRow;
import dev.docket.weightgain.Fields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes observations of FHIR resources. It keeps nothing from one resource to the next. */
final class FhirResources implements RecordMaker {
  private static final Message OTHER_RESOURCE = VISIT_SHAPES.get("other-resource");
  private static final List<String> COLUMNS =
      List.of(Binder.ID, Fields.VISIT_DATE.name(), "", Fields.END_DATE.name());
  private static final int DATE = 1;
  private static final int VALUE = 2;

  private final Concepts concepts;
  private final ObservationBinder observations;
  private final FhirPatients patients;

  FhirResources(Binder binder, Supplier<RowFilter> filter) {
    concepts = new Concepts(binder);
    observations = new ObservationBinder(binder, COLUMNS, DATE);
    patients = new FhirPatients(binder, filter);
  }

  @Override
  public void read(TableRow row, Records out) {
    Json record;
    try {
      record = Json.parse(row.text());
    } catch (IOException e) {
      Message why = VISIT_SHAPES.get("bad-resource");
      out.reject(new Rejection(row.origin(), "", "", "", why, Messages.excerpt(row.text())));
      return;
    }
    if (record.has("resourceType")) {
      read(row, record, Reference.NONE, out);
    } else {
      readEntry(row, record, out);
    }
  }

  private void readEntry(TableRow row, Json entry, Records out) {
    Reference address = Reference.parse(entry.text("fullUrl"));
    if (entry.get("request").text("method").equalsIgnoreCase("DELETE")) {
      Reference gone =
          Reference.parse(Json.first(entry.get("request").text("url"), entry.text("fullUrl")))
              .from(address);
      patients.tell(row, gone.id(), new CrossReference.Deletion(gone.target(), gone.server()), out);
    } else if (entry.has("relation")) {
      patients.tell(
          row, "link", new CrossReference.PageLink(entry.text("relation"), entry.text("url")), out);
    } else {
      read(row, entry.get("resource"), address, out);
    }
  }

  private void read(TableRow row, Json resource, Reference address, Records out) {
    switch (resource.text("resourceType")) {
      case "Observation" -> readObservation(row, resource, address, out);
      case "Condition" -> readCondition(row, resource, address, out);
      case "Patient" -> {
        patients.read(row, resource, address, out);
        readDeath(row, resource, address, out);
      }
      case "Bundle" ->
          Stream.of("link", "entry")
              .flatMap(key -> resource.list(key).stream())
              .forEach(entry -> readEntry(row, entry, out));
      default -> out.context(OTHER_RESOURCE);
    }
  }

  /** A panel holds its measurements as components. */
  private void readObservation(TableRow row, Json resource, Reference address, Records out) {
    if (ObservationWords.isIn("withdrawn status", resource.text("status"))) {
      withdraw(row, resource, address, out);
      return;
    }
    boolean isPanel =
        resource.has("component")
            && resource.members().keySet().stream().noneMatch(key -> key.startsWith("value"));
    boolean known = !isPanel && readPart(row, resource, resource, address, out);
    for (Json component : resource.list("component")) {
      known |= readPart(row, resource, component, address, out);
    }
    if (!known && !(isPanel && readPart(row, resource, resource, address, out))) {
      out.context(Observation.OTHER_CODE);
    }
  }

  /** Gives out one coded value, and tells whether its code is known. */
  private boolean readPart(TableRow row, Json resource, Json part, Reference address, Records out) {
    Concepts.Found found = concepts.find(codings(part.get("code")), names(part.get("code")));
    if (found == null) {
      return false;
    }
    FhirValue value = FhirValue.of(part, found);
    Concept concept =
        concepts.answered(found.concept(), codings(part.get("valueCodeableConcept")), value.text());
    if (concept == null) {
      out.context(ObservationBinder.NO_VALUE);
      return true;
    }
    Reference patient = about(resource, concept).from(address);
    String[] cells = {patient.id(), day(resource, concept), value.text(), ""};
    Measurement measured = new Measurement(concept, VALUE, value.unit(), value.comparator(), true);
    observations.read(row, cells, measured, Provenance.of(resource, patient), out);
    return true;
  }

  private void readCondition(TableRow row, Json resource, Reference address, Records out) {
    Concepts.Found found =
        concepts.find(codings(resource.get("code")), names(resource.get("code")));
    boolean withdrawn =
        codings(resource.get("verificationStatus")).stream()
            .anyMatch(status -> ObservationWords.isIn("withdrawn status", status.code()));
    if (withdrawn) {
      withdraw(row, resource, address, out);
      return;
    } else if (found == null) {
      out.context(Observation.OTHER_CODE);
      return;
    }
    String onset =
        Json.first(resource.text("onsetDateTime"), resource.get("onsetPeriod").text("start"));
    String end =
        Json.first(
            resource.text("abatementDateTime"), resource.get("abatementPeriod").text("start"));
    Measurement given = Measurement.of(found.concept());
    if (onset.isEmpty() && found.concept().isEnding()) {
      onset = end;
    }
    boolean over =
        !end.isEmpty()
            || resource.has("abatementString")
            || resource.has("abatementAge")
            || codings(resource.get("clinicalStatus")).stream()
                .anyMatch(status -> ObservationWords.isIn("resolved status", status.code()));
    if (onset.isEmpty() && end.isEmpty() && found.concept() != Concept.LMP) {
      // A miscarriage of years ago is often recorded at the first visit of the next pregnancy.
      onset = resource.text("recordedDate");
      given = Measurement.noLaterThanItsDay(found.concept());
    }
    PartialDate partial = PartialDate.of(end);
    if (partial != null) {
      end = partial.isMonth() ? partial.last().toString() : "";
    }
    Reference patient = Reference.of(resource.get("subject"), resource).from(address);
    String[] cells = {patient.id(), onset, "", end};
    observations.readDiagnosis(
        row, cells, given, over && end.isEmpty(), Provenance.of(resource, patient), out);
  }

  private void readDeath(TableRow row, Json patient, Reference address, Records out) {
    String day = patient.text("deceasedDateTime");
    if (!day.isEmpty() || patient.text("deceasedBoolean").equals("true")) {
      Reference her =
          patient.has("id")
              ? Reference.parse("Patient/" + patient.text("id")).from(address)
              : address;
      String[] cells = {her.id(), day, "", ""};
      observations.read(
          row, cells, Measurement.of(Concept.DEATH), Provenance.of(patient, her), out);
    }
  }

  /** A Bundle of type history, or an older export, may still hold the version that was wrong. */
  private void withdraw(TableRow row, Json resource, Reference address, Records out) {
    Reference patient = Reference.of(resource.get("subject"), resource).from(address);
    Provenance from = Provenance.of(resource, patient);
    if (from.version() == 0 || patient.id().isEmpty()) {
      out.context(Observation.WITHDRAWN);
    } else {
      String[] cells = {patient.id(), "", "", ""};
      observations.read(row, cells, Measurement.of(Concept.WITHDRAWN), from, out);
    }
  }

  /**
   * Returns whom a value is true of. A birth record may file the mother's weight under the child,
   * and an ultrasound the fetus's weight under the mother: {@code focus} then says whose it is.
   */
  private static Reference about(Json resource, Concept concept) {
    if (concept.isBodyMeasure() || concept == Concept.LMP) {
      for (Json focus : resource.list("focus")) {
        Reference person = Reference.of(focus, resource);
        if (person.mayBePerson()) {
          return person;
        }
      }
    }
    return Reference.of(resource.get("subject"), resource);
  }

  /** A result may be issued days after the visit, so that day never dates a weighing. */
  private static String day(Json resource, Concept concept) {
    return Json.first(
        resource.text("effectiveDateTime"),
        resource.text("effectiveInstant"),
        resource.get("effectivePeriod").text("start"),
        resource.get("effectivePeriod").text("end"),
        concept.needsDay() ? "" : resource.text("issued"));
  }

  private static List<Concepts.Coding> codings(Json concept) {
    return concept.list("coding").stream()
        .map(coding -> new Concepts.Coding(coding.text("system"), coding.text("code")))
        .toList();
  }

  private static List<String> names(Json concept) {
    List<String> names = new ArrayList<>(List.of(concept.text("text")));
    for (Json coding : concept.list("coding")) {
      names.add(coding.text("display"));
    }
    names.removeIf(String::isEmpty);
    return names;
  }
}
