package dev.docket.core;

/** Takes records in input order. Every record read is given to exactly one of these methods. */
public interface Records {
  void add(Case subject);

  void reject(Rejection rejection);

  /** Rejects a record of which some fields could be read, which a source may want to know. */
  default void reject(Rejection rejection, Case readable) {
    reject(rejection);
  }

  /** Counts a record that only informs others, and gets no verdict of its own. */
  void context();

  /** Counts such a record under its cause. */
  default void context(Message cause) {
    context();
  }

  /** Notes a line that is not a record, such as a row of units or a total. */
  void skip(Origin origin, Message why);
}
