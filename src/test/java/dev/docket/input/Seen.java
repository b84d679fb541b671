package dev.docket.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.docket.core.Block;
import dev.docket.core.Case;
import dev.docket.core.CaseSource;
import dev.docket.core.Field;
import dev.docket.core.Language;
import dev.docket.core.Message;
import dev.docket.core.NumberOrText;
import dev.docket.core.Origin;
import dev.docket.core.Records;
import dev.docket.core.Rejection;
import dev.docket.core.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What a source gave, with each record as one line of text. */
final class Seen implements CaseSource.Listener, Records {
  /**
   * A case is "line id value value"; a rejection "line !code field"; a skipped line "line ~code".
   */
  final List<String> records = new ArrayList<>();

  final List<Case> cases = new ArrayList<>();
  final List<Rejection> rejections = new ArrayList<>();
  final List<SourceFile> files = new ArrayList<>();

  static Seen from(CaseSource source) {
    Seen seen = new Seen();
    try {
      source.read(seen);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return seen;
  }

  /** Returns the only file. */
  SourceFile file() {
    assertThat(files).hasSize(1);
    return files.get(0);
  }

  /** Returns "name status remark-codes" for each file. */
  List<String> statuses() {
    return files.stream()
        .map(
            file ->
                file.name()
                    + " "
                    + file.status().word()
                    + file.remarks().stream()
                        .map(r -> " " + r.code())
                        .collect(Collectors.joining()))
        .toList();
  }

  @Override
  public void block(Block block) {
    block.parse(this);
  }

  @Override
  public void endOf(SourceFile file) {
    file.remarks().forEach(Seen::assertWorded);
    files.add(file);
  }

  @Override
  public void add(Case subject) {
    StringBuilder text = new StringBuilder(subject.origin().line() + " " + subject.id());
    for (Field<?> field : subject.declaration().fields()) {
      Object value = subject.find(field);
      if (value != null) {
        text.append(' ').append(value instanceof NumberOrText typed ? typed.text() : value);
      }
    }
    cases.add(subject);
    records.add(text.toString());
  }

  @Override
  public void reject(Rejection rejection) {
    Message reason = rejection.reason();
    assertWorded(reason);
    assertThat(reason.bundle().find("rejection." + reason.code())).as(reason.code()).isPresent();
    rejections.add(rejection);
    records.add(
        (rejection.origin().line() + " !" + reason.code() + " " + rejection.field()).strip());
  }

  @Override
  public void context() {
    records.add("context");
  }

  @Override
  public void skip(Origin origin, Message why) {
    assertWorded(why);
    records.add(origin.line() + " ~" + why.code());
  }

  private static void assertWorded(Message message) {
    assertThat(message.in(Language.PT_BR)).isNotEqualTo(message.in(Language.EN));
  }
}
