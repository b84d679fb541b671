@param dev.docket.report.html.FittedRows files
@param long faults
@param boolean open
@param dev.docket.report.Words words
<details class="panel" id="files" open="${open}" data-list="12" data-print>
  <summary>
    <h3>${words.say("files")}</h3>
    <span class="count">${words.of(files.total())}</span>
    @if(faults > 0)
      <span class="badge serious">${words.say("files-at-fault", faults)}</span>
    @endif
  </summary>
  <div class="scroll" tabindex="0">
    <table data-sortable>
      <thead>
        <tr>
          <th>${words.say("column.file")}</th>
          <th>${words.say("column.status")}</th>
          <th class="num">${words.say("cases")}</th>
          <th class="num">${words.say("rejected")}</th>
          <th>${words.say("column.detected")}</th>
        </tr>
      </thead>
      <tbody data-items>${files.html()}</tbody>
    </table>
  </div>
  @template.page.more(words = words)
  @template.page.leftOut(rows = files, code = "files-left-out", fullData = "summary.json", words = words)
</details>
