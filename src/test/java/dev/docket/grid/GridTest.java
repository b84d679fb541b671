package dev.docket.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.docket.grid.GridFormatException.Fault;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
  @ParameterizedTest
  @ValueSource(strings = {"110/001", "1 1 0\n0 0 1\n", "\r\n110\r\n\r\n001", "110 / 001/"})
  void readsEverySpellingOfRows(String text) {
    assertThat(Grid.parse(text).positions())
        .containsExactly(new Position(1, 1), new Position(1, 2), new Position(2, 3));
  }

  @ParameterizedTest
  @CsvSource({
    "110/01,RAGGED,2",
    "10/1x,BAD_CELL,2",
    "10//01,BAD_CELL,2",
    "' ',EMPTY,1",
    "110 011,SPACED_ROWS,1"
  })
  void saysWhichRowIsWrongAndWhy(String text, Fault fault, int row) {
    assertThatThrownBy(() -> Grid.parse(text))
        .isInstanceOfSatisfying(
            GridFormatException.class,
            e -> assertThat(List.of(e.fault(), e.row())).containsExactly(fault, row));
  }

  @Test
  void refusesASideOverTheLimit() {
    assertThat(Grid.parse("1".repeat(2000)).count()).isEqualTo(2000);
    assertThatThrownBy(() -> Grid.parse("1".repeat(2001))).hasMessageContaining("TOO_LARGE");
  }

  @Test
  void keepsCellsAcrossWordBoundaries() {
    String text = "0".repeat(63) + "1x1/" + "1" + "0".repeat(65);
    MarkedGrid grid = MarkedGrid.parse(text);
    assertThat(grid).hasToString(text);
    assertThat(grid.ones().transpose().positions())
        .containsExactly(new Position(1, 2), new Position(64, 1), new Position(66, 1));
  }

  @ParameterizedTest
  @CsvSource({"' 1101 ',1101", "1 1 0 1,1101", "11 01/00 10,1101/0010"})
  void spacesThatCannotMeanRowsDoNotCount(String text, String grid) {
    assertThat(Grid.parse(text)).hasToString(grid);
  }

  @ParameterizedTest
  @CsvSource({"190/0X4,190/0x4,14", "'# . #/. x #',101/0x1,3", "../..,00/00,0"})
  void readsDigitsHolesAndDrawings(String text, String grid, int sum) {
    assertThat(DigitGrid.parse(text)).hasToString(grid).isEqualTo(DigitGrid.parse(grid));
    assertThat(DigitGrid.parse(text).sum()).isEqualTo(sum);
  }

  @ParameterizedTest
  @ValueSource(strings = {"10.5", "1#/01", "#.T"})
  void aDrawingHasNothingButItsOwnSigns(String text) {
    assertThatThrownBy(() -> DigitGrid.parse(text)).hasMessageContaining("BAD_CELL");
  }

  @Test
  void digitsConvertToAndFromBits() {
    assertThat(DigitGrid.parse("820/x01").nonZero()).hasToString("110/001");
    assertThat(DigitGrid.of(Grid.parse("10/01"))).isEqualTo(DigitGrid.parse("10/01"));
  }
}
