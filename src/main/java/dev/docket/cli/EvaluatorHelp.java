package dev.docket.cli;

import dev.docket.core.Column;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Language;
import dev.docket.core.Option;
import dev.docket.core.Options;
import dev.docket.run.ClinicWiring;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** Writes an evaluator's help from its declaration. */
final class EvaluatorHelp {
  private static final int WIDTH = 96;
  private static final int TEXT_AT = 24;

  private final Declaration declaration;
  private final StringBuilder page = new StringBuilder();

  private EvaluatorHelp(Declaration declaration) {
    this.declaration = declaration;
  }

  static String of(Evaluator evaluator) {
    Declaration declaration = evaluator.declaration();
    EvaluatorHelp help = new EvaluatorHelp(declaration);
    help.paragraph("", 0, declaration.name() + ": " + declaration.label("title", Language.EN));
    help.words("about").forEach(about -> help.paragraph("", 0, about));
    help.section("Required fields", declaration.required(), help::field);
    help.section("Optional fields", declaration.optional(), help::field);
    help.section("Options (--set NAME=VALUE)", declaration.options(), help::option);
    help.section("Verdicts", declaration.verdicts(), kind -> help.named("verdict", kind.name()));
    help.section("Warnings", declaration.warnings(), code -> help.named("warning", code));
    help.section("Output columns", columns(evaluator), name -> help.named("column", name));
    help.withHistory(evaluator, ClinicWiring.remembering(evaluator));
    help.page.append("\nExample:\n  docket check FILE --evaluator " + declaration.name() + "\n");
    return help.page.toString();
  }

  private void withHistory(Evaluator plain, Evaluator remembering) {
    Declaration more = remembering.declaration();
    section(
        "Options that need a history (--history FILE)",
        added(declaration.options(), more.options()),
        this::option);
    section(
        "Warnings with a history",
        added(declaration.warnings(), more.warnings()),
        code -> named("warning", code));
    section(
        "Output columns with a history",
        added(columns(plain), columns(remembering)),
        name -> named("column", name));
  }

  private static <T> List<T> added(List<T> before, List<T> after) {
    return after.stream().filter(item -> !before.contains(item)).toList();
  }

  private static List<String> columns(Evaluator evaluator) {
    Options defaults = Options.of(evaluator.declaration(), Map.of());
    return evaluator.configure(defaults).columns().stream().map(Column::name).toList();
  }

  private <T> void section(String heading, List<T> items, Consumer<T> writer) {
    if (!items.isEmpty()) {
      page.append('\n').append(heading).append(":\n");
      items.forEach(writer);
    }
  }

  private void field(Field<?> field) {
    List<String> paragraphs = words("field." + field.name());
    if (!field.units().isEmpty()) {
      paragraphs.add("Units: " + String.join(", ", field.names()));
    }
    if (!field.aliases().isEmpty()) {
      paragraphs.add(
          field.aliases().stream()
              .map(Field.Alias::header)
              .collect(Collectors.joining(", ", "Headers, best first: ", "")));
    }
    entry("  " + field.name(), paragraphs);
  }

  private void option(Option option) {
    List<String> paragraphs = words("option." + option.name());
    if (!option.defaultValue().isEmpty()) {
      paragraphs.add("Default: " + option.defaultValue());
    }
    entry("  " + option.name(), paragraphs);
    for (String choice : option.choices()) {
      entry("    " + choice, words(option.name() + "." + choice));
    }
    if (option.type() == Option.Type.CHOICE_OR_TABLE) {
      entry("    PATH", List.of("a table of your own, in CSV"));
    }
  }

  /** Lists a name, with its label if that says more. */
  private void named(String kind, String name) {
    List<String> label = words(kind + "." + name);
    label.removeIf(name::equalsIgnoreCase);
    entry("  " + name, label);
  }

  private List<String> words(String key) {
    List<String> found = new ArrayList<>();
    declaration.messages().find(key).ifPresent(message -> found.add(message.toString()));
    return found;
  }

  private void entry(String name, List<String> paragraphs) {
    boolean ownLine = paragraphs.isEmpty() || name.length() >= TEXT_AT;
    if (ownLine) {
      page.append(name).append('\n');
    }
    for (int i = 0; i < paragraphs.size(); i++) {
      paragraph(i == 0 && !ownLine ? name : "", TEXT_AT, paragraphs.get(i));
    }
  }

  /**
   * Writes a text that starts at the column {@code indent}, with {@code lead} to the left of its
   * first line.
   */
  private void paragraph(String lead, int indent, String text) {
    page.append(StringUtils.rightPad(lead, indent))
        .append(WordUtils.wrap(text, WIDTH - indent, "\n" + " ".repeat(indent), false))
        .append('\n');
  }
}
