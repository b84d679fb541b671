package dev.docket.clinic.intake;

import static dev.docket.messages.Bundles.CLINIC;

import dev.docket.clinic.record.Roster;
import dev.docket.clinic.record.RosterCheck;
import dev.docket.clinic.store.Rosters;
import dev.docket.core.Carried;
import dev.docket.core.Case;
import dev.docket.core.Column;
import dev.docket.core.Listing;
import dev.docket.core.Message;
import dev.docket.core.Messages;
import dev.docket.core.Origin;
import dev.docket.core.Rejection;
import dev.docket.input.files.TeamFolder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The women whose rows have no usable key. The history cannot hold them, so they are named beside
 * the follow-up list. They are a listing and no notice, since notices are printed and mailed.
 */
record Unidentified(Carried carried, List<Woman> women) implements Listing {
  /** A file with more has lost its key column, and its rejections say so. */
  static final int MOST_IN_A_FILE = 500;

  /** One such row: its kept columns and group, and what is wrong with its key. */
  record Woman(List<String> kept, String group, Message fault, Origin origin) implements Row {
    /** Returns nothing for a row that is in no roster and has no text to know her by. */
    static Optional<Woman> of(Case subject, Rejection why, Carried carried, boolean inRoster) {
      List<String> kept =
          IntStream.range(0, carried.keep().size()).mapToObj(subject::carried).toList();
      boolean hasNeither =
          why.reason().code().equals("missing-key")
              && (subject.mentions(ClinicFields.CPF) || subject.mentions(ClinicFields.CNS))
              && subject.find(ClinicFields.CPF) == null
              && subject.find(ClinicFields.CNS) == null;
      Message fault = hasNeither ? CLINIC.get("no-cpf-or-cns") : why.reason();
      return inRoster || !kept.stream().allMatch(String::isBlank)
          ? Optional.of(new Woman(kept, carried.groupOf(subject), fault, subject.origin()))
          : Optional.empty();
    }

    @Override
    public Object cell(int column) {
      return column < kept.size()
          ? kept.get(column)
          : List.<Object>of(group, fault, origin.file(), origin.line()).get(column - kept.size());
    }
  }

  /** Gathers them from a run's files. An old roster that still lies in the inbox names nobody. */
  static Unidentified in(List<InputFile> files, Rosters rosters, Carried carried) {
    boolean byTeam = ClinicFields.groupsByTeam(carried);
    List<Woman> women = new ArrayList<>();
    for (InputFile file : files) {
      Roster roster = file.roster;
      if (roster == null || !isReplaced(roster, rosters)) {
        for (Woman woman : file.unidentified) {
          String group =
              byTeam && roster != null && woman.group.isBlank() ? roster.team() : woman.group;
          group = file.team.map(TeamFolder::group).orElse(group);
          women.add(new Woman(woman.kept, group, woman.fault, woman.origin));
        }
      }
    }
    return new Unidentified(carried, women);
  }

  private static boolean isReplaced(Roster roster, Rosters rosters) {
    return rosters.of(roster.team()).stream()
        .filter(RosterCheck::isBelieved)
        .map(RosterCheck::roster)
        .anyMatch(other -> other.isNewerThan(roster) && other.filters().equals(roster.filters()));
  }

  @Override
  public String name() {
    return "unidentified";
  }

  @Override
  public Messages messages() {
    return CLINIC;
  }

  @Override
  public List<Column> columns() {
    List<Column> all = new ArrayList<>();
    carried.keep().forEach(name -> all.add(new Column(name, Column.Type.TEXT)));
    all.add(new Column("group", Column.Type.TEXT));
    all.add(new Column("missing", Column.Type.MESSAGE));
    all.add(new Column("file", Column.Type.TEXT));
    all.add(new Column("line", Column.Type.INTEGER));
    return Column.renamed(all, i -> i < carried.keep().size());
  }

  @Override
  public void forEach(Consumer<Row> action) {
    women.forEach(action);
  }

  @Override
  public List<String> groups() {
    return women.stream().map(Woman::group).distinct().toList();
  }

  @Override
  public Optional<Listing> inGroup(String group) {
    List<Woman> its = women.stream().filter(woman -> woman.group.equals(group)).toList();
    return its.isEmpty() ? Optional.empty() : Optional.of(new Unidentified(carried, its));
  }
}
