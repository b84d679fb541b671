package dev.docket.clinic.store;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/** The table {@code link}: which key made of a CNS stands for which key made of a CPF. */
public final class Links {
  private final Database database;

  Links(Database database) {
    this.database = database;
  }

  public @Nullable String cpfOf(String cns) {
    return database.text("SELECT cpf FROM link WHERE cns = ?", cns);
  }

  public @Nullable String cnsOf(String cpf) {
    return database.text("SELECT cns FROM link WHERE cpf = ?", cpf);
  }

  /** Returns the key under which a key's patient is stored. */
  public String resolve(String key) {
    return requireNonNullElse(cpfOf(key), key);
  }

  /** Adds a link. The patient of that CPF must be stored before the commit. */
  public void add(String cns, String cpf) {
    database.update("INSERT INTO link VALUES (?, ?)", cns, cpf);
  }

  public void remove(String cns) {
    database.update("DELETE FROM link WHERE cns = ?", cns);
  }
}
