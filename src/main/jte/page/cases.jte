@param dev.docket.report.html.CaseTable table
@param dev.docket.report.html.FittedRows rows
@param String fullData
@param dev.docket.report.Words words
<div class="panel cases" data-list="20">
  <h3>${words.say("cases")} <span class="count">${words.of(rows.total())}</span></h3>
  @template.page.leftOut(rows = rows, code = "cases-left-out", fullData = fullData, words = words)
  @template.page.tools(words = words, chapters = table.chapters())
  <div class="scroll" tabindex="0">
    <table data-sortable>
      <thead>
        <tr>
          @template.page.headings(columns = table.columns(true))
          <th>${words.say("column.verdict")}</th>
          @template.page.headings(columns = table.columns(false))
        </tr>
      </thead>
      <tbody data-items>${rows.html()}</tbody>
    </table>
  </div>
  @template.page.more(words = words)
  @for(String note : table.notes())
    <p class="quiet column-note">${note}</p>
  @endfor
  @if(rows.leftOut() == 0 && !fullData.isEmpty())
    <p class="quiet also">${words.say("also-in")} <a href="${fullData}">${fullData}</a>.</p>
  @endif
</div>
