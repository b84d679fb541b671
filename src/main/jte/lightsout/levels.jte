@import dev.docket.lightsout.view.LevelChart
@param LevelChart chart
@param long boards
@param dev.docket.report.Words words
!{int count = chart.levels().size();}
<div class="panel">
  <h3>${words.say("levels")}</h3>
  @if(chart.spike().isPresent())
    !{var spike = chart.spike().get();}
    <p class="spike">${words.say("spike", spike.name(), spike.taps(), spike.before(), spike.after())}</p>
  @endif
  <div class="scroll" tabindex="0">
    <svg class="levels" style="${chart.bounds()}" height="${LevelChart.HEIGHT}" role="img" aria-label="${words.say("levels")}">
      @for(long taps : chart.ruledTaps())
        <line class="rule" x2="100%" y1="${chart.y(taps)}" y2="${chart.y(taps)}"/>
        <text x="-6" y="${chart.y(taps) + 4}" text-anchor="end">${taps}</text>
      @endfor
      @for(int i = 0; i < count; i++)
        !{var level = chart.levels().get(i);}
        @if(chart.startsChapter(i))
          <foreignObject x="${chart.x(i)}" width="${chart.x(chart.chapterLength(i))}" height="${LevelChart.BASE}"><p title="${level.chapter()}">${level.chapter()}</p></foreignObject>
        @endif
        @if(level.taps() == null)
          <text class="none" x="${chart.x(i + .5)}" y="${LevelChart.BASE - 3}">×<title>${words.say("level-unsolvable", level.name())}</title></text>
        @else
          <rect class="${level.proven() ? "bar" : "bar unproven"}" x="${chart.x(i + .12)}" width="${chart.x(.76)}" y="${chart.y(level.taps())}" height="${LevelChart.BASE - chart.y(level.taps())}"><title>${words.say("level-taps", level.name(), level.taps())}</title></rect>
        @endif
        @if(level.wrongPar() != null)
          <rect class="par" x="${chart.x(i)}" width="${chart.x(1)}" y="${chart.y(level.wrongPar()) - 1}" height="3"/>
        @endif
        @if(!chart.label(i).isEmpty())
          <text class="label${chart.labelFitsPhone(i) ? "" : " roomy"}" x="${chart.x(i + .5)}" y="${LevelChart.BASE + 16}">${chart.label(i)}</text>
        @endif
      @endfor
    </svg>
  </div>
  <p class="quiet">${words.say("levels-axis")}@if(boards > count) ${words.say("levels-first", (long) count, boards)}@endif</p>
</div>
