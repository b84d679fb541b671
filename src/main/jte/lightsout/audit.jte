@import dev.docket.lightsout.view.PackAudit
@import dev.docket.report.html.Shortened
@param String heading
@param String checked
@param java.util.Map<String, Long> counts
@param java.util.List<PackAudit.Fault> faults
@param dev.docket.report.Words words
!{long unlisted = counts.values().stream().mapToLong(count -> count).sum() - faults.size();}
<section id="audit">
  <h2>${words.say(heading)}</h2>
  <div class="panel">
    <p class="checked">${checked}</p>
    @if(!counts.isEmpty())
      <p class="faults">
        @for(var count : counts.entrySet())
          <span class="badge ${count.getKey().equals("unsolvable") ? "serious" : "attention"}">${words.say("count." + count.getKey(), count.getValue())}</span>
        @endfor
      </p>
      <div class="scroll" tabindex="0">
        <table>
          <thead><tr><th scope="col">${words.say("level")}</th><th scope="col">${words.say("place")}</th><th scope="col">${words.say("fault")}</th></tr></thead>
          <tbody>
            @for(PackAudit.Fault fault : faults)
              !{String what = words.sentence(fault.what(), Shortened.SENTENCE);}
              <tr><td class="id"><a href="#${fault.anchor()}">${fault.level()}</a></td><td>${fault.place()}</td><td class="prose">@if(fault.repeated() == null)${what}@else<a href="#${fault.repeated().toString()}">${what}</a>@endif</td></tr>
            @endfor
          </tbody>
        </table>
      </div>
      @if(unlisted > 0)
        <p class="left-out">${words.say("more-faults", unlisted)}</p>
      @endif
    @endif
  </div>
</section>
