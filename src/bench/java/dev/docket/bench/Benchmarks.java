package dev.docket.bench;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.file.PathUtils;

/** Runs the benchmarks named in the arguments, or all of them, and prints a Markdown table. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] names) throws Exception {
    Map<String, Benchmark> all = new TreeMap<>();
    for (JavaClass type : new ClassFileImporter().importPackagesOf(Benchmark.class)) {
      if (!type.isInterface() && type.isAssignableTo(Benchmark.class)) {
        Benchmark found = type.reflect().asSubclass(Benchmark.class).getConstructor().newInstance();
        all.put(found.name(), found);
      }
    }
    if (!all.keySet().containsAll(List.of(names))) {
      System.err.println("The benchmarks are: " + String.join(", ", all.keySet()));
      System.exit(2);
    }
    System.out.println("| benchmark | work | measured | target | met |\n|---|---|---|---|---|");
    for (String name : names.length == 0 ? all.keySet() : List.of(names)) {
      Path folder = Files.createTempDirectory("docket-bench");
      try {
        Workbench bench = new Workbench(folder, Path.of("docket").toAbsolutePath());
        all.get(name).run(bench, figure -> print(name, figure));
      } finally {
        PathUtils.deleteDirectory(folder);
      }
    }
  }

  private static void print(String name, Figure figure) {
    System.out.printf(
        "| %s | %s | %s | %s | %s |%n",
        name, figure.work(), figure.measured(), figure.target(), figure.met() ? "yes" : "**no**");
  }
}
