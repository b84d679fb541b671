@param dev.docket.clinic.view.GainCurve curve
@param dev.docket.report.Words words
<svg class="curve" viewBox="-125 -20 1050 385" role="img" aria-label="${words.say("curve", curve.visits())}"><path class="band" d="${curve.band()}"/><use href="#curve-axes"/><path class="now" d="${curve.now()}"/><path class="line" d="${curve.line()}"/>@for(var layer : curve.marks().entrySet())<path class="${layer.getKey()}" d="${layer.getValue()}"/>@endfor</svg>
