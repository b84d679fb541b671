@param dev.docket.pens.view.Sheet sheet
@param dev.docket.report.Words words
<article class="card headed" data-verdict="${sheet.kind()}" data-group="${sheet.group()}">
  <div class="running">
    <header>
      <h4 class="who">${sheet.name()}</h4>
      <span class="day">@if(sheet.day() != null)${words.of(sheet.day())}@endif</span>
      @template.page.badge(severity = sheet.severity(), name = sheet.kind(), label = sheet.label())
      @if(!sheet.details().isEmpty())
        <p class="quiet dotted">@for(var detail : sheet.details())<span>@template.page.kept(text = detail.text(), content = detail.content())</span> @endfor</p>
      @endif
    </header>
    <b class="narrowing paper-only unsearched"></b>
  </div>
  <div class="finding">
    @for(String sentence : sheet.sentences())
      <p>${sentence}</p>
    @endfor
  </div>
  @if(sheet.order() != null)
    @template.pens.order(order = sheet.order(), words = words)
  @endif
</article>
