package dev.docket.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.docket.cli.JobFlags;
import dev.docket.cli.Main;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Judge;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.job.JobKeys;
import dev.docket.run.BuiltInReport;
import dev.docket.run.ClinicWiring;
import dev.docket.run.Plugins;
import java.io.IOException;
import java.io.StringReader;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Fails when something that a release offered goes missing. A release adds its own list. */
class PromisesTest {
  @Test
  void everythingThatAReleaseOfferedIsStillOffered() throws IOException {
    Set<String> missing =
        new TreeSet<>(Files.readAllLines(StoredFilesTest.RELEASE.resolve("promises.txt")));
    assertThat(missing).hasSizeGreaterThan(500);

    for (Set<String> offered : List.of(commandLine(), evaluators(), codes(), javaMembers())) {
      missing.removeAll(offered);
    }

    assertThat(missing).isEmpty();
  }

  private static Set<String> commandLine() {
    Set<String> offered = new HashSet<>();
    Main.commands().keySet().forEach(command -> offered.add("command " + command));
    JobKeys.top().forEach(key -> offered.add("key " + key.name()));
    JobFlags.valued().forEach(flag -> offered.add("flag " + flag));
    JobFlags.switches().forEach(flag -> offered.add("flag " + flag));
    BuiltInReport.ALL.forEach(report -> offered.add("report " + report.name()));
    return offered;
  }

  private static Set<String> evaluators() {
    Set<String> offered = new HashSet<>();
    for (Evaluator plain : Plugins.evaluators()) {
      Evaluator evaluator = ClinicWiring.remembering(plain);
      Declaration declaration = evaluator.declaration();
      Consumer<String> offer = what -> offered.add(declaration.name() + " " + what);
      declaration
          .fields()
          .forEach(field -> field.names().forEach(name -> offer.accept("field " + name)));
      declaration.verdicts().forEach(verdict -> offer.accept("verdict " + verdict.name()));
      declaration.warnings().forEach(warning -> offer.accept("warning " + warning));
      for (Option option : declaration.options()) {
        offer.accept("option " + option.name());
        option.choices().forEach(choice -> offer.accept("option " + option.name() + "=" + choice));
      }
      Judge judge = evaluator.configure(Options.of(declaration, Map.of()));
      judge.columns().forEach(column -> offer.accept("column " + column.name()));
    }
    return offered;
  }

  /** Every code has words, under its own name or after a prefix such as {@code priority.}. */
  private static Set<String> codes() throws IOException {
    Set<String> offered = new HashSet<>();
    try (Stream<Path> files = Files.walk(Path.of("src/main/resources"))) {
      for (Path bundle : files.filter(file -> file.toString().endsWith(".properties")).toList()) {
        Properties words = new Properties();
        words.load(new StringReader(Files.readString(bundle)));
        words
            .stringPropertyNames()
            .forEach(key -> offered.add("code " + key.substring(key.indexOf('.') + 1)));
      }
    }
    return offered;
  }

  private static Set<String> javaMembers() {
    Set<String> offered = new HashSet<>();
    for (JavaClass found :
        new ClassFileImporter().importPackages("dev.docket.core", "dev.docket.grid")) {
      Class<?> type = found.reflect();
      if (Modifier.isPublic(type.getModifiers())) {
        offered.add("java " + type.getName());
        Stream.of(type.getMethods())
            .forEach(method -> offered.add("java " + method.toGenericString()));
        Stream.of(type.getConstructors())
            .forEach(maker -> offered.add("java " + maker.toGenericString()));
        Stream.of(type.getFields())
            .forEach(field -> offered.add("java " + field.toGenericString()));
      }
    }
    return offered;
  }
}
