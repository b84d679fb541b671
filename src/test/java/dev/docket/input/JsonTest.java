package dev.docket.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Carried;
import dev.docket.core.Case;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
  private static final String A = "{'id':'a','height':1.60,'weight':60}";
  private static final String B = "{'id':7,'weight':'70,5','height':1.7e0,'note':null}";

  private Desk desk;

  @BeforeEach
  void open(@TempDir Path folder) {
    desk = new Desk(folder);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[A,\nB]",
        "[[A],\n[B]]",
        "A\nB\n",
        "\uFEFFA\r\nB",
        "A,\nB,\n",
        "{'meta':{'tags':[{'k':1}]},'visits':[A,\nB],'count':2}",
        "{'data':{'rows':[A,\nB]}}"
      })
  void everyShapeGivesTheSameRecordsWhateverTheFilesName(String shape) {
    String text = shape.replace("A", A).replace("B", B).replace('\'', '"');
    for (String name : List.of("f.json", "f.jsonl", "f.txt")) {
      Seen seen = desk.write(name, text).read(name);
      assertThat(seen.records).containsExactly("1 a 1.60 60", "2 7 1.7 70.5");
      assertThat(seen.statuses()).containsExactly(name + " read");
    }
  }

  @Test
  void aNestedObjectOnALineOfItsOwnIsNoRecord() {
    String nested = A.replace("}", ",'earlier':[\n" + B + ",\n" + B + "]}");
    assertThat(desk.json("[" + nested + ",\n" + B + "]").records)
        .containsExactly("1 a 1.60 60", "4 7 1.7 70.5");
  }

  @Test
  void oneRecordMayStandAloneAndKindsMayMix() {
    assertThat(desk.json(A.replace(",", ",\n")).records).containsExactly("1 a 1.60 60");
    assertThat(desk.json("[" + A + ",{'board':'1'},{'pens':'x'}]").cases)
        .extracting(subject -> subject.declaration().name())
        .containsExactly("visit", "puzzle", "yard");
  }

  @Test
  void aCutOffLineCostsOneRecord() {
    for (int cut = 1; cut < A.length(); cut++) {
      String part = A.substring(0, cut);
      assertThat(desk.json(A + "\n" + part + "\n" + B).records)
          .containsExactly("1 a 1.60 60", "2 !bad-json", "3 7 1.7 70.5");
      assertThat(desk.json(part + "\n" + A + "\n" + B).records)
          .containsExactly("1 !bad-json", "2 a 1.60 60", "3 7 1.7 70.5");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'height':1.6,'weight':60,'weight':61}|json-key-twice",
        "{'height':1.6,'weight':1e9999999}|number-too-large weight_kg",
        "{'height':1.6,'weight':NaN}|bad-json",
        "{'height':1.6,'weight':true}|not-a-number weight_kg",
        "{'height':1.6,'weight':[60]}|not-a-number weight_kg",
        "{'height':1.6,'weight':70,5}|bad-json",
        "{'height':1.6,'weight':60|bad-json",
        "{'height':1.6}|missing-field weight_kg",
        "{'colour':'red'}|no-evaluator",
        "12|json-not-object"
      })
  void aBadRecordIsRejectedWithItsLineAndIndex(String record, String expected) {
    Seen seen = desk.json("[\n" + A + ",\n" + record + ",\n" + B + "\n]");
    assertThat(seen.records).containsExactly("2 a 1.60 60", "3 !" + expected, "4 7 1.7 70.5");
    assertThat(seen.rejections.get(0).origin().index()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {":", "::", ";", "{", "}", "\"", "\\", "x", "Warning: timeout", "error:"})
  void debrisBetweenTwoRecordsCostsNeither(String debris) {
    for (String form :
        List.of("[A,#\nB]", "[A,#B]", "[A#,B]", "[\nA,\n#\nB\n]", "A\n#B\nB", "A#\nB", "A\n#\nB")) {
      Seen seen = desk.json(form.replace("A", A).replace("B", B).replace("#", debris));
      assertThat(seen.cases).as(form).extracting(Case::id).startsWith("a", "7");
      assertThat(seen.rejections).as(form).hasSize(1);
    }
  }

  @Test
  void aStrayBracketDoesNotEndTheRecordsOfAnObject() {
    assertThat(desk.json("{'visits':[" + A + "]," + B + "]}").records)
        .containsExactly("1 a 1.60 60", "1 !bad-json", "1 7 1.7 70.5");
  }

  @Test
  void eachValueThatIsNoObjectCountsAsOneRecord() {
    assertThat(desk.json("[" + A + ",null,3," + B + "]").cases.get(1).origin().index())
        .isEqualTo(4);
  }

  @Test
  void recordsThatLostTheLineBreakBetweenThemAreBothRead() {
    assertThat(desk.json(A + "\n" + A + B + "\n" + B).records)
        .containsExactly("1 a 1.60 60", "2 a 1.60 60", "2 7 1.7 70.5", "3 7 1.7 70.5");
  }

  @Test
  void aBraceInTheMiddleOfALineMakesNoRecordOfItsFirstPart() {
    String broken = A.replace("}", "},'lmp':'2026-01-01'}");
    assertThat(desk.json(A + "\n" + broken + "\n" + B).records)
        .containsExactly("1 a 1.60 60", "2 !bad-json", "3 7 1.7 70.5");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{'height':[1.6,1.7],'weight':[60,61]}", "{'id':['a','b'],'board':['11','10']}"})
  void aTableStoredAsOneObjectIsRefusedWithThatCause(String text) {
    assertThat(desk.json(text).statuses()).containsExactly("f.json refused json-by-column");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'id':{'0':'a','1':'b'},'height':{'0':1.6,'1':1.7},'weight':{'0':60,'1':61}}",
        "{'height': {'a': 1.6, 'b': 1.7 }, 'weight': {'a': 60, 'b': '61'}}",
        "{'columns':['height','weight'],'index':['a','b'],'data':[[1.6,60],[1.7,61]]}",
        "{'a':{'height':1.6,'weight':60},'b':{'height':1.7,'weight':61}}"
      })
  void aTableThatPandasStoredAsOneObjectGivesItsRows(String text) {
    assertThat(desk.json(text).records)
        .map(record -> record.substring(record.indexOf(' ') + 1))
        .containsExactly("a 1.6 60", "b 1.7 61");
  }

  @Test
  void oneRecordWhoseValuesAreAllArraysIsStillARecord() {
    assertThat(desk.json("{'pens':['10','01'],'per_row':[1,1]}").cases).hasSize(1);
  }

  @Test
  void anArrayCutAnywhereKeepsTheRecordsBeforeTheCutAndIsIncomplete() {
    String whole = "[" + A + "," + B + "]";
    for (int cut = A.length() + 1; cut < whole.length(); cut++) {
      Seen seen = desk.json(whole.substring(0, cut));
      assertThat(seen.records).startsWith("1 a 1.60 60").hasSize(cut == whole.length() - 1 ? 2 : 1);
      assertThat(seen.statuses()).containsExactly("f.json incomplete json-cut-off");
    }
  }

  @Test
  void textAroundTheDocumentIsNotPassedOverInSilence() {
    assertThat(desk.json("// exported today\n[\n" + A + "\n]").statuses())
        .containsExactly("f.json incomplete json-stray-text");
    assertThat(desk.json("[" + A + "]\nWarning: timeout").statuses())
        .containsExactly("f.json incomplete json-stray-text");
    assertThat(desk.json("[" + A + "]\n[" + B + "]").records).hasSize(2);
  }

  @Test
  void nestingIsLimitedTo64Levels() {
    IntFunction<String> nested =
        depth -> A.replace("}", ",'x':" + "[".repeat(depth - 1) + "]".repeat(depth - 1) + "}");
    String deep = nested.apply(64) + "\n" + nested.apply(65) + "\n" + B;
    for (String text : List.of(deep, "[" + deep.replace("\n", ",\n") + "]")) {
      assertThat(desk.json(text).records)
          .containsExactly("1 a 1.60 60", "2 !json-too-deep", "3 7 1.7 70.5");
    }
  }

  @Test
  void aFileWithNoKnownKeysIsRefusedAsAWhole() {
    assertThat(desk.json("{'name':'a package','version':1}").statuses())
        .containsExactly("f.json refused no-header");
    assertThat(desk.json("[{'id':1,'height':1.6}]").statuses())
        .containsExactly("f.json refused lacks-fields");
  }

  @Test
  void aKeptKeyIsMissedOnlyIfNoRecordHasIt() {
    desk.carry(new Carried(List.of("note"), Optional.empty(), List.of()));
    assertThat(desk.json(A + "\n" + B).statuses()).containsExactly("f.json read");
    assertThat(desk.json(A).statuses()).containsExactly("f.json read carried-absent");
    assertThat(desk.json((A + "\n").repeat(1000) + B).statuses())
        .containsExactly("f.json read carried-unseen");
  }

  @Test
  void aFieldOnTheWrapperIsNotInheritedInSilence() {
    assertThat(desk.json("{'date':'2026-01-01','visits':[" + A + "]}").statuses())
        .containsExactly("f.json read json-wrapper-fields");
  }
}
