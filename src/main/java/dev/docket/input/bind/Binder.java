package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Carried;
import dev.docket.core.Declaration;
import dev.docket.core.Evaluator;
import dev.docket.core.Field;
import dev.docket.core.Layout;
import dev.docket.core.Option;
import dev.docket.core.SetupException;
import dev.docket.core.Suggestions;
import dev.docket.core.Unit;
import dev.docket.input.value.GridSize;
import java.util.ArrayList;
import java.util.BitSet;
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
   * @param missing each field's own codes for "unknown"
   */
  public record JobColumns(
      Optional<String> evaluator,
      Map<String, List<String>> columns,
      Carried carried,
      @Nullable GridSize gridSize,
      Map<String, List<String>> missing,
      Map<String, String> options) {
    /** Returns the text that the job gives an option, or else its default. */
    public String option(Option option) {
      return options.getOrDefault(option.name(), option.defaultValue()).strip();
    }
  }

  /** The field that a name stands for, and the unit that the name gives. */
  public record FieldName(Field<?> field, @Nullable Unit unit, Certainty certainty) {}

  public static final String ID = "id";
  public static final String EVALUATOR = "evaluator";

  private static final Field<String> ID_FIELD = Field.text(ID).withAliases(HeaderWords.GENERAL);

  /** Bounds the memory of the caches, as a JSON file may have new keys in every record. */
  private static final int REMEMBERED_CHARACTERS = 200_000;

  private final JobColumns rules;
  private final List<Evaluator> evaluators;
  private final List<Layout> layouts = new ArrayList<>();
  private final List<FieldNames> fieldNames = new ArrayList<>();
  private final FieldNames own;
  private final HeaderWords words;
  private final Map<List<String>, Header> known = new ConcurrentHashMap<>();
  private final Map<String, Optional<FieldName>> knownNames = new ConcurrentHashMap<>();
  private final AtomicLong remembered = new AtomicLong();

  public Binder(List<Evaluator> evaluators, JobColumns rules) {
    this.rules = rules;
    this.evaluators = evaluators;
    words = new HeaderWords(evaluators);
    own = new FieldNames(List.of(ID_FIELD, Field.text(EVALUATOR)), Map.of(), words);
    for (Evaluator evaluator : evaluators) {
      layouts.add(new Layout(evaluator.declaration()));
      fieldNames.add(new FieldNames(evaluator.declaration().fields(), rules.missing(), words));
    }
  }

  /**
   * Checks the names that the job uses.
   *
   * @param shapeKeys what {@code columns} may map besides fields
   * @throws SetupException if the job names an evaluator or a field that does not exist
   */
  public void checkRules(Collection<String> shapeKeys) {
    List<String> names = new ArrayList<>();
    Set<String> fields = new LinkedHashSet<>(List.of(ID, EVALUATOR));
    for (Evaluator evaluator : evaluators) {
      names.add(evaluator.declaration().name());
      for (Field<?> field : evaluator.declaration().fields()) {
        for (Unit unit : field.units()) {
          fields.add(field.nameIn(unit));
        }
        fields.add(field.stem());
      }
    }
    if (rules.evaluator().isPresent()) {
      require(rules.evaluator().get(), names, "unknown-evaluator");
    }
    for (String field : rules.columns().keySet()) {
      if (!shapeKeys.contains(field)) {
        require(field, fields, "unknown-field");
      }
    }
    fields.removeAll(List.of(ID, EVALUATOR));
    for (String field : rules.missing().keySet()) {
      require(field, fields, "unknown-missing-field");
    }
  }

  private static void require(String name, Collection<String> valid, String code) {
    if (!valid.contains(name)) {
      throw new SetupException(INPUT.get(code, name, Suggestions.hint(name, valid)));
    }
  }

  /** Returns the evaluators that a file without a header may be for: the job's, or else all. */
  public List<Evaluator> eligible() {
    return evaluators.stream().filter(each -> isEligible(each.declaration())).toList();
  }

  private boolean isEligible(Declaration declaration) {
    return rules.evaluator().isEmpty() || rules.evaluator().get().equals(declaration.name());
  }

  public JobColumns rules() {
    return rules;
  }

  /** Returns the field that a name would feed if it were a header. */
  public Optional<FieldName> fieldOf(String name) {
    if (!knownNames.containsKey(name)) {
      makeRoomFor(List.of(name));
    }
    return knownNames.computeIfAbsent(name, this::findField);
  }

  /** Returns the name of the field that a header feeds; empty if it feeds none. */
  public String nameOfField(String header) {
    return fieldOf(header).map(found -> found.field().name()).orElse("");
  }

  /** Tells whether a header feeds this field. */
  public boolean feeds(String header, Field<?> field) {
    return nameOfField(header).equals(field.name());
  }

  private Optional<FieldName> findField(String name) {
    List<ColumnMatch> matches = match(new Columns(List.of(name), List.of(), words)).all();
    for (int i = 0; i < matches.size(); i++) {
      Declaration declaration = i < layouts.size() ? layouts.get(i).declaration() : null;
      List<Field<?>> fields = matches.get(i).names().fields();
      for (int field = 0; field < fields.size(); field++) {
        List<SourceColumn> sources = matches.get(i).sources().get(field);
        if (!sources.isEmpty() && (declaration == null || isEligible(declaration))) {
          SourceColumn source = sources.get(0);
          return Optional.of(new FieldName(fields.get(field), source.unit(), source.certainty()));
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
      makeRoomFor(names);
      known.put(names, header);
    }
    return header;
  }

  private void makeRoomFor(List<String> names) {
    long size = 100;
    for (String name : names) {
      size += name.length() + 10;
    }
    if (remembered.addAndGet(size) > REMEMBERED_CHARACTERS) {
      known.clear();
      knownNames.clear();
      remembered.set(size);
    }
  }

  /** Binds a header that has a row of units under it. */
  public Header bind(List<String> names, List<String> units) {
    return bind(names, units, Map.of());
  }

  /**
   * Binds a header that has title lines above it.
   *
   * @param titles each line's value by its label, which {@code keep} and {@code groupBy} may name
   */
  public Header bind(List<String> names, List<String> units, Map<String, String> titles) {
    return header(match(new Columns(names, units, words)), titles, false);
  }

  /** Binds the header of rows that each hold only part of a case, so that no field is required. */
  public Header bindPartial(List<String> names) {
    return header(match(new Columns(names, List.of(), words)), Map.of(), true);
  }

  private HeaderMatches match(Columns columns) {
    List<ColumnMatch> all = new ArrayList<>();
    for (FieldNames names : fieldNames) {
      all.add(new ColumnMatch(names, columns, rules.columns()));
    }
    all.add(new ColumnMatch(own, columns, rules.columns()));
    BitSet claimed = new BitSet();
    for (ColumnMatch match : all) {
      claimed.or(match.named());
    }
    for (ColumnMatch match : all) {
      match.matchWords(claimed);
    }
    return new HeaderMatches(columns, all, claimed);
  }

  private Header header(HeaderMatches matches, Map<String, String> titles, boolean partial) {
    List<Binding> bindings = new ArrayList<>();
    List<Binding> unnamed = new ArrayList<>();
    for (int i = 0; i < layouts.size(); i++) {
      ColumnMatch match = matches.all().get(i);
      Binding binding =
          new Binding(
              new Binding.Parts(
                  evaluators.get(i), layouts.get(i), match, matches, rules, titles, partial),
              match.sources(),
              List.of(),
              Map.of());
      bindings.add(binding);
      if (isEligible(binding.declaration())) {
        unnamed.add(binding);
      }
    }
    return new Header(
        matches.columns(),
        matches.own(),
        matches.own().sources().get(0),
        bindings,
        unnamed,
        List.of());
  }
}
