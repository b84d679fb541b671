@param dev.docket.report.html.FittedRows cards
@param String file
@param long undrawn
@param java.time.LocalDate checked
@param dev.docket.report.Words words
<div id="work-orders" class="panel gallery" data-list="12" data-print-all="all" style="--checked:'${words.say("checked-on", checked)}'">
  <h3>${words.say("work-orders")}</h3>
  @if(file.isEmpty())
    <p class="print-orders"><button type="button" data-print-only="work-orders" hidden>${words.say("print")}</button></p>
  @else
    <p class="left-out">${words.say("page-is-full", cards.shown())} <a href="${file}">${words.say("open-all", cards.total())}</a></p>
  @endif
  @if(undrawn > 0)
    <p class="left-out">${words.say("undrawn", undrawn)}</p>
  @endif
  @template.pens.key(words = words)
  @if(cards.total() > 12)
    @template.page.tools(words = words)
  @endif
  <div class="cards" data-items>${cards.html()}</div>
  @template.page.more(words = words)
</div>
