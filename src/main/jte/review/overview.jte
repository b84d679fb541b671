@import dev.docket.clinic.review.GroupFigures
@import dev.docket.clinic.view.review.Bar
@import dev.docket.clinic.view.review.Measure
@import dev.docket.clinic.view.review.ReviewPage
@import dev.docket.report.Words
@param ReviewPage page
@param Words words
!{var teams = page.teams();}
!{var findings = teams.findings();}
<section id="overview">
  <h2>${words.say("overview")}</h2>
  @if(!findings.isEmpty())
    <div class="findings">
      <h3>${words.say("falling-behind")}</h3>
      <ul>
        @for(String finding : findings)
          <li>${finding}</li>
        @endfor
      </ul>
    </div>
  @endif
  <div class="comparisons">
    @for(String sentence : teams.comparisons())
      <p>${sentence}</p>
    @endfor
  </div>
  <div class="panel">
    <table class="teams">
      <thead>
      <tr>
        <th scope="col">${words.say("team")}</th>
        @for(Measure measure : Measure.shares())
          <th scope="col"><b>${words.say("measure." + measure.word())}</b> ${teams.when(measure)}</th>
        @endfor
      </tr>
      </thead>
      <tbody>
      @for(GroupFigures team : teams.rows())
        <tr>
          <th scope="row">${teams.name(team)}</th>
          @for(Measure measure : Measure.shares())
            !{Bar bar = teams.bar(measure, team);}
            <td class="bar${bar.style()}" data-label="${words.say("measure." + measure.word())}">
              <p>@template.review.figure(bar = bar, words = words)</p>
              <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
                @for(Bar.Segment segment : bar.segments())
                  <rect class="of-${segment.indicator()}" x="${segment.start()}" width="${segment.length()}" height="1"/>
                @endfor
              </svg>
            </td>
          @endfor
        </tr>
      @endfor
      </tbody>
    </table>
    @template.review.legend(parts = page.legend(Measure.GAIN), words = words)
    <div class="method">
      @for(String caveat : page.caveats(Measure.GAIN))
        <p>${caveat}</p>
      @endfor
      <p>${words.say("estimates")} ${teams.basis(Measure.EARLY_START)} ${teams.basis(Measure.SEVEN_WEIGHINGS)}</p>
      @for(String young : page.youngHistory(Measure.shares()))
        <p>${young}</p>
      @endfor
    </div>
  </div>
</section>
