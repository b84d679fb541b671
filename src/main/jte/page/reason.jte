@param String heading
@param dev.docket.report.html.FittedRows rows
@param boolean whole
@param dev.docket.report.Words words
<details class="panel reason" open data-list="5" data-print>
  <summary><h3>${heading}</h3> <span class="count">${words.of(rows.total())}</span></summary>
  <div class="scroll" tabindex="0">
    <table>
      <thead>
        <tr>
          <th>${words.say("column.file")}</th>
          <th class="num">${words.say("column.line")}</th>
          <th>${words.say("column.id")}</th>
          <th>${words.say("column.header")}</th>
          <th>${words.say("column.value")}</th>
          <th>${words.say("column.reason")}</th>
        </tr>
      </thead>
      <tbody data-items>${rows.html()}</tbody>
    </table>
  </div>
  @template.page.more(words = words)
  @if(whole)
    @template.page.leftOut(rows = rows, code = "first-rows", fullData = "rejected.csv", words = words)
  @elseif(rows.leftOut() > 0)
    <p class="left-out">${words.say("first-rows", rows.shown(), rows.total(), rows.leftOut())}</p>
  @endif
</details>
