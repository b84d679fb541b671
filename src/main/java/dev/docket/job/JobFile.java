package dev.docket.job;

import static dev.docket.messages.Bundles.JOB;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.docket.core.IoFaults;
import dev.docket.core.Message;
import dev.docket.core.SetupException;
import dev.docket.job.KeyType.Shape;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Reads a job file into settings, each with its line. What the values mean is {@link Job}'s work.
 */
public final class JobFile {
  private static final String EXTENSION = ".json";

  private final Path file;
  private final JsonParser json;
  private final Settings settings = new Settings();

  private JobFile(Path file, JsonParser json) {
    this.file = file;
    this.json = json;
  }

  /**
   * Returns the job files that a path names: itself, or the JSON files directly in a folder.
   *
   * @throws SetupException if there is none
   */
  public static List<Path> at(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> children = Files.list(path)) {
      List<Path> jobs = children.filter(JobFile::isJobFile).sorted().toList();
      if (jobs.isEmpty()) {
        throw new SetupException(JOB.get("no-job-files", path.toString()));
      }
      return jobs;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Returns a job's name: its file's, without the extension. */
  public static String nameOf(Path file) {
    String name = String.valueOf(file.getFileName());
    return hasExtension(name) ? name.substring(0, name.length() - EXTENSION.length()) : name;
  }

  /**
   * Reads a job file.
   *
   * @param isOption knows the evaluators' options, to explain one that is mistaken for a key
   * @throws SetupException if it cannot be read, or has a key or a shape that no job has
   */
  public static Settings read(Path file, Predicate<String> isOption) {
    try (InputStream in = Files.newInputStream(file);
        JsonParser json = new JsonFactory().createParser(in)) {
      return new JobFile(file, json).parse(isOption);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      throw new SetupException(
          JOB.get("at", file + (at == null ? "" : ":" + at.getLineNr()), notJson(file, e)));
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private static Message notJson(Path file, JsonProcessingException fault) {
    if (!hasExtension(file.toString())) {
      return JOB.get("not-a-job");
    }
    String detail = fault.getOriginalMessage();
    if (fault instanceof JsonEOFException) {
      return JOB.get("job-cut-off");
    } else if (detail.contains("character escape")) {
      return JOB.get("job-backslash");
    } else if (detail.contains("UTF-8")) {
      return JOB.get("job-encoding");
    } else if (detail.contains("comment")) {
      return JOB.get("job-comment");
    } else if (detail.matches("Unexpected character \\('['“”‘’]'.*")) {
      return JOB.get("job-quotes");
    } else if (detail.matches(
        "Unexpected character \\('[}\\]]'.*(field name|valid value|a value).*")) {
      return JOB.get("job-early-close");
    } else if (detail.matches("Unexpected character \\('\"'.*expecting comma.*")) {
      return JOB.get("job-no-comma");
    } else if (detail.startsWith("Unrecognized token") || detail.contains("('%'")) {
      return JOB.get("job-unquoted");
    }
    int aside = detail.indexOf(" (for ");
    return JOB.get("job-not-json", aside < 0 ? detail : detail.substring(0, aside));
  }

  private Settings parse(Predicate<String> isOption) throws IOException {
    if (json.nextToken() != JsonToken.START_OBJECT) {
      throw wrong(JOB.get("not-a-job"));
    }
    Set<String> seen = new HashSet<>();
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String name = name(seen);
      if (JobKeys.at(name).isEmpty()
          && (isOption.test(name) || JobKeys.at("generate." + name).isPresent())) {
        throw wrong(JOB.get("key-misplaced", name, isOption.test(name) ? "options" : "generate"));
      }
      settings.put(JobKeys.named(name, JobKeys.top(), this::wrong), nextValue(name));
    }
    if (json.nextToken() != null) {
      throw wrong(JOB.get("job-trailing"));
    }
    return settings;
  }

  /** Reads the rest of an object whose opening brace has been read. */
  private Map<String, Setting> members(String object) throws IOException {
    Map<String, Setting> members = new LinkedHashMap<>();
    Set<String> seen = new HashSet<>();
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String name = name(seen);
      members.put(name, nextValue(object + "." + name));
    }
    return members;
  }

  private Setting nextValue(String name) throws IOException {
    String where = place() + ": " + name;
    json.nextToken();
    return value(name, where);
  }

  private Setting value(String name, String where) throws IOException {
    List<String> texts = new ArrayList<>();
    List<Map<String, Setting>> objects = new ArrayList<>();
    if (json.currentToken() == JsonToken.START_ARRAY) {
      while (json.nextToken() != JsonToken.END_ARRAY) {
        addItem(name, texts, objects);
      }
    } else {
      addItem(name, texts, objects);
    }
    return new Setting(
        texts, objects, Objects.requireNonNullElse(file.getParent(), Path.of("")), where);
  }

  private void addItem(String name, List<String> texts, List<Map<String, Setting>> objects)
      throws IOException {
    if (json.currentToken() == JsonToken.START_OBJECT && holdsObjects(name)) {
      objects.add(members(name));
    } else {
      texts.add(scalar(name));
    }
  }

  private static boolean holdsObjects(String name) {
    Set<Shape> shapes = Set.of(Shape.OBJECT, Shape.KEYS, Shape.OBJECTS);
    return name.equals("generate.chapters.options")
        || JobKeys.at(name).filter(key -> shapes.contains(key.type().shape())).isPresent();
  }

  private String name(Set<String> seen) throws IOException {
    if (!seen.add(json.currentName())) {
      throw wrong(JOB.get("key-twice", json.currentName()));
    }
    return json.currentName();
  }

  private String scalar(String name) throws IOException {
    if (!json.currentToken().isScalarValue() || json.currentToken() == JsonToken.VALUE_NULL) {
      throw wrong(JOB.get("expected-scalar", name));
    }
    return json.getText();
  }

  private SetupException wrong(Message why) {
    return new SetupException(JOB.get("at", place(), why));
  }

  private String place() {
    return file + ":" + Math.max(1, json.currentTokenLocation().getLineNr());
  }

  private static SetupException unreadable(IOException fault) {
    return new SetupException(JOB.get("job-unreadable", IoFaults.explain(fault)));
  }

  private static boolean isJobFile(Path path) {
    String name = String.valueOf(path.getFileName());
    return hasExtension(name) && !name.startsWith(".") && !Files.isDirectory(path);
  }

  private static boolean hasExtension(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
  }
}
