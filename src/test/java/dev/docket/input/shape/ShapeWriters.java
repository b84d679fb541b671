package dev.docket.input.shape;

import dev.docket.input.shape.InventedWoman.DatedBy;
import dev.docket.input.shape.InventedWoman.Weighed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Writes the same women as plain rows, as a wide sheet and as a long table. */
final class ShapeWriters {
  private static final String BASELINE = "id,birth_date,height_cm,pre_weight,lmp,due_date,fetuses";
  private static final List<String> NUMBERINGS = List.of("%s_v%d", "%s %d", "Visit %2$d - %1$s");

  private ShapeWriters() {}

  static List<String> plain(List<InventedWoman> women) {
    List<String> lines = new ArrayList<>(List.of(BASELINE + ",date,weight,weeks"));
    for (InventedWoman woman : women) {
      woman.visits().forEach(visit -> lines.add(baseline(woman) + cells(woman, visit)));
    }
    return lines;
  }

  /** Each woman leaves one group empty, somewhere among her visits. */
  static List<String> wide(List<InventedWoman> women, Random random) {
    int groups = 1 + women.stream().mapToInt(woman -> woman.visits().size()).max().orElseThrow();
    String numbering = NUMBERINGS.get(random.nextInt(NUMBERINGS.size()));
    StringBuilder header = new StringBuilder(BASELINE);
    for (int group = 1; group <= groups; group++) {
      for (String name : List.of("date", "weight", "weeks")) {
        header.append(',').append(numbering.formatted(name, group));
      }
    }
    List<String> lines = new ArrayList<>(List.of(header.toString()));
    for (InventedWoman woman : women) {
      List<String> cells = new ArrayList<>();
      woman.visits().forEach(visit -> cells.add(cells(woman, visit)));
      cells.add(random.nextInt(cells.size()), ",,,");
      lines.add(baseline(woman) + String.join("", cells) + ",,,".repeat(groups - cells.size()));
    }
    return lines;
  }

  /** Returns the header, then the rows in no order, with a man and other codes among them. */
  static List<String> tall(List<InventedWoman> women, Random random) {
    List<String> lines = new ArrayList<>(List.of("2026-05-01,man,29463-7,Body Weight,80,kg"));
    for (InventedWoman woman : women) {
      List<String> lasting = new ArrayList<>();
      lasting.add("8302-2,Body Height," + woman.heightCm() + ",cm");
      lasting.add(",Pre-pregnancy weight," + woman.before() + (woman.inPounds() ? ",lb" : ",kg"));
      // A last period needs a sign of the pregnancy within a year of it.
      lines.add(
          woman.visits().get(0).date() + "," + woman.id() + ",11878-6,," + woman.fetuses() + ",");
      lasting.add(",Date of birth," + woman.born() + ",");
      lines.add(woman.visits().get(0).date() + "," + woman.id() + ",85354-9,,118/76,mm[Hg]");
      if (woman.datedBy() != DatedBy.TYPED_AGE) {
        boolean byLmp = woman.datedBy() == DatedBy.LMP;
        lasting.add(byLmp ? "8665-2,," + woman.start() + "," : ",EDD," + woman.dueDate() + ",");
      }
      lasting.forEach(row -> lines.add(woman.someDay(random) + "," + woman.id() + "," + row));
      for (Weighed visit : woman.visits()) {
        String who = visit.date() + "T09:30:00Z," + woman.id();
        lines.add(
            who
                + ",29463-7,Body Weight,"
                + visit.weight()
                + (woman.inPounds() ? ",[lb_av]" : ",kg"));
        if (woman.datedBy() == DatedBy.TYPED_AGE) {
          lines.add(who + ",18185-9,Gestational age," + visit.day() + ",d");
        }
      }
    }
    Collections.shuffle(lines, random);
    lines.add(0, "DATE,PATIENT,CODE,DESCRIPTION,VALUE,UNITS");
    return lines;
  }

  private static String baseline(InventedWoman woman) {
    return String.join(
        ",",
        woman.id(),
        woman.born().toString(),
        Integer.toString(woman.heightCm()),
        woman.before() + unit(woman),
        woman.datedBy() == DatedBy.LMP ? woman.start().toString() : "",
        woman.datedBy() == DatedBy.DUE_DATE ? woman.dueDate().toString() : "",
        Integer.toString(woman.fetuses()));
  }

  private static String cells(InventedWoman woman, Weighed visit) {
    String age = woman.datedBy() == DatedBy.TYPED_AGE ? visit.age() : "";
    return "," + visit.date() + "," + visit.weight() + unit(woman) + "," + age;
  }

  private static String unit(InventedWoman woman) {
    return woman.inPounds() ? " lb" : " kg";
  }
}
