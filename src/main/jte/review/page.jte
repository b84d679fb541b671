@import dev.docket.clinic.view.review.Measure
@import dev.docket.clinic.view.review.ReviewPage
@import dev.docket.report.html.PageAssets
@import dev.docket.report.Words
@import java.util.List
@param ReviewPage page
@param PageAssets assets
@param String job
@param String stamp
@param List<String> method
@param Words words
<!DOCTYPE html>
<html lang="${words.language().tag()}">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${page.title()} · docket</title>
  <link rel="icon" href="data:,">
  <style>$unsafe{assets.style()}</style>
</head>
<body>
<header class="top">
  <div>
    <h1>${page.title()}</h1>
    <p class="quiet">${words.of(job, 80)} · ${stamp}</p>
  </div>
  <nav>
    @for(Measure measure : Measure.values())
      <a href="#${measure.word()}">${words.say("measure." + measure.word())}</a>
    @endfor
  </nav>
</header>
<main>
  @if(!page.notices().isEmpty())
    <div class="notices">
      @for(String notice : page.notices())
        <p>${notice}</p>
      @endfor
    </div>
  @endif
  @template.review.overview(page = page, words = words)
  @for(Measure measure : Measure.values())
    @template.review.measure(measure = measure, page = page, words = words)
  @endfor
  <section id="method">
    <h2>${words.say("how-to-read")}</h2>
    <div class="panel method">
      @for(String topic : List.of("teams", "shares", "behind", "privacy"))
        <p>${words.say("about." + topic)}</p>
      @endfor
      <h4>${words.say("method")}</h4>
      @for(String sentence : method)
        <p>${sentence}</p>
      @endfor
    </div>
  </section>
</main>
</body>
</html>
