@param dev.docket.clinic.view.review.Bar bar
@param dev.docket.report.Words words
@if(!bar.figure().isEmpty())
  <b>${bar.figure()}${bar.young() ? "†" : ""}</b>
@endif
@if(!bar.counts().isEmpty())
  <span>${bar.counts()}${bar.young() && bar.figure().isEmpty() ? "†" : ""}</span>
@endif
@if(bar.behind())
  <em>${words.say("behind")}</em>
@endif
