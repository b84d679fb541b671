package dev.docket.input.shape;

import dev.docket.core.Case;
import dev.docket.core.Message;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;

/** Passes on every record but the cases, which are left to a subclass. */
public abstract class ForwardingRecords implements Records {
  protected final Records out;

  protected ForwardingRecords(Records out) {
    this.out = out;
  }

  @Override
  public void reject(Rejection rejection) {
    out.reject(rejection);
  }

  @Override
  public void reject(Rejection rejection, Case readable) {
    out.reject(rejection, readable);
  }

  @Override
  public void context() {
    out.context();
  }

  @Override
  public void context(Message cause) {
    out.context(cause);
  }

  @Override
  public void skip(Origin origin, Message why) {
    out.skip(origin, why);
  }
}
