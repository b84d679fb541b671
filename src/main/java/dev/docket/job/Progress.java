package dev.docket.job;

/** Hears how far a run has come. */
public interface Progress {
  Progress NONE = (done, total) -> {};

  void update(long done, long total);
}
