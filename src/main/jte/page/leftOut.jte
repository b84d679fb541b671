@param dev.docket.report.html.Excerpt rows
@param String code
@param dev.docket.report.html.Whole whole
@param dev.docket.report.wording.Words words
@if(rows.leftOut() > 0)
  <p class="left-out">
    ${words.say(code, rows.shown(), rows.total(), rows.leftOut())}
    @if(whole.file().isEmpty())
      ${words.say("whole-nowhere")}
    @else
      ${words.say("whole-in")} <a href="${whole.file()}">${whole.file()}</a>.
    @endif
  </p>
@endif
