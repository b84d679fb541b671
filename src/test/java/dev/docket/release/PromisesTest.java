package dev.docket.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.docket.Docket;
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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fails when a name that a release's manual showed goes missing. A release adds its own list. */
class PromisesTest {
  private static final Path RELEASES = StoredFilesTest.RELEASE.getParent();

  /** Each needs its step in docs/upgrading.md. */
  private static final Set<String> WITHDRAWN_CODES = Set.of("arrived-late");

  private static final Pattern QUOTED_WORD = Pattern.compile("\"([a-z][a-z-]*)\"");

  @ParameterizedTest
  @ValueSource(strings = {"1.0.0", "2.0.0"})
  void everythingThatAReleaseShowedIsStillOffered(String release) throws IOException {
    Set<String> missing =
        new TreeSet<>(Files.readAllLines(RELEASES.resolve(release + "/promises.txt")));
    if (release.equals("1.0.0")) {
      // It lists every public member. Those that the manual shows are in the list of 2.0.0.
      missing.removeIf(name -> name.startsWith("java "));
    }
    WITHDRAWN_CODES.forEach(code -> missing.remove("code " + code));
    assertThat(missing).hasSizeGreaterThan(200);

    for (Set<String> offered : List.of(commandLine(), evaluators(), codes(), javaMembers())) {
      missing.removeAll(offered);
    }

    assertThat(missing).isEmpty();
  }

  @Test
  void aWithdrawnCodeIsGoneAndHasItsStep() throws IOException {
    for (String code : WITHDRAWN_CODES) {
      assertThat(codes()).doesNotContain("code " + code);
      assertThat(Files.readString(Path.of("docs/upgrading.md"))).contains("`" + code + "`");
    }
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

  /** A code is offered if the source names it and a bundle words it. Words alone may be dead. */
  private static Set<String> codes() throws IOException {
    Set<String> named = new HashSet<>();
    for (String source : texts("src/main/java", ".java")) {
      QUOTED_WORD.matcher(source).results().forEach(word -> named.add("code " + word.group(1)));
    }
    Set<String> worded = new HashSet<>();
    for (String bundle : texts("src/main/resources", ".properties")) {
      Properties words = new Properties();
      words.load(new StringReader(bundle));
      // A key may have a prefix, such as "priority.".
      words
          .stringPropertyNames()
          .forEach(key -> worded.add("code " + key.substring(key.indexOf('.') + 1)));
    }
    named.retainAll(worded);
    return named;
  }

  private static List<String> texts(String folder, String ending) throws IOException {
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of(folder))) {
      for (Path file : files.filter(one -> one.toString().endsWith(ending)).toList()) {
        texts.add(Files.readString(file));
      }
    }
    return texts;
  }

  private static Set<String> javaMembers() {
    Set<String> offered = new HashSet<>();
    List<Class<?>> types = new ArrayList<>(List.of(Docket.class.getNestMembers()));
    for (JavaClass found :
        new ClassFileImporter().importPackages("dev.docket.core", "dev.docket.grid")) {
      types.add(found.reflect());
    }
    for (Class<?> type : types) {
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
