package dev.docket.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.SplittableRandom;

/** Writes files of invented visits, the same ones for the same seed. */
final class Visits {
  private static final LocalDate FIRST_DAY = LocalDate.of(2026, 1, 1);

  private final SplittableRandom random = new SplittableRandom(2026);
  private long id;

  /** Writes the next visits as a program would: UTF-8, commas, decimal points, no dates. */
  void writePlain(Path file, int count) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("id,height_m,pre_weight_kg,weight_kg\n");
      for (int i = 0; i < count; i++) {
        out.write(measurements(',', '.').append('\n').toString());
      }
    }
  }

  /** Writes them so too, each with its last period and its day, at weeks 8 to 40. */
  void writeDated(Path file, int count) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("id,height_m,pre_weight_kg,weight_kg,lmp,visit_date\n");
      for (int i = 0; i < count; i++) {
        LocalDate visit = FIRST_DAY.plusDays(random.nextInt(365));
        LocalDate lmp = visit.minusDays(random.nextInt(56, 287));
        out.write(measurements(',', '.') + "," + lmp + "," + visit + "\n");
      }
    }
  }

  /** Writes the next visits as a clinic would: Windows-1252, semicolons, decimal commas, dates. */
  void writeAsClinic(Path file, int count) throws IOException {
    DateTimeFormatter dayFirst = DateTimeFormatter.ofPattern("dd/MM/uuuu");
    try (Writer out = Files.newBufferedWriter(file, Charset.forName("windows-1252"))) {
      out.write("Prontuário;Altura (m);Peso pré-gestacional;Peso atual;DUM;Data da consulta\r\n");
      for (int i = 0; i < count; i++) {
        LocalDate visit = FIRST_DAY.plusDays(random.nextInt(365));
        StringBuilder row = measurements(';', ',').append(';');
        dayFirst.formatTo(visit.minusDays(random.nextInt(56, 287)), row);
        dayFirst.formatTo(visit, row.append(';'));
        out.write(row.append("\r\n").toString());
      }
    }
  }

  private StringBuilder measurements(char separator, char point) {
    int centimetres = random.nextInt(145, 186);
    int before = random.nextInt(420, 1100);
    int now = before + random.nextInt(-10, 220);
    StringBuilder row = new StringBuilder().append(++id).append(separator);
    row.append(1).append(point).append(centimetres - 100).append(separator);
    row.append(before / 10).append(point).append(before % 10).append(separator);
    return row.append(now / 10).append(point).append(now % 10);
  }
}
