@param dev.docket.clinic.view.PregnancyFacts facts
@param dev.docket.report.Words words
<details class="record">
  <summary>${words.say("record")}</summary>
  @for(var table : facts.tables())
    <h5>${table.title()}</h5>
    @if(table.rows().isEmpty())
      <p class="quiet">${words.say("none")}</p>
    @else
      <table>
        @for(var row : table.rows())
          <tr class="${row.setAside() ? "set-aside" : null}"><th>${row.label()}</th><td>${row.value()}</td><td>${row.remark()}</td><td>${row.source()}</td></tr>
        @endfor
      </table>
    @endif
  @endfor
</details>
