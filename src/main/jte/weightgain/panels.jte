@import dev.docket.weightgain.view.ClassPanel
@param java.util.List<ClassPanel> panels
@param boolean dense
@param boolean undated
@param boolean reachesTerm
@param String caveat
@param long notDrawn
@param long offScale
@param dev.docket.report.Words words
@param dev.docket.report.Words labels
!{var axes = ClassPanel.AXES;}
<div class="panel gain">
  <h3>${words.say("panels")}</h3>
  <p class="legend">
    @template.weightgain.legend(words = words, labels = labels, marks = !dense)
    @if(dense)
      <span>${words.say("fewer")} <svg viewBox="0 0 70 14" aria-hidden="true">@for(int shade = 1; shade <= 5; shade++)<path class="shade${shade}" d="M${14 * shade - 14} 0h14v14h-14z"/>@endfor</svg> ${words.say("more")}</span>
    @endif
  </p>
  @if(!caveat.isEmpty())
    <p class="caveat">${caveat}</p>
  @endif
  <div class="classes">
    @for(ClassPanel panel : panels)
      <figure>
        <figcaption><b>${panel.title()}</b> <span class="quiet">${words.say("visits", panel.count())}</span></figcaption>
        <svg viewBox="-112 -24 ${undated ? 1160 : 1030} 680" role="img" aria-label="${words.say("panel", panel.title(), panel.count())}">
          <path class="band" d="${panel.band()}"/>
          @for(var layer : panel.density().entrySet())
            <path class="${layer.getKey()}" d="${layer.getValue()}"/>
          @endfor
          @for(int kg = axes.lowestKg(); kg <= axes.highestKg(); kg += 10)
            <path class="${kg == 0 ? "zero" : "rule"}" d="M0 ${axes.y(kg)}h${axes.width()}${undated ? "m36 0h" + ClassPanel.STRIP_WIDTH : ""}"/>
            <text x="-14" y="${axes.y(kg) + 9}" text-anchor="end">${kg}${kg == axes.highestKg() ? " kg" : ""}</text>
          @endfor
          @for(int week = 0; week <= 40; week += 10)
            <path class="zero" d="M${axes.x(7 * week)} ${axes.height()}v10"/>
            <text x="${axes.x(7 * week)}" y="${axes.height() + 42}" text-anchor="middle">${week}</text>
          @endfor
          <text x="${axes.x(7 * 20)}" y="${axes.height() + 82}" text-anchor="middle">${words.say("week-axis")}</text>
          @if(undated)
            <text x="${ClassPanel.STRIP + ClassPanel.STRIP_WIDTH / 2}" y="${axes.height() + 42}" text-anchor="middle">${words.say("undated-top")}</text>
            <text x="${ClassPanel.STRIP + ClassPanel.STRIP_WIDTH / 2}" y="${axes.height() + 74}" text-anchor="middle">${words.say("undated-bottom")}</text>
          @endif
          @if(dense)
            <path class="edge" d="${panel.band()}"/>
          @endif
          @for(var layer : panel.marks().entrySet())
            <path class="${layer.getKey()}" d="${layer.getValue()}"/>
          @endfor
        </svg>
      </figure>
    @endfor
  </div>
  <p class="quiet">
    ${words.say("typical")}
    @if(undated)
      ${words.say(reachesTerm ? "undated" : "undated-no-range")}
    @endif
    @if(notDrawn > 0)
      ${words.say("not-drawn", notDrawn)}
    @endif
    @if(offScale > 0)
      ${words.say("off-scale", offScale)}
    @endif
  </p>
</div>
