package dev.docket.lightsout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.docket.grid.Grid;
import java.io.StringReader;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedBoardTest {
  @Test
  void readsBackWhatItWrote() throws Exception {
    assertThat(SavedBoard.write(Grid.parse("110/100"))).isEqualTo("2 3\n1 1 0\n1 0 0\n");
    Random random = new Random(2);
    for (int round = 0; round < 200; round++) {
      int most = round % 2 == 0 ? 3 : 128;
      Grid board = Oracle.random(1 + random.nextInt(most), 1 + random.nextInt(most), 0.5, random);
      String text = SavedBoard.write(board).replace("\n", round % 3 == 0 ? "\r\n" : "\n");
      assertThat(SavedBoard.read(new StringReader(text))).isEqualTo(board);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                  | 1: the file is empty
          two 3;1 1 0         | 1: expected the numbers of rows and columns
          2 3;1 1 0;1 2 0     | 3: row 2 may hold only 0s and 1s
          2 3;1 1 0;;1 0      | 4: row 2 has 2 cells, but the size line says 3
          2 3;1 1 0           | 2: the board ends after 1 row
          1 3;1 1 0;1 0 0     | 3: the board has more rows than the 1
          1 3;1 1 0;1 2;1 0   | 3: more text follows the board
          """)
  void saysWhereAndWhyAFileIsWrong(String lines, String expected) {
    assertThatThrownBy(() -> SavedBoard.read(new StringReader(lines.replace(';', '\n'))))
        .isInstanceOf(SavedBoard.Malformed.class)
        .hasMessageStartingWith(expected);
  }
}
