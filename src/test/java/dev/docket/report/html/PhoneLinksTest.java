package dev.docket.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.report.KeptColumns;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhoneLinksTest {
  @ParameterizedTest
  @CsvSource({
    "Telefone celular, (11) 5550-0110, 1155500110",
    "TEL_CONTATO, 11955500110, 11955500110",
    "phone, +55 11 95550-0110, +5511955500110",
    "Fone, (11) 5550-0110 / 5550-0111 (mãe), 1155500110 55500111",
    "Observação, recado no (11) 5550-0110, 1155500110",
    "phone, 11955500110 11955500111, 11955500110 11955500111",
    "phone, +55 11 95550-0110 11 5550-0111, +5511955500110 1155500111",
    "phone, 5550-0110-5550-0111, 55500110 55500111",
    "phone, +44 20 7946 0958, +442079460958",
    "phone, 0110, ''",
    "CPF, 00010421150, ''",
    "Hotel, 2026-10-09, ''",
  })
  void linksPhoneNumbersAndKeepsTheTextWhole(String header, String text, String dialled) {
    List<PhoneLinks.Stretch> stretches =
        PhoneLinks.cut(text, new KeptColumns(List.of(header)).content(0));

    assertThat(stretches.stream().map(PhoneLinks.Stretch::text).collect(Collectors.joining()))
        .isEqualTo(text);
    assertThat(
            stretches.stream()
                .map(PhoneLinks.Stretch::dialled)
                .filter(number -> !number.isEmpty())
                .collect(Collectors.joining(" ")))
        .isEqualTo(dialled);
  }

  @ParameterizedTest
  @CsvSource({
    "Nome, Ana",
    "Nome da gestante, Ana",
    "full_name, Ana",
    "Nome da mãe, 7",
    "clinic name, 7",
    "da, 7"
  })
  void aRecordIsCalledByItsOwnNameAndOtherwiseByItsId(String header, String title) {
    assertThat(new KeptColumns(List.of(header)).title("7", List.of("Ana"))).isEqualTo(title);
  }
}
