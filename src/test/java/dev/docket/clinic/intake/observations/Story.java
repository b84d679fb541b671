package dev.docket.clinic.intake.observations;

import dev.docket.input.shape.ShapeRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes an invented woman's observations as FHIR or as a long table. */
enum Story {
  FHIR,
  LONG;

  /** A last period on 1 January 2026 makes 21 May 20w0d, and 8 October her due date. */
  static final String PREGNANT =
      "2026-03-02,8665-2,2026-01-01,;2026-03-02,8302-2,160,cm;2026-03-02,56077-1,60,kg;";

  /**
   * Checks rows of "day,code,value,unit", parted by semicolons. One with no value is a diagnosis,
   * whose unit is its status.
   */
  ShapeRun check(Path folder, String rows, String... flags) throws IOException {
    Path input = Files.createTempDirectory(folder, "in");
    StringBuilder values = new StringBuilder(this == LONG ? "patient,date,code,value,unit\n" : "");
    StringBuilder diagnoses =
        new StringBuilder(this == LONG ? "patient,start,code,stop,status\n" : "");
    for (String row : rows.split(";", 0)) {
      String[] cells = row.split(",", -1);
      (cells[2].isEmpty() ? diagnoses : values)
          .append(this == LONG ? "ana," + row : resource(cells))
          .append('\n');
    }
    for (StringBuilder text : List.of(values, diagnoses)) {
      if (text.indexOf("ana") >= 0) {
        Files.writeString(
            Files.createTempFile(input, "part", this == LONG ? ".csv" : ".ndjson"), text);
      }
    }
    return ShapeRun.check(input, flags);
  }

  private static String resource(String[] cells) {
    String rest;
    if (cells[2].isEmpty()) {
      rest =
          "'Condition','onsetDateTime':'%s','%sStatus':%s"
              .formatted(
                  cells[0],
                  cells[3].equals("refuted") ? "verification" : "clinical",
                  coded(cells[3]));
    } else {
      String value =
          cells[3].isEmpty()
              ? (cells[2].startsWith("20")
                  ? "'valueDateTime':'" + cells[2] + "'"
                  : "'valueCodeableConcept':" + coded(cells[2]))
              : "'valueQuantity':{'value':%s,'code':'%s'}".formatted(cells[2], cells[3]);
      rest = "'Observation','effectiveDateTime':'%s',%s".formatted(cells[0], value);
    }
    return "{'resourceType':%s,'subject':{'reference':'Patient/ana'},'code':%s}"
        .formatted(rest, coded(cells[1]))
        .replace('\'', '"');
  }

  private static String coded(String code) {
    int bar = code.indexOf('|');
    return "{'coding':[{'system':'%s','code':'%s'}]}"
        .formatted(code.substring(0, Math.max(0, bar)), code.substring(bar + 1));
  }
}
