package dev.docket.core;

import java.util.List;

/**
 * Something that docket must be told before it reads a table, because the table can be read two
 * ways. Until the job answers, the table gets no verdict and nothing of it is stored.
 *
 * @param field the name of the field that it is about
 * @param text a sentence that names the columns, and quotes no cell
 * @param columns the columns that it is about
 */
public record Question(String field, Message text, List<Shown> columns, List<Answer> answers) {
  /** A column's header, and its first few distinct values. */
  public record Shown(String header, List<String> values) {}

  /**
   * One way to answer: a setting for the job.
   *
   * @param meaning what the answer says, in a few words
   * @param key a job key, such as {@code columns}, {@code options} or {@code gridSize}
   * @param name the entry of that key; empty if the key is no object
   * @param value under {@code columns}, the empty text stands for "none of these"
   */
  public record Answer(Message meaning, String key, String name, String value) {
    /** Makes the answer that maps a field, by one of its {@link Field#names()}, to a header. */
    public static Answer mapping(Message meaning, String name, String header) {
      return new Answer(meaning, "columns", name, header);
    }
  }
}
