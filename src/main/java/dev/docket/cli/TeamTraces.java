package dev.docket.cli;

import static dev.docket.messages.Bundles.CLI;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.docket.clinic.store.Erasures;
import dev.docket.core.Language;
import dev.docket.input.files.FileContent;
import dev.docket.input.files.TeamFolder;
import dev.docket.input.xlsx.RowEraser;
import dev.docket.job.folder.TeamDesk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;

/** Takes an erased patient out of docket's own files in the teams' folders. */
final class TeamTraces {
  final List<Path> changed = new ArrayList<>();

  /** The files that may still name her. */
  final List<Path> unchanged = new ArrayList<>();

  private final ErasedPatient patient;
  private final InputTraces inputs;
  private final Language language;

  /** A worksheet that it changes is taken off the inputs that name her. */
  TeamTraces(ErasedPatient patient, InputTraces inputs, Language language) {
    this.patient = patient;
    this.inputs = inputs;
    this.language = language;
  }

  void eraseIn(Path teams) {
    for (Path folder : RunTraces.children(teams, unchanged)) {
      if (Files.isDirectory(folder) && !folder.getFileName().toString().startsWith(".")) {
        try {
          eraseIn(new TeamDesk(folder), folder);
        } catch (IOException e) {
          unchanged.add(folder);
        }
      }
    }
  }

  private void eraseIn(TeamDesk desk, Path folder) throws IOException {
    TeamFolder team = new TeamFolder(folder.getFileName().toString());
    boolean hers = patient.groups().stream().anyMatch(team::isOf);
    for (String name : desk.worksheets()) {
      Path file = folder.resolve(name);
      String sha256 = TeamDesk.digest(file).orElse("");
      List<InputTraces.Trace> traces =
          inputs.naming.stream().filter(trace -> trace.file().sha256().equals(sha256)).toList();
      if (!traces.isEmpty()) {
        hers = true;
        if (replace(desk, file, sha256, () -> withoutHerRows(file, traces))) {
          inputs.naming.removeIf(
              trace ->
                  traces.contains(trace)
                      && trace.file().name().contains(team.name() + "/" + name + "#"));
        }
      } else if (sha256.isEmpty() || !inputs.searched.contains(sha256)) {
        unchanged.add(file);
      }
    }
    // Her part in a page's counts and charts cannot be cut out, so the whole page gives way.
    Path page = folder.resolve(TeamFolder.PAGE);
    if (hers && Files.isRegularFile(page) && !Files.isSymbolicLink(page)) {
      String notice =
          "<!DOCTYPE html><meta charset=utf-8><title>docket</title><p>"
              + CLI.get("forget-page").in(language);
      replace(desk, page, TeamDesk.digest(page).orElse(""), () -> notice.getBytes(UTF_8));
    }
  }

  private static byte[] withoutHerRows(Path file, List<InputTraces.Trace> traces)
      throws IOException {
    return RowEraser.without(
        new FileContent.OnDisk(file, false),
        (sheet, row) ->
            traces.stream()
                .anyMatch(trace -> trace.lines().contains(new Erasures.Line(sheet, row, 0))));
  }

  private boolean replace(TeamDesk desk, Path file, String sha256, IOSupplier<byte[]> content) {
    boolean done;
    try {
      done = desk.replace(file.getFileName().toString(), sha256, content.get());
    } catch (IOException e) {
      done = false;
    }
    (done ? changed : unchanged).add(file);
    return done;
  }
}
