@import dev.docket.lightsout.view.PackAudit
@import dev.docket.report.html.Shortened
@param java.util.Map<String, Long> counts
@param java.util.List<PackAudit.Fault> faults
@param long unlisted
@param long boards
@param dev.docket.report.Words words
<section id="audit">
  <h2>${words.say(counts.isEmpty() ? "audit-clean" : "audit")}</h2>
  <div class="panel">
    @if(counts.isEmpty())
      <p>${words.say("no-faults", boards)}</p>
    @else
      <p class="faults">
        @for(var count : counts.entrySet())
          <span class="badge ${count.getKey().equals("unsolvable") ? "serious" : "attention"}">${words.say("count." + count.getKey(), count.getValue())}</span>
        @endfor
      </p>
      <div class="scroll" tabindex="0">
        <table>
          <thead><tr><th scope="col">${words.say("level")}</th><th scope="col">${words.say("fault")}</th></tr></thead>
          <tbody>
            @for(PackAudit.Fault fault : faults)
              <tr><td class="id">${fault.level()}</td><td class="prose">${fault.detail() == null ? words.say("fault." + fault.code()) : words.sentence(fault.detail(), Shortened.SENTENCE)}</td></tr>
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
