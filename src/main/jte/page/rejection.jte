@param dev.docket.core.Rejection rejection
@param String header
@param String value
@param dev.docket.report.Words words
<tr>
  <td class="name">${rejection.origin().file()}@if(rejection.origin().index() > 0) <span class="quiet">${words.say("record", rejection.origin().index())}</span>@endif@if(!rejection.origin().group().isEmpty()) <span class="quiet">(${rejection.origin().group()})</span>@endif</td>
  <td class="num">${rejection.origin().line()}</td>
  <td class="id">${rejection.id()}</td>
  <td>${header}</td>
  <td>@if(!value.isEmpty())<code>${value}</code>@endif</td>
  <td class="wide">${words.of(rejection.reason(), dev.docket.report.html.Shortened.SENTENCE)}</td>
</tr>
