package dev.docket.clinic.intake;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The history that a job's last run had, by its {@code summary.json}. A history that has been
 * deleted, emptied or swapped would otherwise look like a night with nobody to call.
 *
 * @param file its file name
 * @param id empty, like the name, if that run was of a release that recorded none
 * @param replaced the id of the history that that one took the place of; else empty
 */
record LastHistory(String file, String id, String replaced) {
  /** Returns what a summary says; empty if its run had no history, or it cannot be read. */
  static Optional<LastHistory> in(Path summary) {
    try (JsonParser json = new JsonFactory().createParser(Files.newInputStream(summary))) {
      json.nextToken();
      while (json.nextToken() == JsonToken.FIELD_NAME) {
        boolean found = json.currentName().equals("history");
        if (json.nextToken() == JsonToken.START_OBJECT && found) {
          Map<String, String> values = new HashMap<>();
          while (json.nextToken() == JsonToken.FIELD_NAME) {
            values.put(json.currentName(), json.nextTextValue());
            json.skipChildren();
          }
          return Optional.of(
              new LastHistory(
                  requireNonNullElse(values.get("file"), ""),
                  requireNonNullElse(values.get("id"), ""),
                  requireNonNullElse(values.get("replaced"), "")));
        }
        json.skipChildren();
      }
      return Optional.empty();
    } catch (IOException e) {
      return Optional.empty(); // Someone has spoilt the summary, which says nothing of the history.
    }
  }

  /** Tells whether a history is that one, or the one before it, restored from a backup. */
  boolean isContinuedBy(String identity, boolean isNew) {
    return !isNew && (id.isEmpty() || identity.equals(id) || identity.equals(replaced));
  }
}
