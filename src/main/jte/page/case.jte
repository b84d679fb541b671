@param dev.docket.report.html.ShownCase shown
@param dev.docket.report.html.CaseTable table
<tr data-verdict="${shown.kind().name()}" data-group="${shown.shownGroup()}" data-chapter="${shown.chapter()}">
  @template.page.cells(columns = table.columns(true), cells = table.cells(shown, true))
  <td data-sort="${table.facts().assessor().declaration().indexOf(shown.kind())}">@template.page.verdict(kind = shown.kind(), facts = table.facts())</td>
  @template.page.cells(columns = table.columns(false), cells = table.cells(shown, false))
</tr>
