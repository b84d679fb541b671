@param dev.docket.report.html.KeptCase kept
@param dev.docket.report.html.CaseTable table
<tr data-verdict="${kept.kind().name()}" data-group="${kept.shownGroup()}">
  @template.page.cells(columns = table.columns(true), cells = table.cells(kept, true))
  <td>@template.page.verdict(kind = kept.kind(), facts = table.facts())</td>
  @template.page.cells(columns = table.columns(false), cells = table.cells(kept, false))
</tr>
