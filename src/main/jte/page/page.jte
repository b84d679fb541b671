@import dev.docket.core.Listing
@import dev.docket.report.html.Shortened
@import dev.docket.report.html.PageContent
@import dev.docket.report.wording.SectionFacts
@import dev.docket.report.wording.Words
@param PageContent page
@param Words words
!{var summary = page.run().summary();}
!{var sections = page.run().sections();}
<!DOCTYPE html>
<html lang="${words.language().tag()}">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${page.assets().policy()}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${Shortened.text(summary.job())} · docket</title>
  <link rel="icon" href="data:,">
  <style>$unsafe{page.assets().style()}</style>
</head>
<body data-narrowed="${words.say("narrowed", "%1")}" data-searched="${words.say("searched", "%1")}" data-looser="${words.say("looser", "%1")}">
<header class="top">
  <div>
    <h1>${Shortened.text(summary.job())}</h1>
    <p class="quiet">${page.run().stamp()}</p>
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
  @if(page.failures().total() > 0)
    <div class="banner" role="alert">
      <strong>${words.say("failed")}</strong>
      @template.page.sentences(sentences = page.failures(), words = words)
    </div>
  @endif
  ${page.openings()}
  @if(page.notices().total() > 0)
    <div class="notices">
      @template.page.sentences(sentences = page.notices(), words = words)
    </div>
  @endif
  <section id="summary">
    <h2>${words.say("summary")}</h2>
    <dl class="tiles">
      @template.page.tile(name = "cases", count = summary.cases(), tone = "", words = words)
      @template.page.tile(name = "need-attention", count = page.run().needAttention(), tone = "attention", words = words)
      @if(page.run().notJudged() > 0)
        @template.page.tile(name = "not-judged", count = page.run().notJudged(), tone = "unknown", words = words)
      @endif
      @if(page.run().tellsOfInput())
        @template.page.tile(name = "rejected", count = summary.rejected(), tone = "serious", words = words)
      @endif
    </dl>
    @if(summary.context() > 0)
      <p class="quiet">${words.say("context-records", summary.context())}</p>
    @endif
    @for(int i = 0; i < sections.size(); i++)
      @template.page.overview(facts = sections.get(i), groups = page.groups().get(i), words = words)
    @endfor
    ${page.files()}
  </section>
  ${page.sections()}
  ${page.rejections()}
</main>
<script>$unsafe{page.assets().script()}</script>
</body>
</html>
