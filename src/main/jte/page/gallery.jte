@param dev.docket.report.html.Gallery gallery
@param dev.docket.report.html.FittedRows cards
@param dev.docket.report.Words words
<div class="panel gallery" data-list="12">
  <h3>${gallery.title()}</h3>
  ${gallery.legend()}
  @if(cards.shown() > 12)
    @template.page.tools(words = words)
  @endif
  <div class="cards" data-items>${cards.html()}</div>
  @template.page.more(words = words)
  @if(cards.leftOut() > 0)
    <p class="left-out">${words.say("cards-left-out", cards.shown(), cards.total(), cards.leftOut())}</p>
  @endif
</div>
