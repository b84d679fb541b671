package dev.docket.core;

import dev.docket.grid.Position;

/** A step from one cell to another. */
public record Move(Position from, Position to) {
  @Override
  public String toString() {
    return from + "->" + to;
  }
}
