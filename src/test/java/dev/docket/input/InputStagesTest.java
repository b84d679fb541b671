package dev.docket.input;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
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

  @Test
  void noStringIsTheNameOfAnEvaluatorsField() throws IOException {
    Set<String> names = fieldNames();
    Set<String> found = new TreeSet<>();
    for (Path file : filesIn("src/main/java")) {
      String code = Files.readString(file);
      names.stream()
          .filter(name -> code.contains('"' + name + '"'))
          .forEach(name -> found.add(file.getFileName() + " has " + name));
    }
    assertThat(found).isEmpty();
  }

  @Test
  void noWordOfItsVocabulariesIsTheNameOfAnEvaluatorsField() throws IOException {
    for (Path file : filesIn("src/main/resources")) {
      String words = Files.readString(file).replaceAll("(?m)^[#\\[].*", "");
      assertThat(words.split("[\\s|=:]+"))
          .as(file.toString())
          .doesNotContainAnyElementsOf(fieldNames());
    }
  }

  /** Returns every name of every field, with each of its units and with none. */
  private static Set<String> fieldNames() {
    Set<String> names = new TreeSet<>();
    for (Evaluator evaluator : ServiceLoader.load(Evaluator.class)) {
      for (Field<?> field : evaluator.declaration().fields()) {
        names.add(field.stem());
        field.units().forEach(unit -> names.add(field.nameIn(unit)));
      }
    }
    assertThat(names).contains("weight_kg", "pens", "board");
    return names;
  }

  private static List<Path> filesIn(String root) throws IOException {
    try (Stream<Path> paths = Files.walk(Path.of(root, "dev/docket/input"))) {
      List<Path> files = paths.filter(Files::isRegularFile).toList();
      assertThat(files).isNotEmpty();
      return files;
    }
  }

  /** Returns the first package under {@code input}; empty for that package itself. */
  private static String stageOf(JavaClass type) {
    return type.getPackageName().replaceFirst(ROOT + "\\.?(\\w*).*", "$1");
  }
}
