@import dev.docket.core.Message
@import dev.docket.report.html.Shortened
@param dev.docket.report.html.ShownCase shown
@param dev.docket.report.wording.SectionFacts facts
@param dev.docket.report.wording.Words words
<article class="card" data-verdict="${shown.kind().name()}" data-group="${shown.shownGroup()}">
  <header>
    <h4>${shown.id().isEmpty() ? shown.origin() : shown.id()}</h4>
    @template.page.verdict(kind = shown.kind(), facts = facts)
    @if(!shown.about().isEmpty())
      <p class="quiet">${shown.about()}</p>
    @endif
  </header>
  <div class="finding">
    @if(shown.finding().isPresent())
      <p>${words.sentence(shown.finding().get(), Shortened.SENTENCE)}</p>
    @endif
    @for(Message warning : shown.warnings())
      <p class="quiet">${words.sentence(warning, Shortened.SENTENCE)}</p>
    @endfor
  </div>
  ${shown.picture().orElseThrow().get()}
</article>
