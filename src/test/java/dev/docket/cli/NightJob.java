package dev.docket.cli;

import java.io.IOException;
import java.nio.file.Path;

/** A job named {@code night} that reads four visits from {@code in/} and writes to {@code out/}. */
final class NightJob {
  /** One visit for each verdict, and on line 4 a weight with a letter O in it. */
  static final String VISITS =
      """
      id,name,unit,height_m,pre_weight_kg,weight_kg,secret
      007,=Gestante 1,North,1.65,50.8,66.8,s1
      008,Gestante 2,South,1.64,40.3,58.9,s2
      009,Gestante 3,North,1.60,60,6O.5,s3
      010,Gestante 4,North,1.42,60.3,62.4,s4
      """;

  private static final String PATHS = "\"inputs\": [\"../in\"], \"output\": \"../out\"";

  private final Path dir;

  NightJob(Path dir) throws IOException {
    this.dir = dir;
    Invocation.write(dir.resolve("in/visits.csv"), VISITS);
  }

  /** Writes the job file with no other keys. */
  Path plain() throws IOException {
    return Invocation.write(dir.resolve("jobs/night.json"), "{" + PATHS + "}");
  }

  /** Writes the job file with more keys, which stand on its line 2. */
  Path with(String keys) throws IOException {
    return Invocation.write(dir.resolve("jobs/night.json"), "{" + PATHS + ",\n" + keys + "}");
  }

  Path latest() {
    return dir.resolve("out/latest");
  }
}
