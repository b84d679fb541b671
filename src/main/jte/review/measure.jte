@import dev.docket.clinic.review.GroupFigures
@import dev.docket.clinic.view.review.Bar
@import dev.docket.clinic.view.review.Measure
@import dev.docket.clinic.view.review.ReviewPage
@import dev.docket.report.Words
@param Measure measure
@param ReviewPage page
@param Words words
<section id="${measure.word()}" class="measure">
  <h2>${words.say("measure." + measure.word())}</h2>
  <div class="panel">
    <p>${words.say("about." + measure.word())}</p>
    @for(String caveat : page.caveats(measure))
      <p class="quiet">${caveat}</p>
    @endfor
    @if(page.hasPartialMonth())
      <p class="quiet">${words.say("partial")}</p>
    @endif
    @template.review.legend(parts = page.legend(measure), words = words)
    <div class="charts" style="--months: ${page.monthCount()}">
      @for(GroupFigures team : page.charted())
        <figure>
          <figcaption>${page.teams().name(team)}</figcaption>
          <ol>
            @for(ReviewPage.MonthBar month : page.bars(measure, team))
              <li class="bar${month.bar().style()}">
                <span class="month">${month.month()}${month.partial() ? "*" : ""}</span>
                <svg viewBox="0 -100 1 100" preserveAspectRatio="none" aria-hidden="true">
                  @for(Bar.Segment segment : month.bar().segments())
                    <rect class="of-${segment.indicator()}" y="${-segment.start() - segment.length()}" width="1" height="${segment.length()}"/>
                  @endfor
                </svg>
                @template.review.figure(bar = month.bar(), words = words)
                @for(Bar.Part part : month.bar().parts())
                  <span class="part of-${part.indicator()}" title="${words.say("part." + part.indicator())}">${part.count()}</span>
                @endfor
              </li>
            @endfor
          </ol>
        </figure>
      @endfor
    </div>
  </div>
</section>
