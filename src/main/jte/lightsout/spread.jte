@import dev.docket.lightsout.view.TapBar
@param java.util.List<TapBar> bars
@param long tallest
@param dev.docket.report.Words words
<div class="panel">
  <h3>${words.say("spread")}</h3>
  <div class="scroll" tabindex="0">
    <dl class="spread">
      @for(TapBar bar : bars)
        <div>
          <dt>${bar.label()}</dt>
          <dd>${words.of(bar.boards())}@if(bar.boards() > 0)<i style="height:${Math.max(1, 110 * bar.boards() / tallest)}px"></i>@endif</dd>
        </div>
      @endfor
    </dl>
  </div>
  <p class="quiet">${words.say("spread-axis")}</p>
</div>
