package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.core.Column;
import dev.docket.core.Listing;
import dev.docket.core.Messages;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The women whose group this run has changed. They are a listing, since notices are printed and
 * mailed, and only the main report has it.
 */
record Transfers(List<Transfer> moves) implements Listing {
  record Transfer(String id, String from, String to) implements Row {
    @Override
    public Object cell(int column) {
      return List.of(id, from, to).get(column);
    }
  }

  @Override
  public String name() {
    return "transfers";
  }

  @Override
  public Messages messages() {
    return CLINIC;
  }

  @Override
  public List<Column> columns() {
    return Stream.of("id", "from_group", "to_group")
        .map(name -> new Column(name, Column.Type.TEXT))
        .toList();
  }

  @Override
  public void forEach(Consumer<Row> action) {
    moves.forEach(action);
  }
}
