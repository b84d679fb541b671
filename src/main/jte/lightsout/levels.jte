@import dev.docket.lightsout.view.LevelChart
@param LevelChart chart
@param long boards
@param dev.docket.report.Words words
!{int count = chart.levels().size();}
<div class="panel">
  <h3>${words.say("levels")}</h3>
  <div class="scroll" tabindex="0">
    <svg class="levels" viewBox="0 0 ${chart.width()} ${LevelChart.HEIGHT}" width="${chart.width()}" role="img" aria-label="${words.say("levels")}">
      @for(int taps : chart.ruledTaps())
        <path class="rule" d="M${LevelChart.LEFT} ${chart.y(taps)}H${chart.left(count)}"/>
        <text x="${LevelChart.LEFT - 6}" y="${chart.y(taps) + 4}" text-anchor="end">${taps}</text>
      @endfor
      @for(int i = 0; i < count; i++)
        !{var level = chart.levels().get(i); int x = chart.middle(i) - chart.barWidth() / 2;}
        @if(chart.startsChapter(i))
          <path class="chapter" d="M${chart.left(i)} 4V${LevelChart.BASE}"/>
          <text x="${chart.left(i) + 5}" y="15">${chart.chapterLabel(i)}</text>
        @endif
        @if(level.taps() == null)
          <path class="none" d="M${chart.middle(i) - 4} ${LevelChart.BASE - 12}l8 8m0-8l-8 8"><title>${words.say("level-unsolvable", level.name())}</title></path>
        @else
          <path class="${level.proven() ? "bar" : "bar unproven"}" d="M${x} ${LevelChart.BASE}V${chart.y(level.taps())}h${chart.barWidth()}V${LevelChart.BASE}"><title>${words.say("level-taps", level.name(), level.taps())}</title></path>
        @endif
        @if(level.wrongPar() != null)
          <path class="par" d="M${x - 1} ${chart.y(level.wrongPar())}h${chart.barWidth() + 2}"/>
        @endif
        @if(!chart.label(i).isEmpty())
          <text x="${chart.middle(i)}" y="${LevelChart.BASE + 16}" text-anchor="middle">${chart.label(i)}</text>
        @endif
      @endfor
    </svg>
  </div>
  <p class="quiet">${words.say("levels-axis")}@if(boards > count) ${words.say("levels-first", (long) count, boards)}@endif</p>
</div>
