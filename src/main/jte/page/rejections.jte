@param dev.docket.report.html.Html groups
@param boolean whole
@param dev.docket.report.Words words
<section id="rejections">
  <h2>${words.say("rejections")}</h2>
  @if(whole)
    <p class="quiet">${words.say("rejections-about")} <a href="rejected.csv">rejected.csv</a>.</p>
  @else
    <p class="quiet">${words.say("rejections-of-group")}</p>
  @endif
  ${groups}
</section>
