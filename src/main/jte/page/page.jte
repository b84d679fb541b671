@import dev.docket.core.Listing
@import dev.docket.report.html.Shortened
@import dev.docket.report.html.FittedRows
@import dev.docket.report.html.Html
@import dev.docket.report.html.PageAssets
@import dev.docket.report.RunFacts
@import dev.docket.report.SectionFacts
@import dev.docket.report.Words
@param RunFacts run
@param PageAssets assets
@param FittedRows failures
@param FittedRows questions
@param FittedRows notices
@param Html openings
@param java.util.List<Html> groups
@param Html files
@param Html evaluators
@param Html rejections
@param Words words
!{var summary = run.summary();}
!{var sections = run.sections();}
<!DOCTYPE html>
<html lang="${words.language().tag()}">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${assets.policy()}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${Shortened.text(summary.title())} · docket</title>
  <link rel="icon" href="data:,">
  <style>$unsafe{assets.style()}</style>
</head>
<body data-narrowed="${words.say("narrowed", "%1")}" data-searched="${words.say("searched", "%1")}" data-elsewhere="${words.say("elsewhere", "%1")}" data-looser="${words.say("looser", "%1")}">
<header class="top">
  <div>
    <h1>${Shortened.text(summary.title())}</h1>
    <p class="quiet">${run.stamp()}</p>
  </div>
  <nav aria-label="${words.say("contents")}">
    @for(Listing listing : summary.findings().listings())
      <a href="#${listing.name()}">${words.from(listing.messages()).heading("listing", listing.name())}</a>
    @endfor
    <a href="#summary">${words.say("summary")}</a>
    @for(SectionFacts section : sections)
      <a href="#${section.assessor().name()}">${section.title()}</a>
    @endfor
    @if(summary.rejected() > 0)
      <a href="#rejections">${words.say("rejections")}</a>
    @endif
  </nav>
</header>
<main>
  @if(failures.total() > 0)
    <div class="banner" role="alert">
      <strong>${words.say("failed")}</strong>
      @template.page.sentences(sentences = failures, words = words)
    </div>
  @endif
  ${questions.html()}
  @if(questions.shown() < questions.total())
    <p class="quiet">${words.say("more-questions", questions.total() - questions.shown())}</p>
  @endif
  ${openings}
  @if(notices.total() > 0)
    <div class="notices">
      @template.page.sentences(sentences = notices, words = words)
    </div>
  @endif
  <section id="summary">
    <h2>${words.say("summary")}</h2>
    <dl class="tiles">
      @template.page.tile(name = "cases", count = summary.cases(), tone = "", words = words)
      @if(!run.isForTeam())
        @template.page.tile(name = "need-attention", count = run.needAttention(), tone = "attention", words = words)
      @endif
      @if(run.notJudged() > 0)
        @template.page.tile(name = "not-judged", count = run.notJudged(), tone = "unknown", words = words)
      @endif
      @if(run.tellsOfInput())
        @template.page.tile(name = "rejected", count = summary.rejected(), tone = "serious", words = words)
      @endif
    </dl>
    @if(summary.context() > 0)
      <p class="quiet">${words.say("context-records", summary.context())}</p>
    @endif
    @for(int i = 0; i < sections.size(); i++)
      @template.page.overview(facts = sections.get(i), groups = groups.get(i), forTeam = run.isForTeam(), words = words)
    @endfor
    ${files}
  </section>
  ${evaluators}
  ${rejections}
</main>
<script>$unsafe{assets.script()}</script>
</body>
</html>
