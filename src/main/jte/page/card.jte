@import dev.docket.core.Message
@import dev.docket.report.html.Brief
@param dev.docket.report.html.KeptCase kept
@param dev.docket.report.wording.SectionFacts facts
@param dev.docket.report.wording.Words words
<article class="card" data-verdict="${kept.kind().name()}" data-group="${kept.shownGroup()}">
  <header>
    <h4>${kept.id().isEmpty() ? kept.origin() : kept.id()}</h4>
    @template.page.verdict(kind = kept.kind(), facts = facts)
    @if(!kept.about().isEmpty())
      <p class="quiet">${kept.about()}</p>
    @endif
  </header>
  <div class="finding">
    @if(kept.finding().isPresent())
      <p>${words.sentence(kept.finding().get(), Brief.SENTENCE)}</p>
    @endif
    @for(Message warning : kept.warnings())
      <p class="quiet">${words.sentence(warning, Brief.SENTENCE)}</p>
    @endfor
  </div>
  ${kept.picture().orElseThrow().get()}
</article>
