package dev.docket.job;

import dev.docket.core.Assessor;
import dev.docket.core.Evaluator;
import dev.docket.core.SourceFile;
import dev.docket.report.Summary;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides whether a run's reports may say something about a person. In doubt, they may. */
final class PersonalData {
  private PersonalData() {}

  static boolean mayBeIn(Summary run, Job job, List<Assessor> assessors) {
    if (run.sections().stream().anyMatch(section -> section.assessor().evaluator().isPersonal())) {
      return true;
    }
    Set<String> personal = new HashSet<>();
    Set<String> impersonal = new HashSet<>();
    Optional<String> chosen = job.find(JobKeys.EVALUATOR).map(Setting::text);
    boolean inDoubt = false;
    for (Assessor assessor : assessors) {
      Evaluator evaluator = assessor.evaluator();
      inDoubt |= evaluator.isPersonal() && chosen.orElse(assessor.name()).equals(assessor.name());
      Set<String> signs = evaluator.isPersonal() ? personal : impersonal;
      evaluator.declaration().fields().forEach(field -> signs.add(field.name()));
      evaluator.formats().forEach(format -> signs.add(format.name()));
    }
    return inDoubt && run.files().stream().anyMatch(file -> mayBeIn(file, personal, impersonal));
  }

  /**
   * What got no verdict is told by its file: by the fields and format found, or the other cases.
   */
  private static boolean mayBeIn(
      Summary.FileCounts counts, Set<String> personal, Set<String> impersonal) {
    SourceFile file = counts.file();
    if (counts.rejected() + counts.context() == 0 && !file.status().isFault()) {
      return false;
    }
    Set<String> signs = new HashSet<>(file.columns().keySet());
    signs.add(String.valueOf(file.detected().get("format")));
    file.questions().forEach(question -> signs.add(question.field()));
    signs.removeIf(sign -> personal.contains(sign) == impersonal.contains(sign));
    return signs.isEmpty() ? counts.cases() == 0 : !impersonal.containsAll(signs);
  }
}
