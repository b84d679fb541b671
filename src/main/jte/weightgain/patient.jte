@import dev.docket.core.Message
@import dev.docket.report.html.Shortened
@import dev.docket.weightgain.Gestation
@param dev.docket.weightgain.history.FollowUp patient
@param java.util.List<Message> cautions
@param dev.docket.report.html.Html curve
@param dev.docket.report.wording.Words words
@param dev.docket.report.wording.Words labels
!{var latest = patient.latest();}
<article class="patient" data-group="${Shortened.text(patient.group())}">
  <header>
    <h4>${Shortened.text(patient.id())}</h4>
    @for(String kept : patient.kept())
      @if(!kept.isEmpty() && !kept.equals(patient.group()) && !kept.equals(patient.id()))
        <p>${Shortened.text(kept)}</p>
      @endif
    @endfor
    @if(!patient.group().isEmpty())
      <p class="quiet">${Shortened.text(patient.group())}</p>
    @endif
  </header>
  <div>
    @for(Message reason : patient.reasons())
      <p class="why">${words.sentence(reason, Shortened.SENTENCE)}</p>
    @endfor
    @for(Message caution : cautions)
      <p class="caution">${words.sentence(caution, Shortened.SENTENCE)}</p>
    @endfor
    <p class="quiet">
      @if(patient.dayNow() != Gestation.UNKNOWN)
        ${words.say("age-now", patient.dayNow() / 7, patient.dayNow() % 7)}
      @endif
      @if(latest != null)
        @if(latest.assessment().baseline() != null && latest.assessment().baseline().twins())
          ${words.say("twins")}
        @endif
        !{String verdict = labels.label("verdict", latest.assessment().rating().kind().name()).toLowerCase(java.util.Locale.ROOT);}
        @if(latest.assessment().gainKg() == null)
          ${words.say("last-visit", latest.date(), verdict)}
        @else
          ${words.say("last-gain", latest.date(), latest.assessment().gainKg().stripZeros(), verdict)}
        @endif
        @if(latest.previous() != null)
          ${words.say("visit-before", labels.label("verdict", latest.previous().kind().name()).toLowerCase(java.util.Locale.ROOT))}
        @endif
      @endif
    </p>
  </div>
  ${curve}
</article>
