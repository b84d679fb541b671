package dev.docket.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Column;
import dev.docket.core.Decimal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Random;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvCellsTest {
  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+55", "-3", "@sum", "\tx", "\rx", "＝1+1", "＠sum"})
  void textThatASpreadsheetWouldRunGetsAnApostrophe(String text) throws IOException {
    assertThat(readBack(text)).isEqualTo("'" + text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "Ana;=1+1;x | Ana;'=1+1;x",
        "Ana; =1+1 | Ana;' =1+1",
        "Ana;\"=1+1\" | Ana;'\"=1+1\"",
        "`Ana\t@sum` | `Ana\t'@sum`",
        "`Ana\n+1+1` | `Ana\n'+1+1`",
        "Ana;-1+1;＝2 | Ana;'-1+1;'＝2",
        "007;-;-1,5;70 | 007;-;-1,5;70"
      })
  void textStaysTextWhereASpreadsheetSplitsItAtSemicolonsOrTabs(String text, String written)
      throws IOException {
    assertThat(readBack(text)).isEqualTo(written);
  }

  @Test
  void anyOtherTextReadsBackUnchanged() throws IOException {
    Random random = new Random(2);
    for (int i = 0; i < 5000; i++) {
      // Either no sign that starts a formula, or no place where a spreadsheet may split the text.
      int[] letters =
          (i % 2 == 0 ? "a1,;\" \n\r#ã😀'\\" : "a1,\" #-=ã😀'\\").codePoints().toArray();
      StringBuilder text = new StringBuilder(random.nextBoolean() ? "x" : " x");
      random
          .ints(random.nextInt(6), 0, letters.length)
          .forEach(k -> text.appendCodePoint(letters[k]));
      assertThat(readBack(text.toString())).isEqualTo(text.toString());
    }
  }

  @Test
  void numbersPrintAsBigDecimalPrintsThem() throws IOException {
    Random random = new Random(3);
    ByteRows rows = new ByteRows();
    StringBuilder expected = new StringBuilder();
    for (int i = 0; i < 50_000; i++) {
      BigDecimal value =
          BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(20));
      CsvCells.cell(rows, Column.Type.DECIMAL, Decimal.of(value));
      rows.write(' ');
      expected.append(value.toPlainString()).append(' ');
    }
    assertThat(text(rows)).isEqualTo(expected.toString());
  }

  @Test
  void controlCharactersNeverReachATerminal() {
    assertThat(Cells.printable("a\u001b[31m\tb\u0007\u009bç")).isEqualTo("a?[31m b??ç");
  }

  private static String readBack(String text) throws IOException {
    ByteRows rows = new ByteRows();
    rows.ascii("first,");
    CsvCells.text(rows, text);
    return CSVParser.parse(text(rows), CSVFormat.RFC4180).getRecords().get(0).get(1);
  }

  private static String text(ByteRows rows) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    rows.writeTo(bytes);
    return bytes.toString(UTF_8);
  }
}
