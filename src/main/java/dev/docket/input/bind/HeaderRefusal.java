package dev.docket.input.bind;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Declaration;
import dev.docket.core.Field;
import dev.docket.core.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says why a header is no evaluator's, and what would make it one's. */
final class HeaderRefusal {
  private HeaderRefusal() {}

  /**
   * Returns the reasons, the main one first.
   *
   * @param nearest the evaluator that the header comes closest to; null if it is close to none
   */
  static List<Message> of(Columns columns, @Nullable Binding nearest, List<Binding> all) {
    List<Message> reasons = new ArrayList<>();
    if (nearest != null && !nearest.found().isEmpty() && !nearest.lacking().isEmpty()) {
      List<String> lacking = nearest.lacking();
      String evaluator = nearest.declaration().name();
      reasons.add(INPUT.get("lacks-fields", evaluator, nearest.found(), lacking, lacking.get(0)));
    } else if (nearest == null || nearest.faults().isEmpty()) {
      reasons.add(whatEachNeeds(nearest == null ? all : List.of(nearest)));
    }
    if (nearest != null) {
      reasons.addAll(nearest.hints());
    }
    reasons.addAll(columns.garbled());
    return reasons;
  }

  private static Message whatEachNeeds(List<Binding> bindings) {
    List<Message> needs = new ArrayList<>();
    String example = "";
    for (Binding binding : bindings) {
      Declaration declared = binding.declaration();
      boolean any = binding.requiresNothing();
      List<Field<?>> fields = any ? declared.fields() : declared.required();
      needs.add(INPUT.get(any ? "needs-any" : "needs", declared.name(), fields));
      example = example.isEmpty() && !fields.isEmpty() ? fields.get(0).name() : example;
    }
    return INPUT.get("no-header", needs, bindings.size() == 1 ? example : INPUT.get("any-field"));
  }
}
