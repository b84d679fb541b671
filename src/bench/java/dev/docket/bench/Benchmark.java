package dev.docket.bench;

import java.io.IOException;
import java.util.function.Consumer;

/**
 * One named set of measurements. A public class in this package whose name ends in {@code
 * Benchmark} is found by {@link Benchmarks}.
 */
public interface Benchmark {
  /** Returns the name that selects it on the command line. */
  String name();

  /** Measures, and gives each figure to {@code table}. It throws if an answer is wrong. */
  void run(Workbench bench, Consumer<Figure> table) throws IOException, InterruptedException;
}
