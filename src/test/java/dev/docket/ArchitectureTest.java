package dev.docket;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import dev.docket.core.Evaluator;
import dev.docket.core.Judge;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** Holds the code to the package table in docs/architecture.md. */
class ArchitectureTest {
  private static final String ROOT = "dev.docket.";
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.docket");

  /** What each part may use. A subpackage belongs to the longest part that it starts with. */
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          Map.entry("grid", ""),
          Map.entry("core", "grid"),
          Map.entry("messages", "core"),
          Map.entry("system", "core"),
          Map.entry("parallel", "core"),
          Map.entry("input", "system core grid"),
          Map.entry("report", "core grid"),
          Map.entry("job", "input report parallel system core"),
          Map.entry("weightgain", "core grid"),
          Map.entry("pens", "core grid"),
          Map.entry("lightsout", "core grid"),
          Map.entry("weightgain.view", "weightgain report core grid"),
          Map.entry("pens.view", "pens report core grid"),
          Map.entry("lightsout.view", "lightsout report core grid"),
          Map.entry("clinic.record", "weightgain core"),
          Map.entry("clinic.scratch", "clinic.record weightgain system core"),
          Map.entry("clinic.store", "clinic.record weightgain system core"),
          Map.entry(
              "clinic.intake",
              "clinic.record clinic.scratch clinic.shape clinic.store clinic.followup weightgain input parallel system core"),
          Map.entry(
              "clinic.followup",
              "clinic.scratch clinic.record clinic.store weightgain parallel core"),
          Map.entry("clinic.review", "clinic.record clinic.store weightgain parallel core"),
          Map.entry(
              "clinic.view",
              "clinic.record clinic.store clinic.followup clinic.review weightgain weightgain.view report core"),
          Map.entry("pens.shape", "pens input core grid"),
          Map.entry("clinic.shape", "weightgain input core"),
          Map.entry("classic", "weightgain pens lightsout core grid"));

  /** These put the other parts together, so they may use them all. No other part uses them. */
  private static final List<String> WIRING = List.of("run", "cli", "Docket");

  @Test
  void eachPartUsesOnlyWhatTheTableAllows() {
    Set<String> breaches = new TreeSet<>();
    for (JavaClass type : CODE) {
      String part = partOf(type);
      for (Dependency use : type.getDirectDependenciesFromSelf()) {
        JavaClass target = use.getTargetClass().getBaseComponentType();
        if (!WIRING.contains(part) && target.getName().startsWith(ROOT)) {
          String used = partOf(target);
          if (!used.equals(part)
              && !used.equals("messages")
              && !List.of(MAY_USE.get(part).split(" ")).contains(used)) {
            breaches.add(type.getName() + " uses " + target.getName());
          }
        }
      }
    }
    assertThat(CODE).isNotEmpty();
    assertThat(breaches).isEmpty();
  }

  @Test
  void noTwoPackagesUseEachOther() {
    SlicesRuleDefinition.slices().matching("dev.docket.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void onlyTheStoreSeesSql() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.docket.clinic.store")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.sql..", "org.sqlite..")
        .check(CODE);
  }

  @Test
  void rulesKnowNoFileFormatPathClockOrThread() {
    noClasses()
        .that()
        .implement(Judge.class)
        .or()
        .implement(Evaluator.class)
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "org\\.apache\\..*|com\\.fasterxml\\..*|java\\.nio\\.file\\..*"
                + "|java\\.time\\.Clock|java\\.lang\\.Thread")
        .check(CODE);
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(CODE)
        .allSatisfy(
            type ->
                assertThat(type.getPackage().isAnnotatedWith(NullMarked.class))
                    .as(type.getPackageName())
                    .isTrue());
  }

  @Test
  void onlyMainTouchesTheProcess() {
    classes()
        .that()
        .doNotHaveSimpleName("Main")
        .should(
            com.tngtech.archunit.lang.conditions.ArchConditions.not(
                com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS))
        .check(CODE);
  }

  private static String partOf(JavaClass type) {
    if (type.getPackageName().equals("dev.docket")) {
      return "Docket";
    }
    String name = type.getPackageName().substring(ROOT.length()) + ".";
    return Stream.concat(MAY_USE.keySet().stream(), WIRING.stream())
        .filter(part -> name.startsWith(part + "."))
        .max(Comparator.comparing(String::length))
        .orElseThrow(() -> new AssertionError(type.getName() + " is in no part of the table"));
  }
}
