@import dev.docket.report.Fact
@param dev.docket.report.SectionFacts facts
@param dev.docket.report.html.Html groups
@param boolean forTeam
@param dev.docket.report.Words words
!{long cases = facts.total().cases();}
<div class="panel" data-of="${facts.assessor().name()}">
  <div class="halves">
    <div>
      <h3><a href="#${facts.assessor().name()}">${facts.title()}</a></h3>
      <table class="verdicts">
        @for(var count : facts.total().counts().entrySet())
          <tr>
            <th scope="row">@template.page.verdict(kind = count.getKey(), facts = facts)</th>
            <td class="num">${words.of(count.getValue())}</td>
            <td class="num quiet">${words.percent(count.getValue(), cases)}</td>
            <td class="share">
              @if(count.getValue() > 0)
                <i class="${count.getKey().severity().name().toLowerCase(java.util.Locale.ROOT)} is-${count.getKey().name()}" style="width:${100 * count.getValue() / cases}%"></i>
              @endif
            </td>
          </tr>
        @endfor
      </table>
    </div>
    <div class="method">
      @if(!facts.method().isEmpty())
        <h4>${words.say("method")}</h4>
        <p>${String.join(" ", facts.method())}</p>
      @endif
      @if(!forTeam && !facts.options().isEmpty())
        <h4>${words.say("options")}</h4>
        <p class="options">
          @for(Fact option : facts.options())
            <code>${option.label()}=${words.of(option.value())}</code>
          @endfor
        </p>
      @endif
    </div>
  </div>
  ${groups}
</div>
