@param String name
@param long count
@param String tone
@param dev.docket.report.Words words
<div class="${count > 0 ? tone : ""}" data-count="${name}">
  <dt>${words.say(name)}</dt>
  <dd>${words.of(count)}</dd>
</div>
