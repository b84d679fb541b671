@import dev.docket.report.html.Html
@import dev.docket.report.html.Shortened
@param dev.docket.clinic.view.PatientLine line
@param String twins
@param Html details
!{String group = line.row().group();}
<article class="patient" data-group="${Shortened.text(group)}">
  <header>
    <h4 class="who">${Shortened.text(line.title())}</h4>
    <span class="change ${line.row().line().change().word()} unsearched">${line.change()}</span>
    @for(var detail : line.details())
      <p>@template.page.kept(text = Shortened.text(detail.labelled()), content = detail.content())</p>
    @endfor
    <p class="quiet dotted">@for(String id : line.ids())<span class="id">@if(!line.kindOf(id).isEmpty())<abbr class="unsearched">${line.kindOf(id)} </abbr>@endif${Shortened.text(id)}</span> @endfor@if(!line.yearsOld().isEmpty())<span class="unsearched">${line.yearsOld()}</span> @endif@if(!group.isEmpty())<span>${Shortened.text(group)}</span>@endif</p>
  </header>
  <div>
    @for(String reason : line.reasons())
      <p class="why">${reason}</p>
    @endfor
    @if(!line.bloodPressure().isEmpty())
      <p class="pressure">${line.bloodPressure()}</p>
    @endif
    <p class="step unsearched">${line.nextStep()}</p>
    @if(!line.lastContact().isEmpty())
      <p class="contact">${line.lastContact()}</p>
    @endif
    @for(String caution : line.cautions())
      <p class="caution">${caution}</p>
    @endfor
    <p class="weights unsearched"><span>${line.ageNow()} ${twins}</span> <span>${line.weights()}</span></p>
  </div>
  ${details}
</article>
