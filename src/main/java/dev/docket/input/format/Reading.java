package dev.docket.input.format;

import dev.docket.core.Block;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import dev.docket.input.bind.Binder;
import dev.docket.input.bind.Header;
import dev.docket.input.value.Conventions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One reading of one file or sheet: what it is read with, and what is learnt on the way. */
public final class Reading {
  /** What every file of a job is read with. */
  public record Setup(Binder binder, Overrides overrides, int blockBytes) {}

  private static final int MOST_REMARKS = 20;

  final String name;
  final Binder binder;
  final Overrides overrides;
  final int blockBytes;
  final Conventions conventions;
  final Consumer<Block> blocks;

  private final Setup setup;
  private final Map<String, Object> detected = new LinkedHashMap<>();
  private final List<Message> remarks = new ArrayList<>();
  private final List<Header> headers = new ArrayList<>();
  private SourceFile.Status status = SourceFile.Status.READ;
  private boolean foreign;
  private int sample;

  public Reading(String name, Setup setup, Conventions conventions, Consumer<Block> blocks) {
    this.name = name;
    this.setup = setup;
    this.binder = setup.binder();
    this.overrides = setup.overrides();
    this.blockBytes = setup.blockBytes();
    this.conventions = conventions;
    this.blocks = blocks;
  }

  /** Parses a block for what that shows the conventions, and drops its records. */
  public static void parseAndForget(Block block) {
    block.parse(new Parsed());
  }

  Reading ofSheet(String sheet) {
    return new Reading(name + "#" + sheet, setup, conventions, blocks);
  }

  public void detected(String key, Object value) {
    detected.put(key, value);
  }

  void found(Header header) {
    if (!headers.contains(header) && headers.size() < MOST_REMARKS) {
      headers.add(header);
      for (Message remark : header.remarks()) {
        remark(remark);
      }
    }
  }

  /** Notes that the headers are those of only the first so many records. */
  void sampled(int records) {
    sample = records;
  }

  void remark(Message remark) {
    if (remarks.size() < MOST_REMARKS && !remarks.contains(remark)) {
      remarks.add(remark);
    }
  }

  /** Ends the reading with a status other than READ, whose reason becomes the first remark. */
  public void stop(SourceFile.Status how, Message why) {
    status = how;
    remarks.add(0, why);
  }

  /** Refuses a file for its header, or for the nearest thing to a header that it has. */
  void refuse(Header header) {
    found(header);
    status = SourceFile.Status.REFUSED;
    remarks.addAll(0, header.refusal());
    foreign = !header.isRecognised() && header.score() < 2;
  }

  /** Refuses a file that shows no sign of holding cases. */
  public void refuseAsForeign(Message why) {
    stop(SourceFile.Status.REFUSED, why);
    foreign = true;
  }

  /** Passes over a file refused as foreign, where nobody said that it holds cases. */
  public void excuseIfForeign() {
    if (foreign && status == SourceFile.Status.REFUSED) {
      remarks.clear();
      headers.clear();
      detected.clear();
      stop(SourceFile.Status.SKIPPED, Text.FORMAT.get("no-cases"));
    }
  }

  boolean isForeign() {
    return foreign;
  }

  /** Tells whether anything is known of how the file is written, so that records may have come. */
  public boolean hasBegun() {
    return detected.containsKey("format");
  }

  /** Returns the headers that were bound: one for a table, the first few kinds for JSON. */
  public List<Header> headers() {
    return headers;
  }

  public SourceFile result(long size, String sha256) {
    Map<String, List<String>> columns = Header.merged(headers, Header::feeds);
    return new SourceFile(name, status, trueRemarks(), size, sha256, detected, columns);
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
            sample == 0
                ? remark
                : Text.FORMAT.get("carried-unseen", about.get(0), about.get(1), sample));
      }
    }
    return kept;
  }
}
