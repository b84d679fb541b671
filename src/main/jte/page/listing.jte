@param String name
@param String title
@param java.util.List<dev.docket.report.html.TableColumn> columns
@param dev.docket.report.html.FittedRows rows
@param String fullData
@param dev.docket.report.Words words
<section id="${name}">
  <h2>${title} <span class="count">${words.of(rows.total())}</span></h2>
  <div class="panel" data-list="20">
    @if(rows.total() == 0)
      <p>${words.say("listing-empty")}</p>
    @else
      @template.page.leftOut(rows = rows, code = "first-rows", fullData = fullData, words = words)
      @template.page.tools(words = words)
      <div class="scroll" tabindex="0">
        <table data-sortable>
          <thead><tr>@template.page.headings(columns = columns)</tr></thead>
          <tbody data-items>${rows.html()}</tbody>
        </table>
      </div>
      @template.page.more(words = words)
    @endif
  </div>
</section>
