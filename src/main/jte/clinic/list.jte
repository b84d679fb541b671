@import dev.docket.clinic.view.FollowUpSection
@import dev.docket.clinic.view.GainCurve
@import dev.docket.core.Severity
@param java.util.List<FollowUpSection.Part> parts
@param java.util.List<String> banners
@param String caveat
@param java.time.LocalDate asOf
@param dev.docket.report.html.ListingContext context
@param dev.docket.report.Words words
@param dev.docket.report.Words labels
!{var axes = GainCurve.AXES;}
!{String title = labels.heading("listing", "follow-up");}
!{String team = context.run().summary().group();}
!{boolean worksheet = context.report().reports().contains("xlsx") || context.report().reports().isEmpty() && !team.isEmpty();}
<section id="follow-up" class="headed" data-of="weight-gain" data-list>
  <div class="running">@if(!team.isEmpty())${dev.docket.report.html.Shortened.text(team)} · @endif${title} · ${words.of(asOf)}</div>
  <h2>${title} <span class="unit"></span> <span class="as-of quiet">${words.say("as-of", asOf)}</span></h2>
  @if(!banners.isEmpty())
    <div class="banner mild" role="alert"><ul>@for(String banner : banners)<li>${banner}</li>@endfor</ul></div>
  @endif
  @if(parts.stream().allMatch(part -> part.total() == 0))
    <p class="panel">${words.say("nobody")}</p>
  @else
    <div class="tools" hidden>
      <input type="search" placeholder="${words.say("search-hint")}" aria-label="${words.say("search")}">
      <select data-by="group" data-elsewhere="${words.say("other-unit", "%1")}" aria-label="${words.say("unit")}" data-blank="${words.say("no-group")}"><option>${words.say("all-units")}</option></select>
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
    @for(FollowUpSection.Part part : parts)
      <div class="part" data-part="${part.name()}">
        @if(!part.name().equals("act"))
          <h3>${words.say("part." + part.name())} <span class="count">${words.of(part.total())}</span></h3>
        @endif
        @for(FollowUpSection.PriorityGroup group : part.groups())
          <details class="panel priority" data-priority="${group.priority().word()}" open="${group.priority().severity() != Severity.FINE}" data-print>
            <summary>
              @template.page.badge(severity = group.priority().severity(), name = group.priority().word(), label = labels.heading("priority", group.priority().word()))
              <span class="count">${words.of(group.patients().total())}</span>
              <span class="quiet">${words.say("about." + group.priority().word())}</span>
            </summary>
            @template.page.leftOut(rows = group.patients(), code = group.patients().shown() == 0 ? "patients-all-left-out" : "patients-left-out", fullData = worksheet && !team.isEmpty() ? "worksheet.xlsx" : context.fullData(), words = words)
            @if(group.priority().word().equals("next-visit") && !caveat.isEmpty())
              <p class="caveat quiet">${caveat}</p>
            @endif
            <div data-items>${group.patients().html()}</div>
          </details>
        @endfor
      </div>
    @endfor
    <p class="panel nobody" hidden>${words.say("nobody-matches")}</p>
    <p class="legend">
      @template.weightgain.legend(words = words, labels = labels, marks = true)
      <span><svg viewBox="-16 -16 32 32" aria-hidden="true"><path class="doubted" d="M-11-11l22 22m0-22l-22 22"/></svg> ${words.say("legend-doubted")}</span>
      <span><svg viewBox="-4 0 8 14" aria-hidden="true"><path class="now" d="M0 0v14"/></svg> ${words.say("today")}</span>
    </p>
    <p class="quiet also">
      @if(worksheet)
        ${words.say("record-calls-in")} <a href="worksheet.xlsx">worksheet.xlsx</a>.
      @endif
      @if(team.isEmpty())
        ${words.say("list-in")} <a href="${context.fullData()}">${context.fullData()}</a>.
      @endif
    </p>
  @endif
</section>
