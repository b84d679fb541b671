package dev.docket.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Carried;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What stands above, beside and under a table's records. */
class TableLayoutTest {
  private static final String TABLE = "id,height,weight,note\na,1.6,60,x\n";

  private Desk desk;

  @BeforeEach
  void open(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id;Altura;Peso;;IG\n;;atual;ideal;",
        "id;Medidas;;;IG\n;Altura;Peso;Cor;",
        ";;Peso;;\nid;Altura;atual;ideal;IG",
        ";;Peso;Peso;\nid;Altura;atual;ideal;IG",
        "id;Altura;Peso;Peso;IG\n;;atual;ideal;",
        "Dados;;Peso;;Gestação\nid;Altura;atual;ideal;IG"
      })
  void aHeaderMayHaveTwoRows(String header) {
    Seen seen = desk.csv("Relatório\n" + header + "\na;1,6;60;sim;20\n");
    assertThat(seen.records).containsExactly("4 a 1.6 60 20");
    assertThat(seen.file().detected()).containsEntry("header_line", 2L);
  }

  @Test
  void bothRowsOfAHeaderMayComeAgainOnEachPage() {
    String header = "id;Medidas;;IG\n;Altura;Peso;\n";
    assertThat(desk.csv(header + "a;1,6;60;20\n" + header + "b;1,7;61;21\n").records)
        .containsExactly("3 a 1.6 60 20", "4 ~skip-header", "5 ~skip-header", "6 b 1.7 61 21");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Peso,,,", "Equipe,Azul", "Data,25/12/2026,,", ",Relatório de peso,,"})
  void aTitleJustAboveTheHeaderIsNoPartOfIt(String title) {
    Seen seen = desk.csv(title + "\n" + TABLE);
    assertThat(seen.records).containsExactly("3 a 1.6 60 x");
    assertThat(seen.file().detected()).containsEntry("header_line", 2L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\t", ",", ";", " "})
  void theRowNamesThatRWritesAreLeftOut(String separator) {
    String quoted = "'id'_'height'_'weight'\n'1'_'a'_1.6_60\n'2'_'b'_1.7_61\n";
    String withoutIds = "'height'_'weight'\n'1'_1.6_60\n'7'_1.7_61\n";
    assertThat(desk.csv(quoted.replace('\'', '"').replace("_", separator)).records)
        .containsExactly("2 a 1.6 60", "3 b 1.7 61");
    assertThat(desk.csv(withoutIds.replace('\'', '"').replace("_", separator)).records)
        .containsExactly("2  1.6 60", "3  1.7 61");
  }

  @Test
  void unquotedRowNamesAreLeftOutOnlyIfTheRowsMakeNoSenseOtherwise() {
    assertThat(desk.csv("id\theight\tweight\n1\ta\t1.6\t60\n").records)
        .containsExactly("2 a 1.6 60");
    assertThat(desk.csv("id\theight\tweight\n1\t160\t60\t20\n").records)
        .containsExactly("2 !field-count");
    assertThat(desk.csv("id,name,height,weight\n1,Silva, Ana,1.6,60\n").records)
        .containsExactly("2 !field-count");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(1 row)",
        "(25 rows affected)",
        "2 rows selected.",
        "25 registros",
        "Fonte: e-SUS APS",
        "Fonte: e-SUS APS,,,",
        "Source: DHIS2, March 2026, 3 clinics",
        "Gerado em,25/12/2026,,",
        "Responsável técnica: Ana",
        "* peso referido pela gestante",
        "Os dados podem mudar até o fechamento do mês corrente",
        "Página 1 de 3",
        "Data exported from REDCap",
        "Relatório gerado em 25/12/2026",
        "N = 25",
        "* inventado",
        "# comment",
        "--,------,------,----",
        "----------"
      })
  void aNoteUnderTheTableIsSkippedAndNoted(String note) {
    assertThat(desk.csv(TABLE + note).records).containsExactly("2 a 1.6 60 x", "3 ~skip-note");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b",
        "b,1.7",
        "b,,,",
        "Maria das Dores da Silva",
        "Maria das dores",
        "maria das dores silva",
        "Fonte",
        "Page Smith,1.7",
        "#12",
        "Nota Silva,1.7,,"
      })
  void aRecordThatWasCutShortIsStillRejected(String record) {
    assertThat(desk.csv(TABLE + record).rejections).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,\"name,height,weight\na,Ana,1.6,60\n",
        "\"id,height,weight\na,1.6,60\n",
        "id,\"height\"x,weight,altura\na,1.6,60,2\n",
        "id,height,weight,\"note\na,1.6,60,x\nb,1.6,60,y\"\nc,1.6,60,z\n"
      })
  void aStrayQuoteInTheHeaderRefusesTheFileWithThatCause(String text) {
    assertThat(desk.csv(text).statuses()).containsExactly("f.csv refused header-quote");
  }

  @Test
  void aHeaderIsKnownAgainAmongManyRecordsThatHaveNoNumbers() {
    String page = "Yards\nid,pens\n" + "a,x1/01\n".repeat(300);
    assertThat(desk.csv(page + page + "pens,id\nx0/11,b\n").records)
        .contains("303 ~skip-title", "304 ~skip-header")
        .endsWith("605 ~skip-new-header", "606 b x0/11");
  }

  @Test
  void aTitleLineServesAsAColumnToKeepUnlessTheTableHasOne() {
    desk.carry(new Carried(List.of("Equipe", "note"), Optional.empty(), List.of()));
    String text = "Equipe (INE),Azul\nnote,title\n" + TABLE;
    Seen seen = desk.csv(text);
    assertThat(List.of(seen.cases.get(0).carried(0), seen.cases.get(0).carried(1)))
        .containsExactly("Azul", "x");
    assertThat(seen.statuses()).containsExactly("f.csv read");
    assertThat(desk.set("headerLine", "3").csv(text).cases.get(0).carried(0)).isEqualTo("Azul");
  }
}
