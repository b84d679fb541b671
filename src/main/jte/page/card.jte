@import dev.docket.report.html.Shortened
@param dev.docket.report.html.ShownCase shown
@param dev.docket.report.KeptColumns columns
@param dev.docket.report.SectionFacts facts
@param dev.docket.report.Words words
!{String title = columns.title(shown.id(), shown.kept());}
!{var details = columns.details(shown.id(), shown.kept());}
!{boolean idApart = !shown.id().isEmpty() && !title.equals(shown.id());}
<article class="card" data-verdict="${shown.kind().name()}" data-group="${shown.shownGroup()}" data-chapter="${shown.chapter()}">
  <header>
    <h4 class="who">${title.isEmpty() ? shown.origin() : title}</h4>
    @template.page.verdict(kind = shown.kind(), facts = facts)
    @if(idApart || !details.isEmpty())
      <p class="quiet dotted">@if(idApart)<span class="id">${shown.id()}</span> @endif@for(var detail : details)<span>@template.page.kept(text = detail.text(), content = detail.content())</span> @endfor</p>
    @endif
  </header>
  <div class="finding">
    @if(shown.finding().isPresent())
      <p>${words.sentence(shown.finding().get(), Shortened.SENTENCE)}</p>
    @endif
    @for(String warning : shown.namedWarnings(words))
      <p class="quiet">${warning}.</p>
    @endfor
  </div>
  ${shown.picture().orElseThrow().get()}
</article>
