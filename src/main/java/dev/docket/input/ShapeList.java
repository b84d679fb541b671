package dev.docket.input;

import dev.docket.input.bind.Binder;
import dev.docket.input.shape.Shape;
import dev.docket.input.shape.observations.FhirShape;
import dev.docket.input.shape.observations.LongShape;
import dev.docket.input.shape.placement.AnimalList;
import dev.docket.input.shape.placement.LabelledSheet;
import dev.docket.input.shape.wide.WideShape;
import java.util.List;

/** The shapes that docket knows, besides one record a row and bare grids. */
final class ShapeList {
  private ShapeList() {}

  /** Makes the shapes for one file or sheet, in the order in which they are tried. */
  static List<Shape> of(Binder binder, Binder.JobColumns rules) {
    return List.of(
        new AnimalList(binder),
        new LabelledSheet(binder),
        new FhirShape(binder),
        new LongShape(binder),
        new WideShape(binder, rules));
  }
}
