@param dev.docket.report.html.FittedRows rows
@param String code
@param String fullData
@param dev.docket.report.Words words
@if(rows.leftOut() > 0)
  <p class="left-out">
    ${words.say(code, rows.shown(), rows.total(), rows.leftOut())}
    @if(fullData.isEmpty())
      ${words.say("whole-nowhere")}
    @else
      ${words.say("whole-in")} <a href="${fullData}">${fullData}</a>.
    @endif
  </p>
@endif
