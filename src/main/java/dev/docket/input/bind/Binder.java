package dev.docket.input.bind;

import dev.docket.core.Carried;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Layout;
import dev.docket.core.SetupException;
import dev.docket.core.Suggestions;
import dev.docket.core.Unit;
import dev.docket.input.value.GridSize;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Binds headers to the evaluators of one job, and remembers them. Threads may share it. */
public final class Binder {
  /**
   * What a job says about columns.
   *
   * @param evaluator the evaluator of the records that name none
   * @param columns the job's own headers for each field
   */
  public record Rules(
      Optional<String> evaluator,
      Map<String, List<String>> columns,
      Carried carried,
      @Nullable GridSize gridSize,
      Map<String, List<String>> missing) {
    public Rules(
        Optional<String> evaluator,
        Map<String, List<String>> columns,
        Carried carried,
        @Nullable GridSize gridSize) {
      this(evaluator, columns, carried, gridSize, Map.of());
    }
  }

  /** The field that a name stands for, and the unit that the name gives. */
  public record FieldName(String evaluator, Field<?> field, @Nullable Unit unit) {}

  static final String ID = "id";
  static final String EVALUATOR = "evaluator";

  /** Bounds the memory of the cache, as a JSON file may have new keys in every record. */
  private static final int REMEMBERED_CHARACTERS = 200_000;

  private final Rules rules;
  private final List<Evaluator> evaluators;
  private final List<Layout> layouts = new ArrayList<>();
  private final List<Vocabulary> vocabularies = new ArrayList<>();
  private final Vocabulary own = new Vocabulary(List.of(idField(), Field.text(EVALUATOR)));
  private final Map<List<String>, Header> known = new ConcurrentHashMap<>();
  private final AtomicLong remembered = new AtomicLong();

  /**
   * Prepares for one job.
   *
   * @throws SetupException if the rules name an evaluator or a field that does not exist
   */
  public Binder(List<Evaluator> evaluators, Rules rules) {
    this.rules = rules;
    this.evaluators = evaluators;
    List<String> names = new ArrayList<>();
    Set<String> fields = new LinkedHashSet<>(List.of(ID, EVALUATOR));
    for (Evaluator evaluator : evaluators) {
      Declaration declaration = evaluator.declaration();
      names.add(declaration.name());
      layouts.add(new Layout(declaration));
      vocabularies.add(new Vocabulary(declaration.fields()));
      for (Field<?> field : declaration.fields()) {
        for (Unit unit : field.units()) {
          fields.add(field.nameIn(unit));
        }
        fields.add(Vocabulary.stem(field));
      }
    }
    if (rules.evaluator().isPresent()) {
      require(rules.evaluator().get(), names, "unknown-evaluator");
    }
    for (String field : rules.columns().keySet()) {
      require(field, fields, "unknown-field");
    }
  }

  private static void require(String name, Collection<String> valid, String code) {
    if (!valid.contains(name)) {
      throw new SetupException(Text.BIND.get(code, name, Suggestions.hint(name, valid)));
    }
  }

  private static Field<String> idField() {
    return Field.text(ID)
        .withAliases(
            Field.Alias.any("patient_id"),
            Field.Alias.any("record_id"),
            Field.Alias.pt("prontuário"),
            Field.Alias.pt("nº prontuário"),
            Field.Alias.pt("nº do prontuário"),
            Field.Alias.pt("número do prontuário"),
            Field.Alias.pt("CNS"),
            Field.Alias.pt("CPF"),
            Field.Alias.pt("CO_PESSOA_SISVAN"),
            Field.Alias.any("case_id"),
            Field.Alias.pt("identificador"),
            Field.Alias.pt("cartão SUS"));
  }

  /** Returns the evaluators that a file without a header may be for: the job's, or else all. */
  public List<Evaluator> eligible() {
    List<Evaluator> eligible = new ArrayList<>();
    for (Evaluator evaluator : evaluators) {
      if (isEligible(evaluator.declaration())) {
        eligible.add(evaluator);
      }
    }
    return eligible;
  }

  private boolean isEligible(Declaration declaration) {
    return rules.evaluator().isEmpty() || rules.evaluator().get().equals(declaration.name());
  }

  /** Returns the field that a name would feed if it were a header. */
  public Optional<FieldName> fieldOf(String name) {
    Columns columns = new Columns(List.of(name), List.of());
    for (int i = 0; i < layouts.size(); i++) {
      Declaration declaration = layouts.get(i).declaration();
      Match match = new Match(vocabularies.get(i), columns, rules.columns());
      for (int field = 0; isEligible(declaration) && field < declaration.fieldCount(); field++) {
        for (Feed feed : match.feeds(field)) {
          return Optional.of(
              new FieldName(declaration.name(), declaration.fields().get(field), feed.unit()));
        }
      }
    }
    return Optional.empty();
  }

  /** Binds a header. The list must not change afterwards. */
  public Header bind(List<String> names) {
    Header header = known.get(names);
    if (header == null) {
      header = bind(names, List.of());
      long size = 100;
      for (String name : names) {
        size += name.length() + 10;
      }
      if (remembered.addAndGet(size) > REMEMBERED_CHARACTERS) {
        known.clear();
        remembered.set(size);
      }
      known.put(names, header);
    }
    return header;
  }

  /** Binds a header that has a row of units under it. */
  public Header bind(List<String> names, List<String> units) {
    Columns columns = new Columns(names, units);
    Match ownMatch = new Match(own, columns, rules.columns());
    List<Binding> bindings = new ArrayList<>();
    List<Binding> unnamed = new ArrayList<>();
    for (int i = 0; i < layouts.size(); i++) {
      Match match = new Match(vocabularies.get(i), columns, rules.columns());
      Binding binding = new Binding(layouts.get(i), match, ownMatch, columns, rules);
      bindings.add(binding);
      if (isEligible(binding.declaration())) {
        unnamed.add(binding);
      }
    }
    return new Header(columns, ownMatch, bindings, unnamed);
  }
}
