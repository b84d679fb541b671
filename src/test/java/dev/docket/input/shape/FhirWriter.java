package dev.docket.input.shape;

import ca.uhn.fhir.context.FhirContext;
import ca.uhn.fhir.context.PerformanceOptionsEnum;
import dev.docket.input.shape.InventedWoman.DatedBy;
import dev.docket.input.shape.InventedWoman.Weighed;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.hl7.fhir.r4.model.Bundle;
import org.hl7.fhir.r4.model.DateTimeType;
import org.hl7.fhir.r4.model.DateType;
import org.hl7.fhir.r4.model.IntegerType;
import org.hl7.fhir.r4.model.Observation;
import org.hl7.fhir.r4.model.Patient;
import org.hl7.fhir.r4.model.Quantity;
import org.hl7.fhir.r4.model.Reference;
import org.hl7.fhir.r4.model.Type;

/** Writes invented women as FHIR R4, through HAPI, so that the resources are valid. */
final class FhirWriter {
  private static final FhirContext R4 = FhirContext.forR4Cached();
  private static final String SERVER = "https://fhir.example.org/r4/";

  static {
    R4.setPerformanceOptions(PerformanceOptionsEnum.DEFERRED_MODEL_SCANNING);
  }

  private final Bundle bundle = new Bundle().setType(Bundle.BundleType.COLLECTION);
  private final Random random;

  /** Each woman is referred to in one of three ways, and the entries are in no order. */
  FhirWriter(List<InventedWoman> women, Random random) {
    this.random = random;
    women.forEach(this::add);
    Collections.shuffle(bundle.getEntry(), random);
  }

  String bundle() {
    return R4.newJsonParser().setPrettyPrint(random.nextBoolean()).encodeResourceToString(bundle);
  }

  /** Returns the lines of a Bulk Data export's file for one type of resource. */
  List<String> lines(String type) {
    List<String> lines = new ArrayList<>();
    for (Bundle.BundleEntryComponent entry : bundle.getEntry()) {
      if (entry.getResource() instanceof Observation observation) {
        observation.setSubject(new Reference("Patient/" + observation.getSubject().getDisplay()));
      }
      if (entry.getResource().fhirType().equals(type)) {
        lines.add(R4.newJsonParser().encodeResourceToString(entry.getResource()));
      }
    }
    return lines;
  }

  private void add(InventedWoman woman) {
    String relative = "Patient/" + woman.id();
    String urn = "urn:uuid:" + UUID.nameUUIDFromBytes(relative.getBytes(StandardCharsets.UTF_8));
    String target = List.of(relative, SERVER + relative, urn).get(random.nextInt(3));
    Patient patient = new Patient().setBirthDateElement(new DateType(woman.born().toString()));
    patient.setId(woman.id());
    bundle.addEntry().setFullUrl(target.equals(urn) ? urn : SERVER + relative).setResource(patient);

    Reference her = new Reference(target).setDisplay(woman.id());
    String unit = woman.inPounds() ? "[lb_av]" : "kg";
    add(her, "8302-2", woman.someDay(random), ucum(BigDecimal.valueOf(woman.heightCm()), "cm"));
    add(her, "56077-1", woman.someDay(random), ucum(woman.before(), unit));
    add(her, "11878-6", woman.visits().get(0).date(), new IntegerType(woman.fetuses()));
    if (woman.datedBy() == DatedBy.LMP) {
      add(her, "8665-2", woman.someDay(random), new DateTimeType(woman.start().toString()));
    } else if (woman.datedBy() == DatedBy.DUE_DATE) {
      add(her, "11778-8", woman.someDay(random), new DateTimeType(woman.dueDate().toString()));
    }
    for (Weighed visit : woman.visits()) {
      add(her, "29463-7", visit.date(), ucum(visit.weight(), unit));
      if (woman.datedBy() == DatedBy.TYPED_AGE) {
        add(her, "18185-9", visit.date(), ucum(BigDecimal.valueOf(visit.day()), "d"));
      }
    }
  }

  private void add(Reference subject, String loinc, LocalDate day, Type value) {
    Observation observation = new Observation().setStatus(Observation.ObservationStatus.FINAL);
    observation.getCode().addCoding().setSystem(SERVER + "codes").setCode("local");
    observation.getCode().addCoding().setSystem("http://loinc.org").setCode(loinc);
    observation.setSubject(subject.copy()).setValue(value);
    observation.setEffective(new DateTimeType(day + "T09:30:00-03:00"));
    bundle.addEntry().setResource(observation);
  }

  private static Quantity ucum(BigDecimal value, String code) {
    return new Quantity().setValue(value).setSystem("http://unitsofmeasure.org").setCode(code);
  }
}
