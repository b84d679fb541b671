package dev.docket.clinic.intake.observations;

import java.util.ArrayList;
import java.util.List;

/** One patient's id and carried columns, gathered from whichever of her records have them. */
final class PatientLabels {
  private final List<String> ofPerson = new ArrayList<>();
  private final List<String> ofRows = new ArrayList<>();

  /** Takes the texts of a record that says who she is, such as a FHIR Patient. */
  void addPerson(List<String> texts) {
    fill(ofPerson, texts);
  }

  void addRow(List<String> texts) {
    fill(ofRows, texts);
  }

  /** Returns a row's texts, completed. Her own record outranks it, since it may be a bare URN. */
  List<String> of(List<String> own) {
    List<String> texts = new ArrayList<>(ofPerson);
    fill(texts, own);
    fill(texts, ofRows);
    return texts;
  }

  private static void fill(List<String> texts, List<String> from) {
    for (int i = 0; i < from.size(); i++) {
      if (i == texts.size()) {
        texts.add(from.get(i));
      } else if (texts.get(i).isEmpty()) {
        texts.set(i, from.get(i));
      }
    }
  }
}
