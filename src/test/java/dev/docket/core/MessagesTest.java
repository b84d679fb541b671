package dev.docket.core;

import static dev.docket.messages.Bundles.REPORT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MessagesTest {
  private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)[|}]");

  static List<Path> englishBundles() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/resources/dev"))) {
      return files.filter(file -> file.toString().matches(".*(?<!_pt_BR)\\.properties")).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("englishBundles")
  void bothLanguagesHaveEveryKeyWithTheSameArguments(Path bundle) throws IOException {
    assertThat(arguments(Path.of(bundle.toString().replace(".properties", "_pt_BR.properties"))))
        .containsExactlyInAnyOrderEntriesOf(arguments(bundle));
  }

  @Test
  void wordsFollowTheLanguageAndTheCount() {
    List<Object> values = List.of(Decimal.parse("2.40"), 1234567L, LocalDate.of(2026, 3, 9));

    assertThat(Language.EN.format(values)).isEqualTo("2.40, 1,234,567, 2026-03-09");
    assertThat(Language.PT_BR.format(values)).isEqualTo("2,40, 1.234.567, 09/03/2026");
    Messages report = REPORT;
    assertThat(report.get("headline", 1L, 0L)).hasToString("1 case, 0 rejected");
    assertThat(report.get("headline", 2L, 1L).in(Language.PT_BR)).isEqualTo("2 casos, 1 rejeitado");
  }

  @Test
  void aUsersBracesAreNotTakenForArguments() {
    assertThat(Suggestions.hint("{0}x", List.of("{0}"))).hasToString("did you mean \"{0}\"?");
  }

  private static Map<String, Set<String>> arguments(Path bundle) throws IOException {
    Properties patterns = new Properties();
    try (Reader text = Files.newBufferedReader(bundle)) {
      patterns.load(text);
    }
    Map<String, Set<String>> arguments = new TreeMap<>();
    for (String key : patterns.stringPropertyNames()) {
      Matcher found = ARGUMENT.matcher(patterns.getProperty(key));
      arguments.put(key, found.results().map(match -> match.group(1)).collect(Collectors.toSet()));
    }
    return arguments;
  }
}
