@param dev.docket.report.html.FittedRows sentences
@param dev.docket.report.Words words
<ul>
  ${sentences.html()}
  @if(sentences.leftOut() > 0)
    <li>${words.say("and-more", sentences.leftOut())}</li>
  @endif
</ul>
