@import dev.docket.core.Severity
@import dev.docket.weightgain.view.CallList
@import dev.docket.weightgain.view.Curve
@param java.util.List<CallList.Heading> headings
@param dev.docket.report.html.ListingContext context
@param dev.docket.report.wording.Words words
@param dev.docket.report.wording.Words labels
!{var axes = Curve.AXES;}
<section id="follow-up" data-of="weight-gain" data-list>
  <h2>${labels.heading("listing", "follow-up")} <span class="unit"></span></h2>
  <p class="as-of quiet">${words.say("as-of", context.facts().get("asOf"))}</p>
  @if(headings.isEmpty())
    <p class="panel">${words.say("nobody")}</p>
  @else
    <div class="tools" hidden>
      <input type="search" placeholder="${words.say("search")}" aria-label="${words.say("search")}">
      <select data-by="group" aria-label="${words.say("unit")}" data-blank="${words.say("no-group")}"><option>${words.say("all-units")}</option></select>
      <button type="button" data-print="list">${words.say("print")}</button>
      <button type="button" data-print="units">${words.say("print-units")}</button>
    </div>
    <svg width="0" height="0" aria-hidden="true">
      <defs>
        <g id="curve-axes" font-size="36" fill="#586574">
          @for(int kg = 0; kg <= 20; kg += 10)
            <path class="${kg == 0 ? "zero" : "rule"}" d="M0 ${axes.y(kg)}h${axes.width()}"/>
            <text x="-14" y="${axes.y(kg) + 13}" text-anchor="end">${kg}${kg == 20 ? " kg" : ""}</text>
          @endfor
          @for(int week = 10; week <= 40; week += 10)
            <text x="${axes.x(7 * week)}" y="${axes.height() + 38}" text-anchor="middle">${words.say("week", week)}</text>
          @endfor
        </g>
      </defs>
    </svg>
    <div class="priorities">
      @for(CallList.Heading heading : headings)
        <details class="panel priority" data-priority="${heading.priority().word()}" open="${heading.priority().severity() != Severity.FINE}" data-print>
          <summary>
            <h3>@template.page.badge(severity = heading.priority().severity(), name = heading.priority().word(), label = labels.heading("priority", heading.priority().word()))</h3>
            <span class="count">${words.of(heading.patients().total())}</span>
            <span class="quiet">${words.say("about." + heading.priority().word())}</span>
          </summary>
          @template.page.leftOut(rows = heading.patients(), code = heading.patients().shown() == 0 ? "patients-all-left-out" : "patients-left-out", fullData = context.fullData(), words = words)
          <div data-items>${heading.patients().html()}</div>
        </details>
      @endfor
    </div>
    <p class="panel nobody" hidden>${words.say("nobody-matches")}</p>
    <p class="legend">
      @template.weightgain.legend(words = words, labels = labels, marks = true)
      <span><svg viewBox="-4 0 8 14" aria-hidden="true"><path class="now" d="M0 0v14"/></svg> ${words.say("today")}</span>
      <span class="also">${words.say("list-in")} <a href="${context.fullData().file()}">${context.fullData().file()}</a></span>
    </p>
  @endif
</section>
