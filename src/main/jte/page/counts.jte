@import dev.docket.core.VerdictKind
@param dev.docket.report.CountTable table
@param dev.docket.report.html.FittedRows rows
@param dev.docket.report.SectionFacts facts
@param dev.docket.report.Words words
<div class="counts" data-list="12">
  <h4>${table.title()}</h4>
  <div class="scroll" tabindex="0">
    <table data-sortable>
      <thead>
        <tr>
          <th>${table.heading()}</th>
          <th class="num">${words.say("cases")}</th>
          @for(VerdictKind kind : facts.total().counts().keySet())
            <th class="num">${facts.verdict(kind)}</th>
          @endfor
          <th class="num">${words.say("need-attention")}</th>
        </tr>
      </thead>
      <tbody data-items>${rows.html()}</tbody>
    </table>
  </div>
  @template.page.more(words = words)
  @template.page.leftOut(rows = rows, code = "counts-left-out", fullData = "summary.json", words = words)
</div>
