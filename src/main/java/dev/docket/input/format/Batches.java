package dev.docket.input.format;

import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;

/** Gathers records parsed on the reading thread into blocks. */
final class Batches implements Records {
  private final Reading reading;
  private Parsed block = new Parsed();

  Batches(Reading reading) {
    this.reading = reading;
  }

  @Override
  public void add(Case subject) {
    block.add(subject);
    flushIfFull();
  }

  @Override
  public void reject(Rejection rejection) {
    block.reject(rejection);
    flushIfFull();
  }

  @Override
  public void context() {
    block.context();
    flushIfFull();
  }

  @Override
  public void skip(Origin origin, Message why) {
    block.skip(origin, why);
    flushIfFull();
  }

  private void flushIfFull() {
    if (block.size() >= reading.blockBytes) {
      flush();
    }
  }

  void flush() {
    Parsed full = block;
    block = new Parsed();
    if (full.size() > 0) {
      reading.blocks.accept(full);
    }
  }
}
