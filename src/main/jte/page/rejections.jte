@param dev.docket.report.html.Html groups
@param dev.docket.report.Words words
<section id="rejections">
  <h2>${words.say("rejections")}</h2>
  <p class="quiet">${words.say("rejections-about")} <a href="rejected.csv">rejected.csv</a>.</p>
  ${groups}
</section>
