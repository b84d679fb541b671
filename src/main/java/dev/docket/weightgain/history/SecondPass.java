package dev.docket.weightgain.history;

import dev.docket.core.Block;
import dev.docket.core.CaseSource;
import dev.docket.core.Message;
import dev.docket.core.SourceFile;
import java.util.ArrayList;
import java.util.List;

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
    if (firstPass.hasRead(file) || file.status() != SourceFile.Status.READ) {
      next.endOf(file);
      return;
    }
    List<Message> remarks = new ArrayList<>(file.remarks());
    remarks.add(0, Text.HISTORY.get("changed-between-passes"));
    next.endOf(
        new SourceFile(
            file.name(),
            SourceFile.Status.INCOMPLETE,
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
