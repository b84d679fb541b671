@param dev.docket.report.Words words
<p class="more" hidden><span role="status" data-pattern="${words.say("showing", "%1", "%2")}" data-none="${words.say("nothing-matches")}"></span> <button type="button">${words.say("show-all")}</button></p>
