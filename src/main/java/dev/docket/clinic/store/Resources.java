package dev.docket.clinic.store;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

/** What a history knows of FHIR resources: whose they are, and which were deleted or replaced. */
public final class Resources {
  private final Database database;

  Resources(Database database) {
    this.database = database;
  }

  /** Notes that a resource gave a patient the record that has this digest. */
  public void add(String resource, String server, String key, String digest) {
    database.update(
        "INSERT OR IGNORE INTO resource VALUES (?, ?, ?, ?)", resource, server, key, digest);
  }

  /** Returns the keys of the patients to whom a resource gave a record. */
  public List<String> keysOf(String resource) {
    return database.texts("SELECT key FROM resource WHERE name = ?", resource);
  }

  /** Deletes a resource for good. Returns, by key, the digests that no other resource gives too. */
  public Map<String, Set<String>> delete(String resource, String server) {
    String named = "name = ?1 AND (?2 = '' OR server IN ('', ?2))";
    database.update(
        "INSERT OR IGNORE INTO deleted_resource SELECT ?1, ?2, min(key) FROM resource WHERE "
            + named,
        resource,
        server);
    String alone =
        "SELECT key, digest FROM resource r WHERE "
            + named
            + " AND NOT EXISTS (SELECT 1 FROM resource WHERE key = r.key AND digest = r.digest AND name <> ?1)";
    Map<String, Set<String>> gone = new HashMap<>();
    try (Cursor rows = database.query(alone, resource, server)) {
      while (rows.next()) {
        gone.computeIfAbsent(rows.text(), key -> new HashSet<>()).add(rows.text());
      }
    }
    database.update("DELETE FROM resource WHERE " + named, resource, server);
    return gone;
  }

  /** Gives each deleted resource, and its server. */
  public void forEachDeleted(BiConsumer<String, String> action) {
    forEachPair("SELECT name, server FROM deleted_resource", action);
  }

  /** Returns, for each key that was replaced, the key that has her records now. */
  public Map<String, String> successors() {
    Map<String, String> heirs = new HashMap<>();
    forEachPair("SELECT key, heir FROM successor", heirs::put);
    return heirs;
  }

  public void addSuccessor(String key, String heir) {
    database.update("INSERT INTO successor VALUES (?, ?)", key, heir);
    handOn(key, heir);
  }

  /** Returns the key that has the records of a key now. */
  public String resolve(String key) {
    return Objects.requireNonNullElse(
        database.text("SELECT heir FROM successor WHERE key = ?", key), key);
  }

  void handOn(String key, String heir) {
    database.update("UPDATE deleted_resource SET key = ? WHERE key = ?", heir, key);
    database.update("UPDATE successor SET heir = ? WHERE heir = ?", heir, key);
    database.update("UPDATE OR REPLACE resource SET key = ? WHERE key = ?", heir, key);
  }

  /** Returns the names of a patient's resources, the deleted ones included. */
  public List<String> of(String key) {
    return database.texts(
        "SELECT name FROM resource WHERE key = ?1 UNION SELECT name FROM deleted_resource WHERE key = ?1",
        key);
  }

  /** Erases the name of a deleted resource that was not known to be anyone's. */
  public void eraseDeleted(String resource) {
    database.update("DELETE FROM deleted_resource WHERE name = ? AND key IS NULL", resource);
  }

  void erase(String key) {
    database.update("DELETE FROM deleted_resource WHERE key = ?", key);
    database.update("DELETE FROM successor WHERE heir = ?", key);
    database.update("DELETE FROM resource WHERE key = ?", key);
  }

  private void forEachPair(String query, BiConsumer<String, String> action) {
    try (Cursor rows = database.query(query)) {
      while (rows.next()) {
        action.accept(rows.text(), rows.text());
      }
    }
  }
}
