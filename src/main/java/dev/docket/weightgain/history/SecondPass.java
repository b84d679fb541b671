package dev.docket.weightgain.history;

import dev.docket.core.Block;
import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Hands the run's records on in input order, each weight-gain case through the history. */
record SecondPass(CaseSource.Listener next, Intake firstPass, Completion completion)
    implements CaseSource.Listener {

  @Override
  public void block(Block block) {
    CompletedBlock completed = new CompletedBlock(block.size(), completion);
    block.parse(completed);
    next.block(completed);
  }

  @Override
  public void endOf(SourceFile file) {
    List<Message> remarks = new ArrayList<>(file.remarks());
    boolean changed = file.status() == SourceFile.Status.READ && !firstPass.hasRead(file);
    if (changed) {
      remarks.add(0, Text.HISTORY.get("changed-between-passes"));
    }
    // No field is required here, so a weight under an unknown header would pass in silence.
    Set<String> fields = file.columns().keySet();
    if (fields.contains("visit_date")
        && fields.stream().noneMatch(name -> name.startsWith("weight"))) {
      remarks.add(Text.HISTORY.get("no-weight-column"));
    }
    next.endOf(
        new SourceFile(
            file.name(),
            changed ? SourceFile.Status.INCOMPLETE : file.status(),
            remarks,
            file.size(),
            file.sha256(),
            file.detected(),
            file.columns()));
  }

  @Override
  public void progress(long done, long total) {
    next.progress(total + done, 2 * total);
  }
}
