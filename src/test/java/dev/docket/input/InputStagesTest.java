package dev.docket.input;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Holds the stages of reading to one direction. Only {@code input} itself joins them. */
class InputStagesTest {
  private static final String ROOT = "dev.docket.input";
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(ROOT);

  /** What each stage may use. {@code rows} is what the formats give and {@code table} takes. */
  private static final Map<String, List<String>> MAY_USE =
      Map.of(
          "files", List.of("rows"),
          "csv", List.of("files", "rows"),
          "json", List.of("files", "rows"),
          "xlsx", List.of("files", "rows"),
          "rows", List.of(),
          "table", List.of("rows", "shape", "bind", "value"),
          "shape", List.of("rows", "bind", "value"),
          "bind", List.of("value"),
          "value", List.of());

  @Test
  void eachStageUsesOnlyWhatItMay() {
    Set<String> breaches = new TreeSet<>();
    for (JavaClass type : CODE) {
      String stage = stageOf(type);
      for (Dependency use : type.getDirectDependenciesFromSelf()) {
        JavaClass target = use.getTargetClass().getBaseComponentType();
        if (!stage.isEmpty()
            && target.getPackageName().startsWith(ROOT)
            && !stageOf(target).equals(stage)
            && !MAY_USE.get(stage).contains(stageOf(target))) {
          breaches.add(type.getName() + " uses " + target.getName());
        }
      }
    }
    assertThat(CODE).isNotEmpty();
    assertThat(breaches).isEmpty();
  }

  @Test
  void filesAndFormatsKnowNoEvaluatorCaseOrGrid() {
    noClasses()
        .that()
        .resideInAnyPackage("..files", "..csv", "..json", "..xlsx", "..rows")
        .should()
        .dependOnClassesThat()
        .haveNameMatching("dev\\.docket\\.(grid\\..*|core\\.(Evaluator|Declaration|Field|Case))")
        .check(CODE);
  }

  /** Returns the first package under {@code input}; empty for that package itself. */
  private static String stageOf(JavaClass type) {
    return type.getPackageName().replaceFirst(ROOT + "\\.?(\\w*).*", "$1");
  }
}
