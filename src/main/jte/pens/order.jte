@param dev.docket.pens.view.WorkOrder order
@param dev.docket.report.Words words
!{var before = order.before(); var after = order.after(); var steps = order.steps(); String changes = order.changes();}
<div class="order">
  @if(before == null)
    ${dev.docket.report.html.Html.note(order.tooLargeToDraw())}
  @else
    @template.pens.layout(drawing = before, words = words)
  @endif
  @if(order.isPossible())
    <div class="steps headed">
      <div class="running">${order.id().isEmpty() ? "" : order.id() + ": "}${order.heading()}</div>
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
    </div>
  @endif
  @if(after != null)
    @template.pens.layout(drawing = after, words = words)
  @endif
  @if(!changes.isEmpty())
    <p class="changes quiet"><b>${words.say("changes")}</b> ${changes}.</p>
  @endif
  <div class="paper-only">
    @if(before != null)
      @template.pens.key(words = words)
    @endif
    @if(order.isPossible())
      <p class="sign-off"><span>${words.say("done-by")}</span><span>${words.say("done-on")}</span></p>
    @endif
  </div>
</div>
