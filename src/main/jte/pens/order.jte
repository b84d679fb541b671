@param dev.docket.pens.view.WorkOrder order
@param dev.docket.report.Words words
!{var before = order.before(); var after = order.after(); var steps = order.steps(); String changes = order.changes();}
<div class="order">
  @if(before == null)
    ${dev.docket.report.html.Html.note(order.tooLargeToDraw())}
  @else
    @template.pens.layout(drawing = before, words = words)
  @endif
  @if(after != null)
    @template.pens.layout(drawing = after, words = words)
  @endif
  <aside>
    @if(before != null)
      <div class="paper-only unsearched">@template.pens.key(words = words)</div>
    @endif
    @if(!changes.isEmpty())
      <p class="changes quiet"><b>${words.say("changes")}</b> ${changes}.</p>
    @endif
  </aside>
  @if(order.isPossible())
    <div class="steps">
      <h5>${order.heading()}</h5>
      @if(steps.isEmpty())
        ${dev.docket.report.html.Html.note(order.tooManyToList())}
      @else
        <ol style="column-width:${dev.docket.pens.view.WorkOrder.widest(steps) + 8}ch">
          @for(var step : steps)
            <li><label><input type="checkbox">@if(!step.animal().isEmpty())<b>${step.animal()}:</b> @endif${step.way()}</label></li>
          @endfor
        </ol>
      @endif
      <p class="sign-off paper-only unsearched"><span>${words.say("done-by")}</span><span>${words.say("done-on")}</span></p>
    </div>
  @endif
</div>
