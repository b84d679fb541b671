@import dev.docket.lightsout.view.BoardPicture
@param dev.docket.report.Words words
<p class="legend" id="game" data-cell="${words.say("cell", "%1", "%2")}" data-state="${words.say("cell-state", "%1", "%2")}" data-taps="${words.say("taps", "%1")}" data-won="${words.say("won", "%1", "%2")}" data-best="${words.say("won-best", "%1")}" data-known="${words.say("won-known", "%1", "%2")}" data-again="${words.say("again")}">
  <span><svg class="board" viewBox="0 0 10 10" aria-hidden="true"><path fill="${BoardPicture.colour(1)}" d="M0 0h10v10H0z"/></svg> ${words.say("lit")}</span>
  <span><svg class="board" viewBox="0 0 10 10" aria-hidden="true"><path class="off" d="M0 0h10v10H0z"/></svg> ${words.say("dark")}</span>
  <span hidden>${words.say("play")}</span>
</p>
