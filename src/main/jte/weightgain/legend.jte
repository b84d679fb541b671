@param dev.docket.report.Words words
@param dev.docket.report.Words labels
@param boolean marks
<span><svg viewBox="0 0 26 14" aria-hidden="true"><path class="band" d="M1 1h24v12H1z"/></svg> ${words.say("band")}</span>
@if(marks)
  <span><svg viewBox="-16 -16 32 32" aria-hidden="true"><path class="mark is-excessive" d="M0-15l14 24h-28z"/></svg> ${labels.heading("verdict", "excessive")}</span>
  <span><svg viewBox="-16 -16 32 32" aria-hidden="true"><circle class="mark is-normal" r="10"/></svg> ${labels.heading("verdict", "normal")}</span>
  <span><svg viewBox="-16 -16 32 32" aria-hidden="true"><path class="mark is-insufficient" d="M0 15l14-24h-28z"/></svg> ${labels.heading("verdict", "insufficient")}</span>
  <span><svg viewBox="-16 -16 32 32" aria-hidden="true"><path class="mark is-unrated" d="M0-12l12 12l-12 12l-12-12z"/></svg> ${labels.heading("verdict", "unrated")}</span>
@endif
