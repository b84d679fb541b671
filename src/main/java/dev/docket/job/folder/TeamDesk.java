package dev.docket.job.folder;

import static dev.docket.messages.Bundles.JOB;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.input.files.TeamFolder;
import dev.docket.report.Summary;
import dev.docket.system.SharedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * docket's own files in one team's folder: the page, and the worksheets. A worksheet goes only when
 * the history has all its entries and a published run has its copy, so a kill loses no entry.
 */
public final class TeamDesk {
  private static final String WORKSHEET = "worksheet.xlsx";
  private static final String DRAFT = RunStore.SCRATCH + "file";
  private static final Pattern WORKSHEETS =
      Pattern.compile("(?i)worksheet(-\\d{1,3})?\\.(xlsx|ods|xls)");

  private final Path folder;

  /** The digests of the worksheets whose entries are all in the history. */
  private final Set<String> stored = new HashSet<>();

  /** The names of those that could not be read, or had an entry rejected. */
  private final Set<String> faulty = new HashSet<>();

  public TeamDesk(Path folder) {
    this.folder = folder;
  }

  /** Copies the worksheets that the run read, and notes which of them it stored whole. */
  void keepWorksheets(Summary run, Path copies) throws IOException {
    for (String name : worksheets()) {
      Optional<String> digest = digest(folder.resolve(name));
      List<Summary.FileCounts> sheets =
          run.files().stream()
              .filter(read -> digest.equals(Optional.of(read.file().sha256())))
              .toList();
      if (!sheets.isEmpty()) {
        Path copy = Files.createDirectories(copies).resolve(name);
        try (InputStream in = Files.newInputStream(folder.resolve(name), NOFOLLOW_LINKS)) {
          Files.copy(in, copy);
        }
        if (sheets.stream()
            .anyMatch(read -> read.rejected() > 0 || read.file().status().isFault())) {
          faulty.add(name);
        } else if (digest(copy).equals(digest)) {
          stored.add(digest.orElseThrow());
        }
      } else if (digest.isEmpty()) {
        faulty.add(name);
      }
    }
  }

  /**
   * Puts in today's worksheet, and then the page, which tells of each worksheet that had to stay.
   *
   * @param reports the group's folder in the published run
   */
  void deliver(Path reports, Language language) throws IOException {
    Path fresh = draft(Files.readAllBytes(reports.resolve(WORKSHEET)));

    String name = WORKSHEET;
    boolean replaced = false;
    List<Message> banners = new ArrayList<>();
    for (String old : worksheets()) {
      Optional<Message> why =
          retire(old, old.equals(WORKSHEET) ? Optional.of(fresh) : Optional.empty());
      why.ifPresent(banners::add);
      replaced |= why.isEmpty() && old.equals(WORKSHEET);
    }
    if (!replaced) {
      for (int number = 2; Files.exists(folder.resolve(name), NOFOLLOW_LINKS); number++) {
        name = "worksheet-" + number + ".xlsx";
      }
      Folders.rename(fresh, folder.resolve(name));
    }
    if (!banners.isEmpty() || !name.equals(WORKSHEET)) {
      banners.add(0, JOB.get("worksheet-today", name));
    }

    String page =
        withBanners(Files.readString(reports.resolve(TeamFolder.PAGE)), banners, language);
    Folders.rename(draft(page.getBytes(UTF_8)), folder.resolve(TeamFolder.PAGE));
    Folders.sync(folder);
  }

  /** Replaces a file that is not open and still has this digest, and tells whether it did. */
  public boolean replace(String name, String sha256, byte[] content) throws IOException {
    Path draft = draft(content);
    try {
      if (isOpen(name) || !digest(folder.resolve(name)).equals(Optional.of(sha256))) {
        return false;
      }
      Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
      Folders.sync(folder);
      return true;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private boolean isOpen(String name) {
    return Stream.of("~$" + name, ".~lock." + name + "#")
        .anyMatch(lock -> Files.exists(folder.resolve(lock), NOFOLLOW_LINKS));
  }

  /** Replaces or deletes a worksheet, or else returns why it must stay. */
  private Optional<Message> retire(String name, Optional<Path> successor) {
    Path file = folder.resolve(name);
    if (faulty.contains(name)) {
      return Optional.of(JOB.get("worksheet-not-stored", name));
    } else if (isOpen(name)) {
      return Optional.of(JOB.get("worksheet-open", name));
    } else if (digest(file).filter(stored::contains).isEmpty()) {
      return Optional.of(JOB.get("worksheet-saved-meanwhile", name));
    }
    try {
      // One try only: while docket waited for the file to be closed, it could be saved.
      if (successor.isPresent()) {
        Files.move(successor.get(), file, StandardCopyOption.ATOMIC_MOVE);
      } else {
        Files.delete(file);
      }
      return Optional.empty();
    } catch (IOException heldByWindows) {
      return Optional.of(JOB.get("worksheet-open", name));
    }
  }

  /** Writes a hidden file, in place of any that a killed run left. */
  private Path draft(byte[] content) throws IOException {
    Path draft = folder.resolve(DRAFT);
    Files.deleteIfExists(draft);
    SharedFile.create(draft, content);
    return draft;
  }

  /** Returns the names of the worksheets in the folder. */
  public List<String> worksheets() throws IOException {
    return Folders.names(folder).stream()
        .filter(WORKSHEETS.asMatchPredicate())
        .filter(
            name ->
                Files.isRegularFile(folder.resolve(name))
                    && !Files.isSymbolicLink(folder.resolve(name)))
        .toList();
  }

  /** Returns a file's SHA-256; empty if it cannot be read. */
  public static Optional<String> digest(Path file) {
    try (InputStream in = Files.newInputStream(file, NOFOLLOW_LINKS)) {
      return Optional.of(DigestUtils.sha256Hex(in));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** The page is already published when it shows which worksheets can be replaced. */
  private static String withBanners(String page, List<Message> banners, Language language) {
    StringBuilder html = new StringBuilder();
    for (Message banner : banners) {
      html.append("<p class=\"banner\" role=\"alert\">").append(banner.in(language)).append("</p>");
    }
    return page.replaceFirst("<main[^>]*>", "$0" + Matcher.quoteReplacement(html.toString()));
  }
}
