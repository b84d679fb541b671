package dev.docket.input.shape;

import dev.docket.input.bind.Binder;
import java.util.List;

/** The shapes that a job's files may have, besides one record a row and bare grids. */
public interface Shapes {
  /** Makes the shapes for one file or sheet, in the order in which they are tried. */
  List<Shape> of(Binder binder);
}
