package dev.docket.clinic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.cli.Invocation;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays three weeks in an invented municipality, where the truth about each woman is known, and
 * holds each night's list to it. Three teams export a roster every night, until one stalls.
 */
class MunicipalityTest {
  private static final LocalDate FIRST_NIGHT = LocalDate.of(2026, 9, 1);
  private static final int NIGHTS = 21;
  private static final int WOMEN = 240;
  private static final List<String> TEAMS = List.of("North", "South", "Stalled");
  private static final LocalDate STALLS = FIRST_NIGHT.plusDays(8);

  /** What is true of a weighing. */
  private enum Truth {
    PLAIN,
    /** She really has gained or lost several kilograms. */
    ALARM,
    /** It was typed 20 kg too high. */
    MISTYPED,
    /** It was typed without its decimal point. */
    IMPOSSIBLE,
    POSTNATAL
  }

  private record Weighed(LocalDate day, double typedKg, Truth truth) {}

  private record Woman(
      String id,
      String team,
      LocalDate lmp,
      double kgBefore,
      LocalDate leaves,
      List<Weighed> weighings) {

    List<Weighed> upTo(LocalDate day) {
      return weighings.stream().filter(one -> !one.day().isAfter(day)).toList();
    }

    Weighed latestOn(LocalDate day) {
      return upTo(day).get(upTo(day).size() - 1);
    }

    boolean isOnRoster(LocalDate day) {
      return !upTo(day).isEmpty() && day.isBefore(leaves);
    }

    /** Returns the day of the newest roster that her team has sent by a night. */
    LocalDate rosterDay(LocalDate night) {
      return team.equals("Stalled") && night.isAfter(STALLS) ? STALLS : night;
    }
  }

  private final Set<Truth> truthsSeen = EnumSet.noneOf(Truth.class);

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void eachNightsListIsRightAboutWhomToCall(long seed, @TempDir Path dir) throws IOException {
    Random random = new Random(seed);
    List<Woman> women = IntStream.range(0, WOMEN).mapToObj(i -> invent("w" + i, random)).toList();
    Clinic clinic = new Clinic(dir);
    clinic.set(
        "\"groupBy\": \"Equipe responsável\", \"staleAfter\": 7, \"allowRejected\": \"100%\", \"onlyNew\": true");
    clinic.receive("before.csv", recordsBeforeTheFirstNight(women));

    Map<String, CSVRecord> yesterday = Map.of();
    for (LocalDate night : FIRST_NIGHT.datesUntil(FIRST_NIGHT.plusDays(NIGHTS)).toList()) {
      for (String team : night.isAfter(STALLS) ? TEAMS.subList(0, 2) : TEAMS) {
        export(clinic, team, night, women);
      }
      Invocation run = clinic.run(night.toString());
      assertThat(run.status()).as(run.out()).isEqualTo(night.isBefore(STALLS.plusDays(7)) ? 0 : 1);

      Map<String, CSVRecord> tonight = new HashMap<>();
      Invocation.csv(clinic.latest().resolve("follow-up.csv"))
          .forEach(line -> tonight.put(line.get("id"), line));
      for (Woman woman : women) {
        check(woman, night, tonight.get(woman.id()), yesterday.get(woman.id()));
      }
      yesterday = tonight;
    }
    assertThat(truthsSeen).containsExactly(Truth.values());
  }

  private void check(Woman woman, LocalDate night, CSVRecord line, CSVRecord before) {
    String priority = line == null ? "none" : line.get("priority");
    String who = woman + " on " + night;
    LocalDate known = woman.rosterDay(night);
    if (!woman.isOnRoster(known)) {
      assertThat(priority).as(who).isIn("none", "confirm-outcome");
      return;
    }
    Truth truth = woman.latestOn(known).truth();
    truthsSeen.add(truth);
    long age = night.toEpochDay() - woman.lmp().toEpochDay();
    if (truth == Truth.POSTNATAL) {
      assertThat(priority).as(who).isEqualTo("none");
    } else if (age >= 41 * 7) {
      assertThat(priority).as(who).isEqualTo(age < 42 * 7 ? "act" : "confirm-outcome");
    } else if (truth == Truth.ALARM) {
      assertThat(priority).as(who).isIn("act", "confirm-weight");
    } else if (truth == Truth.MISTYPED) {
      // Twenty kilograms more would be an alarm, so only a swap of digits keeps her from "act".
      assertThat(line.get("reasons")).as(who).contains("doubted-weight");
      assertThat(priority).as(who).isIn("act", "confirm-weight");
    } else if (truth == Truth.IMPOSSIBLE) {
      assertThat(priority).as(who).isEqualTo("check-record");
    } else if (woman.upTo(known).stream().noneMatch(one -> one.truth() == Truth.ALARM)) {
      // Nobody here misses a visit, so an overdue woman would be the stalled export's doing.
      assertThat(priority).as(who).isIn("none", "next-visit");
    }
    if (line != null) {
      assertThat(line.get("Equipe responsável")).as(who).isEqualTo(woman.team());
      assertThat(line.get("change").equals("new")).as(who).isEqualTo(before == null);
    }
  }

  /** She is weighed every 10 to 13 days. At most one weighing of hers is out of the ordinary. */
  private static Woman invent(String id, Random random) {
    LocalDate lmp = FIRST_NIGHT.minusDays(60 + random.nextInt(230));
    int birth = 265 + random.nextInt(32);
    double kgBefore = 52 + random.nextInt(30);
    List<Weighed> weighings = new ArrayList<>();
    boolean ordinary = true;
    double shift = 0;
    for (int age = 70; age < birth; age += 10 + random.nextInt(4)) {
      double kg = kgBefore + 1 + 0.4 * Math.max(0, age - 91) / 7 + random.nextDouble() - 0.5;
      boolean odd =
          ordinary
              && age > 160
              && !lmp.plusDays(age).isBefore(FIRST_NIGHT)
              && random.nextInt(4) == 0;
      Truth truth =
          odd
              ? List.of(Truth.ALARM, Truth.MISTYPED, Truth.IMPOSSIBLE).get(random.nextInt(3))
              : Truth.PLAIN;
      ordinary &= !odd;
      shift += truth != Truth.ALARM ? 0 : random.nextBoolean() ? 4 : -5;
      double typed =
          truth == Truth.IMPOSSIBLE ? 10 * kg : truth == Truth.MISTYPED ? kg + 20 : kg + shift;
      weighings.add(new Weighed(lmp.plusDays(age), typed, truth));
    }
    weighings.add(new Weighed(lmp.plusDays(birth), kgBefore + 3, Truth.POSTNATAL));
    LocalDate leaves =
        random.nextInt(10) == 0
            ? FIRST_NIGHT.plusDays(1 + random.nextInt(NIGHTS))
            : lmp.plusDays(birth + 42L);
    return new Woman(id, TEAMS.get(random.nextInt(3)), lmp, kgBefore, leaves, weighings);
  }

  private static String[] recordsBeforeTheFirstNight(List<Woman> women) {
    List<String> lines = new ArrayList<>(List.of("id;pre_weight_kg;visit_date;weight_kg"));
    for (Woman woman : women) {
      lines.add(woman.id() + ";" + kg(woman.kgBefore()) + ";;");
      for (Weighed one : woman.upTo(FIRST_NIGHT.minusDays(1))) {
        lines.add(woman.id() + ";;" + one.day() + ";" + kg(one.typedKg()));
      }
    }
    return lines.toArray(new String[0]);
  }

  private static void export(Clinic clinic, String team, LocalDate night, List<Woman> women) {
    List<String> rows = new ArrayList<>();
    for (Woman woman : women) {
      if (woman.team().equals(team) && woman.isOnRoster(night)) {
        Weighed latest = woman.latestOn(night);
        Object postnatal = latest.truth() == Truth.POSTNATAL ? latest.day() : "-";
        rows.add(
            woman.id()
                + ";"
                + woman.lmp()
                + ";160;"
                + latest.day()
                + ";"
                + kg(latest.typedKg())
                + ";"
                + postnatal);
      }
    }
    clinic.export(
        team,
        night.toString(),
        Clinic.EXPORT + ";Última consulta de puerpério",
        rows.toArray(new String[0]));
  }

  private static String kg(double kg) {
    return String.format(Locale.ROOT, "%.1f", kg);
  }
}
