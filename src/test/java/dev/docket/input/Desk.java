package dev.docket.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Carried;
import dev.docket.core.Evaluator;
import dev.docket.input.files.FilePatterns;
import dev.docket.input.files.InputFiles;
import dev.docket.job.ReadingKeys;
import dev.docket.job.Settings;
import dev.docket.run.Plugins;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A folder of files and a job to read them with. Every reading is checked at several block sizes.
 */
final class Desk {
  private final Path folder;
  private final Map<String, List<String>> columns = new LinkedHashMap<>();
  private final Map<String, String> overrides = new HashMap<>();
  private final List<Path> ignored = new ArrayList<>();
  private List<Evaluator> evaluators = Kinds.ALL;
  private Optional<String> evaluator = Optional.empty();
  private Carried carried = Carried.NONE;
  private List<String> rosters = List.of();
  private byte[] stdin = {};

  Desk(Path folder) {
    this.folder = folder;
  }

  Desk set(String key, String value) {
    overrides.put(key, value);
    return this;
  }

  Desk map(String field, String... headers) {
    columns.put(field, List.of(headers));
    return this;
  }

  Desk evaluator(String name) {
    evaluator = Optional.of(name);
    return this;
  }

  Desk evaluators(Evaluator... all) {
    evaluators = List.of(all);
    return this;
  }

  Desk carry(Carried wanted) {
    carried = wanted;
    return this;
  }

  Desk rosters(String... globs) {
    rosters = List.of(globs);
    return this;
  }

  Desk ignore(String name) {
    ignored.add(folder.resolve(name));
    return this;
  }

  Desk stdin(String text) {
    return stdin(text.getBytes(UTF_8));
  }

  Desk stdin(byte[] bytes) {
    stdin = bytes;
    return this;
  }

  Desk write(String name, String text) {
    return write(name, text.getBytes(UTF_8));
  }

  Desk write(String name, byte[] bytes) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.write(folder.resolve(name), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  Seen csv(String text) {
    return write("f.csv", text).read("f.csv");
  }

  Seen csv(byte[] bytes) {
    return write("f.csv", bytes).read("f.csv");
  }

  Seen json(String text) {
    return write("f.json", text.replace('\'', '"')).read("f.json");
  }

  Seen read(String... inputs) {
    Seen whole = readIn(1 << 17, inputs);
    for (int blockBytes : new int[] {1, 37}) {
      Seen cut = readIn(blockBytes, inputs);
      assertThat(cut.records).isEqualTo(whole.records);
      assertThat(cut.rejections).isEqualTo(whole.rejections);
      assertThat(cut.files).isEqualTo(whole.files);
    }
    return whole;
  }

  Seen readIn(int blockBytes, String... inputs) {
    try (FileSource source =
        new FileSource(settings(inputs), evaluators, Plugins::shapes, blockBytes)) {
      return Seen.from(source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  FileSource source(String... inputs) {
    return new FileSource(settings(inputs), evaluators, Plugins::shapes);
  }

  InputSettings settings(String... inputs) {
    InputStream in = new ByteArrayInputStream(stdin);
    return new InputSettings(
        new InputFiles.Search(
            folder, List.of(inputs), ignored, Optional.empty(), in, Optional.empty(), List::of),
        evaluator,
        columns,
        carried,
        new ReadingKeys(Settings.of(overrides)).overrides(),
        true,
        Map.of(),
        Optional.empty(),
        Map.of(),
        new FilePatterns(folder, rosters));
  }
}
