@param dev.docket.report.wording.Words words
<p class="legend">
  <span><svg class="pens" viewBox="-12 -12 24 24" aria-hidden="true"><path class="animals" d="M0 0h0"/></svg> ${words.say("animal")}</span>
  <span><svg class="pens" viewBox="-12 -12 60 24" aria-hidden="true"><path class="animals movers" d="M0 0h0"/><path class="arrows" d="M14 0h30m-10-6l10 6l-10 6"/></svg> ${words.say("move")}</span>
  <span><svg class="pens" viewBox="-12 -12 24 24" aria-hidden="true"><path class="closed" d="M-9-9l18 18m0-18l-18 18"/></svg> ${words.say("closed")}</span>
  <span><b class="plus">+1</b> ${words.say("over")}</span>
  <span><b class="minus">−1</b> ${words.say("under")}</span>
</p>
