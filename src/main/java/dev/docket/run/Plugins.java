package dev.docket.run;

import dev.docket.clinic.shape.observations.FhirShape;
import dev.docket.clinic.shape.observations.LongShape;
import dev.docket.clinic.shape.wide.WideShape;
import dev.docket.core.Evaluator;
import dev.docket.core.Option;
import dev.docket.input.bind.Binder;
import dev.docket.input.shape.Shape;
import dev.docket.job.Job;
import dev.docket.pens.shape.AnimalList;
import dev.docket.pens.shape.LabelledSheet;
import dev.docket.pens.shape.Rounds;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;

/** Finds the evaluators on the class path. */
public final class Plugins {
  private Plugins() {}

  /** Returns every evaluator on the class path. */
  public static List<Evaluator> evaluators() {
    List<Evaluator> found = new ArrayList<>();
    ServiceLoader.load(Evaluator.class).forEach(found::add);
    return found;
  }

  /** Returns the evaluators as this job uses them. */
  public static List<Evaluator> evaluators(Job job) {
    List<Evaluator> evaluators = evaluators();
    job.requireHistoryFor(option -> !declares(evaluators, option) && isOption(option));
    if (job.history().isPresent()) {
      evaluators.replaceAll(ClinicWiring::remembering);
    }
    return evaluators;
  }

  /** Tells whether any evaluator has this option, with or without a history. */
  public static boolean isOption(String name) {
    return declares(evaluators().stream().map(ClinicWiring::remembering).toList(), name);
  }

  private static boolean declares(List<Evaluator> evaluators, String name) {
    for (Evaluator evaluator : evaluators) {
      for (Option option : evaluator.declaration().options()) {
        if (option.name().equals(name)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Makes every domain's shapes for one file or sheet, in the order in which they are tried. */
  public static List<Shape> shapes(Binder binder) {
    return shapes(binder, new Rounds());
  }

  static List<Shape> shapes(Binder binder, Rounds rounds) {
    return List.of(
        new AnimalList(binder, rounds),
        new LabelledSheet(binder, rounds),
        new FhirShape(binder),
        new LongShape(binder),
        new WideShape(binder));
  }
}
