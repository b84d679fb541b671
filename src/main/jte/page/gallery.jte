@param dev.docket.report.html.Gallery gallery
@param dev.docket.report.html.FittedRows cards
@param java.util.Map<String, java.util.List<dev.docket.report.html.Html>> chapters
@param dev.docket.report.Words words
<div class="panel gallery" data-list="12">
  <h3>${gallery.title()}</h3>
  ${gallery.legend()}
  @if(cards.shown() > 12 || chapters.size() > 1)
    @template.page.tools(words = words, chapters = chapters.keySet())
  @endif
  @for(var chapter : chapters.entrySet())
    @if(chapters.size() > 1 || !chapter.getKey().isEmpty())
      <h4 class="chapter">${chapter.getKey().isEmpty() ? words.say("no-chapter") : chapter.getKey()}</h4>
    @endif
    <div class="cards" data-items>${dev.docket.report.html.Html.join(chapter.getValue())}</div>
  @endfor
  @template.page.more(words = words)
  @if(cards.leftOut() > 0)
    <p class="left-out">${words.say("cards-left-out", cards.shown(), cards.total(), cards.leftOut())}</p>
  @endif
</div>
