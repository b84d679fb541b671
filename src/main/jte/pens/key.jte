@param dev.docket.report.Words words
<p class="legend">
  <span><i class="key"></i> ${words.say("animal")}</span>
  <span><i class="key mover">1</i> <i class="key destination">1</i> ${words.say("move")}</span>
  <span><i class="key pin"></i> ${words.say("pinned")}</span>
  <span><b>✕</b> ${words.say("closed")}</span>
  <span><i>2</i> ${words.say("quota")}</span>
  <span><b class="plus">+1</b> <b class="minus">−1</b> ${words.say("off-quota")}</span>
  <span>${words.say("row-first")}</span>
</p>
