package dev.docket.core;

/** A run of whole records from one file, cut out but perhaps not yet parsed. */
public interface Block {
  /** Parses the records, in order. It is called once, on any thread, while the source reads on. */
  void parse(Records out);

  /** Returns about how many bytes of input it holds, which bounds how many blocks wait at once. */
  long size();
}
