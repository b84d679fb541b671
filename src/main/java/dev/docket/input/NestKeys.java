package dev.docket.input;

import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import dev.docket.input.json.Nest;
import dev.docket.input.value.CellText;
import java.util.List;

/**
 * Says what the keys of nested JSON mean, by the evaluators' vocabularies. Records about people are
 * never nested so: the date beside a list of visits is more likely that of the export.
 */
final class NestKeys implements Nest.Keys {
  private final Binder binder;
  private final List<Declaration> nesting;

  NestKeys(Binder binder) {
    this.binder = binder;
    nesting =
        binder.eligible().stream()
            .filter(evaluator -> !evaluator.isPersonal())
            .map(Evaluator::declaration)
            .filter(declaration -> !words(declaration, "lists").isEmpty())
            .toList();
  }

  @Override
  public boolean isRecord(List<String> keys) {
    Header header = binder.bind(List.copyOf(keys));
    return header.isRecognised() && nesting.containsAll(header.evaluators());
  }

  @Override
  public boolean isOtherRecord(List<String> keys) {
    return binder.bind(List.copyOf(keys)).isRecognised() && !isRecord(keys);
  }

  @Override
  public String itemOf(String key) {
    return nesting.stream()
        .filter(declaration -> words(declaration, "lists").contains(CellText.key(key)))
        .map(declaration -> declaration.required().get(0).name())
        .findFirst()
        .orElse("");
  }

  @Override
  public String shared(String key) {
    String field = binder.nameOfField(key);
    String meaning = field.isEmpty() ? key : field;
    boolean isOwn =
        !names(List.of(key)).isEmpty() || all("not shared").contains(CellText.key(meaning));
    return isOwn || meaning.equals(Binder.ID) ? "" : meaning;
  }

  @Override
  public boolean isRule(String key) {
    return !shared(key).isEmpty() && binder.fieldOf(key).isPresent();
  }

  @Override
  public List<String> names(List<String> keys) {
    return all("group names").stream()
        .flatMap(name -> keys.stream().filter(key -> CellText.key(key).equals(name)))
        .toList();
  }

  @Override
  public String group() {
    return all("group").stream().findFirst().orElse("group");
  }

  private List<String> all(String section) {
    return nesting.stream().flatMap(declaration -> words(declaration, section).stream()).toList();
  }

  private static List<String> words(Declaration declaration, String section) {
    return declaration.required().stream()
        .flatMap(field -> field.vocabulary().words(section).stream())
        .map(CellText::key)
        .toList();
  }
}
