@param dev.docket.report.Words words
<p class="print-orders"><button type="button" data-print-only="pen-layout" hidden>${words.say("print")}</button></p>
@template.pens.key(words = words)
