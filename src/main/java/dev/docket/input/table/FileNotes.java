package dev.docket.input.table;

import static dev.docket.messages.Bundles.INPUT;

import dev.docket.core.Message;
import dev.docket.core.Question;
import dev.docket.core.SourceFile;
import dev.docket.input.bind.Header;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What is learnt of one file or sheet while it is read. */
public final class FileNotes {
  private static final int MOST_REMARKS = 20;

  /** What can be detected, in the order in which it is reported. */
  private static final List<String> DETECTED =
      List.of(
          "compression", "format", "encoding", "separator", "header_line", "date_order", "shape");

  private final String name;
  private final Map<String, Object> detected =
      new TreeMap<>(Comparator.comparingInt(DETECTED::indexOf));
  private final List<Message> remarks = new ArrayList<>();
  private final List<Header> headers = new ArrayList<>();
  private final List<Question> questions = new ArrayList<>();
  private SourceFile.Status status = SourceFile.Status.READ;

  /** Whether the file was refused because it shows no sign of holding cases. */
  private boolean foreign;

  /** How many records the headers were taken from, if the file has more; else 0. */
  private int sample;

  public FileNotes(String name) {
    this.name = name;
  }

  public String name() {
    return name;
  }

  public void detected(String key, Object value) {
    detected.put(key, value);
  }

  /** Tells whether the file's format is known, so that records may have come. */
  public boolean hasBegun() {
    return detected.containsKey("format");
  }

  /** Notes a header that rows are read by. */
  void found(Section section) {
    if (section.shape != null) {
      detected("shape", section.shape.name());
    }
    for (Header bound : section.maker.headers()) {
      Header header = section.reading.headerFor(bound);
      if (!headers.contains(header) && headers.size() < MOST_REMARKS) {
        headers.add(header);
        header.remarks().forEach(this::remark);
      }
    }
    section.remarks().forEach(this::remark);
  }

  /** Ends the reading with the questions that its table raises. */
  void ask(List<Question> open) {
    status = SourceFile.Status.UNANSWERED;
    open.stream().distinct().limit(MOST_REMARKS).forEach(questions::add);
  }

  boolean isUnanswered() {
    return !questions.isEmpty();
  }

  void sampled(int records) {
    sample = records;
  }

  public void remark(Message remark) {
    boolean repeated = false;
    for (Message earlier : remarks) {
      // Comparing the codes first keeps a record's costly first equals out of a small job.
      repeated |= earlier.code().equals(remark.code()) && earlier.equals(remark);
    }
    if (remarks.size() < MOST_REMARKS && !repeated) {
      remarks.add(remark);
    }
  }

  /** Ends the reading with a status other than READ, whose reason becomes the first remark. */
  public void stop(SourceFile.Status how, Message why) {
    status = how;
    remarks.add(0, why);
  }

  /** Ends a reading that cannot go on. The records so far count, if there may be any. */
  public void breakOff(Message why) {
    stop(hasBegun() ? SourceFile.Status.INCOMPLETE : SourceFile.Status.REFUSED, why);
  }

  /** Refuses a file for its header, or for the nearest thing to a header that it has. */
  void refuse(Section section) {
    found(section);
    status = SourceFile.Status.REFUSED;
    remarks.addAll(0, section.maker.refusal());
    foreign = !section.isRecognised() && !section.hasSeveralFields();
  }

  /** Refuses a file that shows no sign of holding cases. */
  public void refuseAsForeign(Message why) {
    stop(SourceFile.Status.REFUSED, why);
    foreign = true;
  }

  public boolean isForeign() {
    return foreign;
  }

  /** Passes over a file refused as foreign, where nobody said that it holds cases. */
  public void excuseIfForeign() {
    if (foreign && status == SourceFile.Status.REFUSED) {
      remarks.clear();
      headers.clear();
      detected.clear();
      stop(SourceFile.Status.SKIPPED, INPUT.get("no-cases"));
    }
  }

  /** Returns the headers that were bound: one for a table, the first few kinds for JSON. */
  public List<Header> headers() {
    return headers;
  }

  public SourceFile result(long size, String sha256) {
    Map<String, Object> inOrder = new LinkedHashMap<>(detected);
    Map<String, List<String>> columns = Header.merged(headers, Header::feeds);
    return new SourceFile(
        name, status, trueRemarks(), size, sha256, inOrder, columns, List.copyOf(questions), "");
  }

  /** A column that a job carries is lacking only if every header, or set of keys, lacks it. */
  private List<Message> trueRemarks() {
    List<Message> kept = new ArrayList<>();
    for (Message remark : remarks) {
      if (!remark.code().equals("carried-absent")) {
        kept.add(remark);
      } else if (status != SourceFile.Status.REFUSED
          && headers.stream().allMatch(header -> header.remarks().contains(remark))) {
        List<Object> about = remark.arguments();
        kept.add(
            sample == 0 ? remark : INPUT.get("carried-unseen", about.get(0), about.get(1), sample));
      }
    }
    return kept;
  }
}
