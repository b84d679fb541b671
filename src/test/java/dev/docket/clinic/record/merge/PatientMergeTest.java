package dev.docket.clinic.record.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.clinic.record.Entry;
import dev.docket.clinic.record.Patient;
import dev.docket.clinic.record.RecordOrigin;
import dev.docket.clinic.record.Run;
import dev.docket.clinic.record.Source;
import dev.docket.clinic.record.Women;
import dev.docket.core.Carried;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PatientMergeTest {
  private static final Run FIRST = new Run(1, Women.LMP.plusDays(200));
  private static final Run SECOND = new Run(2, Women.LMP.plusDays(201));

  @Test
  void theOrderOfTheRecordsChangesNothing() {
    List<Arrival> arrivals = new ArrayList<>(arrivals("0:60 0:61 140:65 140:66 154:67", FIRST));
    Patient expected = merge(Patient.of("A", List.of()), arrivals, FIRST);

    Random random = new Random(1);
    for (int i = 0; i < 20; i++) {
      Collections.shuffle(arrivals, random);
      assertThat(merge(Patient.of("A", List.of()), arrivals, FIRST)).isEqualTo(expected);
    }
  }

  @Test
  void aRecordThatIsReadAgainKeepsItsFirstRunAndGainsItsLast() {
    Patient once = merge(Patient.of("A", List.of()), arrivals("140:65", FIRST), FIRST);

    Patient twice = merge(once, arrivals("140:65.0", SECOND), SECOND);

    assertThat(twice.entries())
        .singleElement()
        .extracting(Entry::firstRun, entry -> entry.read().run())
        .containsExactly(FIRST, SECOND);
  }

  @Test
  void aKeyWithTooManyRecordsIsNotStored() {
    String weighings =
        IntStream.rangeClosed(0, Patient.MOST_RECORDS)
            .mapToObj(i -> "140:" + (60_000 + i) / 1000.0)
            .collect(Collectors.joining(" "));

    assertThat(merge(Patient.of("A", List.of()), arrivals(weighings, FIRST), FIRST)).isNull();
  }

  private static Patient merge(Patient stored, List<Arrival> arrivals, Run run) {
    return new PatientMerge(run, Carried.NONE).merge(stored, arrivals).patient();
  }

  private static List<Arrival> arrivals(String weighings, Run run) {
    RecordOrigin read = new RecordOrigin(run, run.number(), new Source(1, "a.csv"), 0);
    return Women.weighed(weighings).entries().stream()
        .map(
            entry ->
                new Arrival(
                    entry.facts(), read, null, List.of("A"), null, null, false, false, null))
        .toList();
  }
}
