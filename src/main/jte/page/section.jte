@import dev.docket.report.html.Html
@import dev.docket.report.Fact
@param dev.docket.report.SectionFacts facts
@param Html chart
@param Html gallery
@param Html breakdowns
@param Html cases
@param Html sheets
@param dev.docket.report.Words words
<section id="${facts.assessor().name()}" data-of="${facts.assessor().name()}">
  <h2>${facts.title()}</h2>
  ${chart}
  ${gallery}
  ${sheets}
  @if(!breakdowns.isEmpty() || !facts.notes().isEmpty())
    <div class="panel figures">
      ${breakdowns}
      @if(!facts.notes().isEmpty())
        <div class="notes">
          <h4>${words.say("notes")}</h4>
          <table>
            @for(Fact note : facts.notes())
              <tr><th scope="row">${note.label()}</th><td class="num">${words.of(note.value())}</td></tr>
            @endfor
          </table>
        </div>
      @endif
    </div>
  @endif
  ${cases}
</section>
