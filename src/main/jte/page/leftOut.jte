@param dev.docket.report.html.FittedRows rows
@param String code
@param dev.docket.report.html.FullDataLink fullData
@param dev.docket.report.wording.Words words
@if(rows.leftOut() > 0)
  <p class="left-out">
    ${words.say(code, rows.shown(), rows.total(), rows.leftOut())}
    @if(fullData.file().isEmpty())
      ${words.say("whole-nowhere")}
    @else
      ${words.say("whole-in")} <a href="${fullData.file()}">${fullData.file()}</a>.
    @endif
  </p>
@endif
